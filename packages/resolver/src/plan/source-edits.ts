// A wish for a whole source: first the edits that cover its future tools, and then a wish for each present one.

import type { Change } from "../config/draft.ts";
import { sourceEntry, withSource } from "../config/rule-entries.ts";
import { LOADER, RULE_KEYS, type RuleKey, setRules } from "../config/rules.ts";
import type { Composition, Tool } from "../layers/compose.ts";
import { isGateway } from "../model/catalog.ts";
import { sameJson } from "../model/json.ts";
import type { Scope } from "../model/setup.ts";
import { type Attempt, withChanges } from "./attempt.ts";
import { rulesOf } from "./edit-steps.ts";
import { canEditServer, serverChanges } from "./server-edits.ts";
import type { Wish, WishedState } from "./wish.ts";
/** The tools that a wish to turn many on should cover: not the gateways, which follow, and none that cannot work. */
export function isOrdinary({ name, registration }: Tool, { run }: Composition): boolean {
  if (name === LOADER || isGateway(name) || (name === "powershell" && run.setup.platform !== "win32")) return false;
  return registration.server !== undefined || (!registration.absent && registration.exposure !== "hidden");
}

const toolsOf = ({ now }: Attempt, source: string): Tool[] =>
  [...now.tools.values()].filter((tool) => tool.source === source && tool.name !== LOADER);

function ruleChanges(
  attempt: Attempt,
  scope: Scope,
  source: string,
  covers: Partial<Record<RuleKey, boolean>>,
): Change[] {
  return RULE_KEYS.flatMap((key) => {
    const entries = rulesOf(attempt, scope, key) ?? [];
    const covered = covers[key];
    const next = covered === undefined ? entries : withSource(entries, source, toolsOf(attempt, source), covered);
    return sameJson(next, entries) ? [] : [setRules(scope, key, next)];
  });
}

export function planSource(
  start: Attempt,
  { scope, means }: Wish,
  source: string,
  state: WishedState,
): { attempt: Attempt; tools: [string, WishedState][] } {
  const server = source.startsWith("mcp:") ? start.now.mcp.servers.get(source.slice(4)) : undefined;
  const native = server && canEditServer(scope, server) ? serverChanges(start, scope, server, state) : undefined;
  const takesRule = !native && means !== "settings" && source !== "builtin" && source !== "mcp";
  const restores = native?.restores || rulesOf(start, scope, "off")?.includes(sourceEntry(source));
  const covers = {
    off: state === "off" ? takesRule || undefined : false,
    onDemand: state === "on-demand" ? takesRule || undefined : state === "declared" && !restores ? false : undefined,
  };
  const attempt = withChanges(start, [...(native?.changes ?? []), ...ruleChanges(start, scope, source, covers)]);

  const all = toolsOf(attempt, source).filter((tool) => state === "off" || isOrdinary(tool, attempt.now));
  const reachable = all.filter((tool) => tool.state !== "off");
  let wanted = all;
  // What was off on its own stays off, when a source comes back and when it only changes how it loads.
  if (reachable.length > 0 && state === "on-demand") wanted = reachable;
  else if (reachable.length > 0 && state !== "off" && restores) wanted = [];
  return { attempt, tools: wanted.map(({ name }) => [name, state]) };
}
