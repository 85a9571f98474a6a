import { count, TOOL_STATES, type Tool } from "@toolscope/resolver";
import { LAYER_LABELS, STATE_LABELS } from "@toolscope/resolver/present";
import { type ReactNode, useDeferredValue } from "react";
import { FixButton } from "../../components/fix-button.tsx";
import { Details } from "../../components/tool-details.tsx";
import { useModel } from "../../state/model.tsx";
import { useHues } from "../../state/use-hues.ts";
import { usePlanner } from "../../state/use-planner.ts";
import { useView } from "../../state/view.ts";
import { Mark } from "../../ui/mark.tsx";
import { Place, Prose } from "../../ui/prose.tsx";
import { ChildAgents } from "./pi-subagents.tsx";

const ACTIONS = { declared: "Turn it on", "on-demand": "Load on demand", off: "Turn it off" };

export function Why({ tool }: { tool: Tool }): ReactNode {
  const { now, usage, snapshot } = useModel();
  const planner = usePlanner();
  const hueOf = useHues();
  const layer = useView((view) => view.layer);
  const { name, state, steps, registration } = tool;
  const fix = now.problems.find((problem) => problem.tool === name && problem.severity !== "info")?.fix;
  // The reasons are painted first, and the details in the next frame.
  const detailed = useDeferredValue(name, "") === name;
  const use = usage?.get(name);
  const sessions = count(snapshot.sessions?.usage.sessions ?? 0, "session");
  return (
    <>
      <h2>
        Why is <code>{name}</code> {STATE_LABELS[state].toLowerCase()}?
      </h2>
      <ol
        className="steps"
        data-hue={hueOf(tool.source)}
        data-kind={now.groups.find(({ source }) => source === tool.source)?.kind}
      >
        {steps.map((step) => (
          <li key={step.layer + step.text} aria-current={step.layer === layer}>
            <Mark effect={step.effect} />
            <div>
              <b>{LAYER_LABELS[step.layer]}</b>
              <p>
                <Prose text={step.text} />
              </p>
              <Place file={step.file} line={step.line} />
            </div>
          </li>
        ))}
      </ol>
      <div className="actions">
        {fix && <FixButton fix={fix} />}
        {TOOL_STATES.filter((other) => other !== state && other !== fix?.wish?.state).map((other) => (
          <button key={other} type="button" className="button" onClick={() => planner.setTool(name, other)}>
            {ACTIONS[other]}
          </button>
        ))}
      </div>
      <ChildAgents tool={tool} />
      {detailed && (
        <Details
          {...registration}
          tokens={tool.cost}
          inPrompt={tool.state === "declared" ? tool.promptTokens : 0}
          use={
            usage &&
            (use?.calls
              ? `${count(use.calls, "call")}, in ${use.sessions} of ${sessions}`
              : `Not called in ${sessions}`)
          }
        />
      )}
    </>
  );
}
