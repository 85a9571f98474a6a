import { canStartChildren, childAgents, reachedByChildren, SUBAGENT_TOOL, type Tool } from "@toolscope/resolver";
import { agentText, childRouteText } from "@toolscope/resolver/present";
import type { ReactNode } from "react";
import { useModel } from "../../state/model.tsx";
import { Note } from "../../ui/controls.tsx";
import { Place, Prose } from "../../ui/prose.tsx";

/** For `subagent`, its agents. For a tool that is off, the children that have it all the same. */
export function ChildAgents({ tool }: { tool: Tool }): ReactNode {
  const { now } = useModel();
  const route = reachedByChildren(now).get(tool.name);
  if (route) return <Note tone="warning" text={`The model still reaches it through ${childRouteText(route)}.`} />;
  const agents = tool.name === SUBAGENT_TOOL ? childAgents(now) : [];
  if (agents.length === 0) return null;
  return (
    <section className="details" aria-label="Child agents">
      <h3>Child agents</h3>
      {!canStartChildren(now) && <p className="muted">The model cannot start these while this tool is off.</p>}
      <dl className="facts">
        {agents
          .toSorted((a, b) => Number(b.startable) - Number(a.startable))
          .map((child) => (
            <div key={child.agent.name}>
              <dt>{child.agent.name}</dt>
              <dd>
                <span>
                  <Prose text={agentText(child)} />
                </span>
                <Place {...child.agent.place} />
              </dd>
            </div>
          ))}
      </dl>
    </section>
  );
}
