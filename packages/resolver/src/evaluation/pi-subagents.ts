import type { Composition } from "../layers/compose.ts";
import { canStartChildren, childAgents, serversReachedByChildren } from "../layers/pi-subagents.ts";
import { SUBAGENTS } from "../model/pi-subagents.ts";

/** Why children that the model can start may do more than is listed. */
export function unknownChildren(now: Composition): { source: string; reason: string }[] {
  if (!canStartChildren(now)) return [];
  if (!now.run.catalog.children?.agents) return [{ source: SUBAGENTS, reason: "It did not list its agents." }];
  const agents = childAgents(now).flatMap(({ agent, startable, unknown }) =>
    startable && unknown ? [{ source: `agent:${agent.name}`, reason: `This child agent ${unknown}.` }] : [],
  );
  // A stopped server lists nothing, and its rows from an earlier answer may be out of date.
  const servers = serversReachedByChildren(now).map(({ name }) => ({
    source: `mcp:${name}`,
    reason: `Only this project stops it, so a child agent in another folder runs it. Add \`source:mcp:${name}\` to \`toolscope.off\`.`,
  }));
  return [...agents, ...servers];
}
