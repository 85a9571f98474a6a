// biome-ignore-all lint/a11y/useSemanticElements lint/a11y/useFocusableInteractive: see ToolTable

import type { ComponentProps, ReactNode } from "react";

export interface RowProps {
  index: number;
  /** The one row that Tab stops at. Arrow keys reach the others. */
  focusable: boolean;
}

interface Props extends ComponentProps<"div"> {
  index: number;
  /** Its switch and its name. */
  header: ReactNode;
  /** What changed since the user last looked, as in "new". */
  badge?: string;
}

/** A row of the grid, under the one of column names. The `children` are the cells after its header. */
export function RowShell({ index, header, badge, className, children, ...attributes }: Props): ReactNode {
  return (
    <div role="row" className={`row ${className}`} aria-rowindex={index + 2} data-index={index} {...attributes}>
      <div role="rowheader" className="cell-name">
        {header}
        {badge && (
          <span className="pill" data-tone="warning">
            {badge}
          </span>
        )}
      </div>
      {children}
    </div>
  );
}
