import { count, listNames, type Tool } from "@toolscope/resolver";
import { type Risk, writersOf } from "@toolscope/resolver/present";
import { type ReactNode, useMemo } from "react";
import { Doubts } from "../../components/basis.tsx";
import { useModel } from "../../state/model.tsx";
import { selectTool } from "../../state/view.ts";
import { Note } from "../../ui/controls.tsx";
import { Prose } from "../../ui/prose.tsx";

const MOST_CHIPS = 60;

function Chips({ tools }: { tools: Tool[] }): ReactNode {
  return (
    <div className="chips">
      {tools.slice(0, MOST_CHIPS).map(({ name, state }) => (
        <button key={name} type="button" className="chip" onClick={() => selectTool(name)}>
          {name}
          {state === "on-demand" && <small>on demand</small>}
          {state === "off" && <small>in child agents</small>}
        </button>
      ))}
      {tools.length > MOST_CHIPS && (
        <details>
          <summary>{tools.length - MOST_CHIPS} more</summary>
          <p className="mono">
            {tools
              .slice(MOST_CHIPS)
              .map(({ name }) => name)
              .join(", ")}
          </p>
        </details>
      )}
    </div>
  );
}

function riskText({ tools, unknown }: Risk, isKnown: boolean): string {
  const parts = [
    tools.length > 0 && listNames(tools, 8),
    unknown.length > 0 && `whatever comes from ${listNames(unknown)}`,
  ].filter(Boolean);
  if (parts.length > 0) return `Also ${parts.join(", and ")}.`;
  return isKnown ? "Nothing more, by the rules." : "Nothing more that is known.";
}

export function Writers(): ReactNode {
  const evaluated = useModel();
  const { evaluation } = evaluated;
  const { tools, hinted, risks } = useMemo(() => writersOf(evaluation), [evaluation]);
  const isKnown = evaluation.basis === "confirmed";
  return (
    <>
      {tools.length > 0 && (
        <>
          <h2>
            {!isKnown && "At least "}
            {count(tools.length, "tool")} may change something
          </h2>
          <p className="muted">The model can reach each of these, and none is known to be read-only.</p>
          <Chips tools={tools} />
        </>
      )}
      {tools.length === 0 && isKnown && (
        <Note tone="success" text="The model can reach no tool that changes anything." />
      )}
      <Doubts
        evaluated={evaluated}
        lead={tools.length > 0 ? "There may be more." : "It is not known whether anything can write."}
      />
      {hinted.length > 0 && (
        <>
          <h3>Read-only by their own word</h3>
          <Chips tools={hinted} />
        </>
      )}
      {risks.map((risk) => (
        <div key={risk.when} className="risk">
          <h3>{risk.when}</h3>
          <p>
            <Prose text={riskText(risk, isKnown)} />
          </p>
        </div>
      ))}
      <p className="risk muted small">
        Declared is not authorised: every tool runs with the permissions of the Pi process.
      </p>
    </>
  );
}
