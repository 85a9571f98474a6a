// A wish for a whole source: first the edits that cover its future tools, and then a wish for each present one.

import type { Change } from "../config/draft.ts";
import { keyOf, listChange } from "../config/draft.ts";
import { beforeSourceOff, sourceEntry, withSource, withSourceOff } from "../config/rule-entries.ts";
import { LOADER, RULE_KEYS, type RuleKey, setRules } from "../config/rules.ts";
import type { Composition, Tool } from "../layers/compose.ts";
import { canEditServer } from "../layers/server.ts";
import { BUILTIN_TOOLS, isGateway } from "../model/catalog.ts";
import { sameJson } from "../model/json.ts";
import type { Scope } from "../model/setup.ts";
import { type Attempt, editsOfKey, withChanges } from "./attempt.ts";
import { rulesOf } from "./edit-steps.ts";
import { serverChanges } from "./server-edits.ts";
import type { Wish, WishedState } from "./wish.ts";
/** The tools that a wish to turn many on should cover: not the gateways, which follow, and none that cannot work. */
export function isOrdinary({ name, registration }: Tool, { run }: Composition): boolean {
  if (name === LOADER || isGateway(name) || (name === "powershell" && run.setup.platform !== "win32")) return false;
  if (registration.tool.proxyFor) return false;
  return registration.server !== undefined || (!registration.absent && registration.exposure !== "hidden");
}

const toolsBySource = ({ now }: Attempt): Map<string, Tool[]> =>
  Map.groupBy(
    [...now.tools.values()].filter(({ name }) => name !== LOADER),
    ({ source }) => source,
  );

interface SourcePlan {
  source: string;
  state: WishedState;
  /** To Pi's own settings. */
  edits: Change[];
  /** Whether each rule is to name the source. One that is missing stays as it is. */
  covers: Partial<Record<RuleKey, boolean>>;
  /** It brings back a source that was off. */
  restores: boolean;
}

/** Takes back the edit that left no built-in tool on. */
function listBeforeAllOff(start: Attempt, scope: Scope): Change[] {
  const { file, path } = listChange(scope);
  const [step] = editsOfKey(start, file, path);
  // After an outside change, only the replayed edit ends with the list as it is.
  const last = [step, start.draft.edits.find((edit) => keyOf(edit) === keyOf(listChange(scope)))].find(
    (edit) => edit && sameJson(edit.value, start.now.run.files[file].data.defaultTools),
  );
  const isAllOff = BUILTIN_TOOLS.every((name) => !start.now.selection.includes(name));
  return isAllOff && last ? [listChange(scope, last.base)] : [];
}

function planSource(start: Attempt, { scope, means }: Wish, source: string, state: WishedState): SourcePlan {
  const server = source.startsWith("mcp:") ? start.now.mcp.servers.get(source.slice(4)) : undefined;
  const isByRule = means === "rules" && state === "on-demand";
  const native =
    server && !isByRule && canEditServer(scope, server) ? serverChanges(start, scope, server, state) : undefined;
  const list = source === "builtin" && state !== "off" ? listBeforeAllOff(start, scope) : [];
  const takesRule = !native && means !== "settings" && source !== "builtin" && source !== "mcp";
  const restores = native?.restores || (rulesOf(start, scope, "off") ?? []).includes(sourceEntry(source));
  const covers = {
    off: state === "off" ? takesRule || undefined : false,
    onDemand: state === "on-demand" ? takesRule || undefined : state === "declared" && !restores ? false : undefined,
  };
  return { source, state, edits: native?.changes ?? list, covers, restores: restores || list.length > 0 };
}

function ruleChanges(start: Attempt, scope: Scope, plans: SourcePlan[]): Change[] {
  const tools = toolsBySource(start);
  return RULE_KEYS.flatMap((key) => {
    const entries = rulesOf(start, scope, key) ?? [];
    const edit = key === "off" ? withSourceOff : withSource;
    const { file, path } = setRules(scope, key, entries);
    const earlier = key === "off" ? editsOfKey(start, file, path) : [];
    const next = plans.reduce((list, { source, covers: { [key]: covered } }) => {
      if (covered === undefined) return list;
      const own = tools.get(source) ?? [];
      return (covered ? undefined : beforeSourceOff(list, source, own, earlier)) ?? edit(list, source, own, covered);
    }, entries);
    return sameJson(next, entries) ? [] : [setRules(scope, key, next)];
  });
}

/** What was off on its own stays off, when a source comes back and when it only changes how it loads. */
function toolsToWish({ source, state, restores }: SourcePlan, tools: Tool[], now: Composition): Tool[] {
  if (state === "off") return tools;
  const ordinary = tools.filter((tool) => isOrdinary(tool, now));
  const selected = source === "builtin" && restores ? ordinary.filter(({ name }) => now.selection.includes(name)) : [];
  if (selected.length > 0) return selected.filter((tool) => state === "on-demand" || tool.state === "off");
  const reachable = ordinary.filter((tool) => tool.state !== "off");
  if (reachable.length === 0) return ordinary;
  if (state === "on-demand") return reachable;
  return restores ? [] : ordinary;
}

/** All the sources are edited at once, so that the rules are resolved once. */
export function planSources(start: Attempt, wish: Wish): { attempt: Attempt; tools: Wish["tools"] } {
  const plans = [...(wish.sources ?? [])].map(([source, state]) => planSource(start, wish, source, state));
  const changes = [...plans.flatMap(({ edits }) => edits), ...ruleChanges(start, wish.scope, plans)];
  const attempt = withChanges(start, changes);
  const tools = toolsBySource(attempt);
  const wishes = plans.flatMap((one) =>
    toolsToWish(one, tools.get(one.source) ?? [], attempt.now).map(({ name }) => [name, one.state] as const),
  );
  return { attempt, tools: new Map(wishes) };
}
