// What can still write?

import { LOADER } from "../config/rules.ts";
import type { Evaluation } from "../evaluation/evaluate.ts";
import { resolve } from "../evaluation/resolve.ts";
import { unknownSources } from "../evaluation/unknown.ts";
import type { Composition, Tool } from "../layers/compose.ts";
import { withDraft } from "../layers/input.ts";
import { reachedByChildren } from "../layers/pi-subagents.ts";
import { isGateway } from "../model/catalog.ts";
import { ELSEWHERE, elsewhere } from "../plan/elsewhere.ts";
import { READ_ONLY_TOOLS } from "../plan/presets.ts";
import { ELSEWHERE_LABELS } from "./labels.ts";

/** The gateways and the loader change nothing themselves: what they reach is listed on its own. */
function isHarmless({ name, source, registration }: Tool): boolean {
  if (source === "builtin") return READ_ONLY_TOOLS.includes(name) || isGateway(name);
  if (registration.tool.proxyFor) return true;
  return (name === LOADER && !registration.extension) || registration.tool.hints?.readOnlyHint === true;
}

function reachable(now: Composition): Tool[] {
  const inChildren = reachedByChildren(now);
  return [...now.tools.values()].filter(({ name, state }) => state !== "off" || inChildren.has(name));
}

/** Reachable, and not known to be read-only. */
export const reachableWriters = (now: Composition): Tool[] => reachable(now).filter((tool) => !isHarmless(tool));

export interface Risk {
  when: string;
  /** The writers that this case adds. */
  tools: string[];
  /** The sources that this case adds, whose tools Pi has not listed. */
  unknown: string[];
}

export interface Writers {
  /** Reachable, and not known to be read-only. One that is off is reached through child agents. */
  tools: Tool[];
  /** Reachable, and read-only by their own unverified word. */
  hinted: Tool[];
  risks: Risk[];
}

export function writersOf(evaluation: Evaluation): Writers {
  const now = evaluation.resolution;
  const input = withDraft(evaluation.input, evaluation.scenario.draft);
  const tools = reachableWriters(now);
  const known = new Set(tools.map((tool) => tool.name));
  const risks = ELSEWHERE.map((place): Risk => {
    const then = resolve(elsewhere(input, place));
    const unknown = unknownSources(then).map(({ source }) => source);
    return {
      when: ELSEWHERE_LABELS[place],
      tools: reachable(then).flatMap((tool) => (isHarmless(tool) || known.has(tool.name) ? [] : [tool.name])),
      unknown: unknown.filter((source) => !evaluation.unknown.some((known) => known.source === source)),
    };
  });
  return {
    tools,
    hinted: reachable(now).filter((tool) => tool.registration.tool.hints?.readOnlyHint && tool.source !== "builtin"),
    risks,
  };
}
