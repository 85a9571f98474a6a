// biome-ignore-all lint/a11y/useSemanticElements lint/a11y/useFocusableInteractive: see ToolTable

import type { ContextRow } from "@toolscope/resolver";
import { figure, LAYERS } from "@toolscope/resolver";
import { CONTEXT_STATE_LABELS } from "@toolscope/resolver/present";
import type { ReactNode } from "react";
import { usePlanner } from "../../state/use-planner.ts";
import { selectRow } from "../../state/view.ts";
import { Switch } from "../../ui/controls.tsx";
import { useTidy } from "../../ui/prose.tsx";
import { type RowProps, RowShell } from "./row-shell.tsx";

interface Props extends RowProps {
  row: ContextRow;
  badge?: string;
  isUnsaved: boolean;
  selected: boolean;
}

/** A skill, an instruction file or other text of the request. Only a skill has a switch. */
export function TextRow({ row, index, focusable, badge, isUnsaved, selected }: Props): ReactNode {
  const { id, kind, name, source, file, state, size } = row;
  const planner = usePlanner();
  const tidy = useTidy();
  const tabIndex = focusable ? 0 : -1;
  const origin = [kind !== "pi" && source, row.isMessage ? "as a message" : file && tidy(file)]
    .filter(Boolean)
    .join(" · ");
  const header = (
    <>
      {kind === "skill" ? (
        <Switch
          label={id}
          state={state === "sent" ? "declared" : state === "off" ? "off" : "on-demand"}
          tabIndex={tabIndex}
          onToggle={() => planner.flip(id, state !== "off", () => planner.load({ kind, name, on: state === "off" }))}
        />
      ) : (
        <span className="no-switch" />
      )}
      <button type="button" className="tool-name" tabIndex={tabIndex} title={name} onClick={() => selectRow(id)}>
        {name}
      </button>
      {isUnsaved && <span className="hidden">unsaved</span>}
    </>
  );
  return (
    <RowShell
      index={index}
      header={header}
      badge={badge}
      className="tool-row"
      aria-selected={selected}
      data-row={id}
      data-kind="context"
      data-state={state === "sent" ? "declared" : "off"}
      data-unsaved={isUnsaved}
    >
      <div role="gridcell" className="cell-origin" aria-colspan={LAYERS.length} title={origin}>
        {origin}
      </div>
      <div role="gridcell" className="cell-result">
        <span>{CONTEXT_STATE_LABELS[state]}</span>
      </div>
      <div role="gridcell" className="cell-number cell-tokens">
        {figure(size)}
      </div>
    </RowShell>
  );
}
