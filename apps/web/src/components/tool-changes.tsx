import { listNames, type Save } from "@toolscope/resolver";
import { changedNames } from "@toolscope/resolver/present";
import type { ReactNode } from "react";
import { Prose } from "../ui/prose.tsx";

/** The tools that a draft or a save changes, by their new state. */
export function ToolChanges({ changes }: { changes: Save["tools"] }): ReactNode {
  if (changes.length === 0) return <p className="muted">No tool changes its state.</p>;
  return (
    <dl className="facts" data-kind="builtin">
      {changedNames(changes).map(([label, names]) => (
        <div key={label}>
          <dt>Now {label.toLowerCase()}</dt>
          <dd>
            <span>
              <Prose text={listNames(names, 20)} />
            </span>
          </dd>
        </div>
      ))}
    </dl>
  );
}
