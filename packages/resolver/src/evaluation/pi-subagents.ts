import type { Composition } from "../layers/compose.ts";
import { canStartChildren, childAgents } from "../layers/pi-subagents.ts";
import { SUBAGENTS } from "../model/pi-subagents.ts";

/** Why children that the model can start may do more than is listed. */
export function unknownChildren(now: Composition): { source: string; reason: string }[] {
  if (!canStartChildren(now)) return [];
  if (!now.run.catalog.children?.agents) return [{ source: SUBAGENTS, reason: "It did not list its agents." }];
  return childAgents(now).flatMap(({ agent, startable, unknown }) =>
    startable && unknown ? [{ source: `agent:${agent.name}`, reason: `This child agent ${unknown}.` }] : [],
  );
}
