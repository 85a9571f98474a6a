import type { Resolution } from "@toolscope/resolver";
import { decidingStep, figure } from "@toolscope/resolver";
import type { Parting } from "@toolscope/resolver/present";
import { CONTEXT_STATE_LABELS, FIELD_LABELS, LAYER_LABELS } from "@toolscope/resolver/present";
import type { ReactNode } from "react";
import { StateLabel } from "../../ui/controls.tsx";
import { useLongList } from "../../ui/long-list.tsx";
import { Prose } from "../../ui/prose.tsx";

const FIRST_LISTED = 100;

function Cell({ row: { name, fields }, side }: { row: Parting; side: Resolution }): ReactNode {
  const tool = side.tools.get(name);
  const skill = tool ? undefined : side.context.find(({ id }) => id === name);
  const owner = fields.includes("source") ? `From \`${(tool ?? skill)?.source}\`. ` : "";
  const step = tool ? decidingStep(tool) : skill?.step;
  return (
    <td>
      {skill ? (
        <span className="state" data-state={skill.state === "sent" ? "declared" : "off"}>
          {CONTEXT_STATE_LABELS[skill.state]}
        </span>
      ) : (
        <StateLabel state={tool?.state ?? "off"} />
      )}
      <small>
        <Prose text={owner + (step?.text ?? "This set-up does not have it.")} />
      </small>
    </td>
  );
}

export function Partings({ rows, left, right }: { rows: Parting[]; left: Resolution; right: Resolution }): ReactNode {
  const { listed, showAll } = useLongList(rows, FIRST_LISTED);
  return (
    <div className="card partings" data-kind="builtin">
      <table>
        <thead>
          <tr>
            <th scope="col">Tool</th>
            <th scope="col">Left</th>
            <th scope="col">They part at</th>
            <th scope="col">Right</th>
            <th scope="col">Tokens</th>
          </tr>
        </thead>
        <tbody>
          {listed.map((row) => (
            <tr key={row.name}>
              <th scope="row">{row.name}</th>
              <Cell row={row} side={left} />
              <td>
                <span className="pill">{LAYER_LABELS[row.layer]}</span>
                {row.fields.length > 0 && (
                  <small>Another {row.fields.map((field) => FIELD_LABELS[field].toLowerCase()).join(", ")}</small>
                )}
              </td>
              <Cell row={row} side={right} />
              <td>{row.tokens === 0 ? "–" : `${row.tokens > 0 ? "+" : "−"}${figure(Math.abs(row.tokens))}`}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {showAll}
    </div>
  );
}
