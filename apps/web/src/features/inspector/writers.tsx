import { count, type Draft, type Input, listNames, type Tool, withDraft } from "@toolscope/resolver";
import { type Risk, writersOf } from "@toolscope/resolver/present";
import { memo, type ReactNode } from "react";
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

function riskText({ tools, servers }: Risk): string {
  const parts = [
    tools.length > 0 && listNames(tools, 8),
    servers.length > 0 &&
      `whatever the server${servers.length > 1 ? "s" : ""} ${listNames(servers)} offer${servers.length > 1 ? "" : "s"}`,
  ];
  return tools.length + servers.length > 0 ? `Also ${parts.filter(Boolean).join(", and ")}.` : "Nothing more.";
}

export const Writers = memo(function Writers({ input, draft }: { input: Input; draft: Draft }): ReactNode {
  const { tools, hinted, risks } = writersOf(withDraft(input, draft));
  return (
    <>
      {tools.length > 0 ? (
        <>
          <h2>{count(tools.length, "tool")} may change something</h2>
          <p className="muted">The model can reach each of these, and none is known to be read-only.</p>
          <Chips tools={tools} />
        </>
      ) : (
        <Note tone="success" text="The model can reach no tool that changes anything." />
      )}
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
            <Prose text={riskText(risk)} />
          </p>
        </div>
      ))}
    </>
  );
});
