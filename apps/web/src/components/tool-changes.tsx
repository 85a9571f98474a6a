import { listNames, type Save, TOOL_STATES } from "@toolscope/resolver";
import type { ReactNode } from "react";
import { StateLabel } from "../ui/controls.tsx";
import { Prose } from "../ui/prose.tsx";

/** The tools that a draft or a save changes, by their new state. */
export function ToolChanges({ changes }: { changes: Save["tools"] }): ReactNode {
  if (changes.length === 0) return <p className="muted">No tool changes its state.</p>;
  return (
    <dl className="facts" data-kind="builtin">
      {TOOL_STATES.map((state) => {
        const names = changes.flatMap(({ name, to }) => (to === state ? [name] : []));
        return (
          names.length > 0 && (
            <div key={state}>
              <dt>
                Now <StateLabel state={state} />
              </dt>
              <dd>
                <span>
                  <Prose text={listNames(names, 20)} />
                </span>
              </dd>
            </div>
          )
        );
      })}
    </dl>
  );
}
