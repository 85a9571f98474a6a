// What is said about child agents.

import type { Draft } from "../config/draft.ts";
import { type Composition, compose, differences } from "../layers/compose.ts";
import { type Input, withDraft } from "../layers/input.ts";
import { type ChildAgent, reachedByChildren, runnerText } from "../layers/pi-subagents.ts";
import { SUBAGENT_TOOL } from "../model/pi-subagents.ts";
import { listNames } from "../model/words.ts";

/** How the model reaches a tool that it does not have itself. */
export function childRouteText(agents: string[]): string {
  if (agents.length === 0) return `the options of \`${SUBAGENT_TOOL}\``;
  return `the child agent${agents.length > 1 ? "s" : ""} ${listNames(agents)}`;
}

/** Says which of these tools children keep, if any. */
export function childrenKeepText(now: Composition, names: Iterable<string>): string | undefined {
  const reached = reachedByChildren(now);
  const kept = [...names].filter((name) => reached.has(name));
  if (kept.length === 0) return undefined;
  const ignored = [
    ...new Set(
      kept.map((name) =>
        now.tools.get(name)?.registration.server ? "a project's MCP files in another folder" : "`defaultTools`",
      ),
    ),
  ];
  return `Child agents keep ${listNames(kept)}: they ignore ${ignored.join(" and ")}, and only the companion's rules bind them.`;
}

/** The same, for the tools that a draft turns off. */
export function childrenKeepAfter(input: Input, draft: Draft): string | undefined {
  if (!input.catalog.children) return undefined;
  const after = compose(withDraft(input, draft));
  return childrenKeepText(
    after,
    differences(compose(input), after).map(({ name }) => name),
  );
}

/** What an agent would get, in a sentence or a few. */
export function agentText({ agent, startable, tools, behindGateways, keptOff, missing, unknown }: ChildAgent): string {
  const all = (names: string[]): string => listNames(names, 12);
  const runner = runnerText(agent);
  if (!startable) {
    const why = agent.unavailable ? "is not available here" : "cannot start while a rule keeps tools off";
    return runner ? `It ${runner}, and ${why}.` : `It ${why}.`;
  }
  const sentences = [
    (tools.length > 0 || !unknown) && `Gets ${all(tools)}.`,
    behindGateways.length > 0 && `Through those it can call ${all(behindGateways)}.`,
    keptOff.length > 0 && `The rules keep ${all(keptOff)} off.`,
    missing.length > 0 && `No tool is named ${all(missing)}.`,
    unknown && `It ${unknown}.`,
  ];
  return sentences.filter(Boolean).join(" ");
}
