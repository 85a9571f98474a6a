// Switches in pi-mcp-adapter's own keys. They go in Pi's `mcp.json` of the scope, which overrides the shared files.

import { type Change, savedValue } from "../config/draft.ts";
import { mergedEntry, serversKey, whyAdapterSkips } from "../config/pi-mcp-adapter.ts";
import { coverFinder, sourceEntry, withCover } from "../config/rule-entries.ts";
import { setRules } from "../config/rules.ts";
import { isGlob } from "../layers/pi-mcp-adapter-filters.ts";
import { isDirect } from "../layers/pi-mcp-adapter-servers.ts";
import type { Server } from "../layers/server.ts";
import { type AdapterEntry, canEditServer } from "../layers/server.ts";
import { type Json, type JsonObject, sameJson, stringsIn } from "../model/json.ts";
import { adapterName } from "../model/pi-mcp-adapter.ts";
import type { Scope } from "../model/setup.ts";
import type { Attempt } from "./attempt.ts";
import { editsOfKey } from "./attempt.ts";
import type { EditStep, Wanted } from "./edit-steps.ts";
import { rulesOf } from "./edit-steps.ts";
import type { WishedState } from "./wish.ts";

type Value = Json | undefined;

/** One server's entry in the scope's own file. */
interface Override {
  /** What a key would be without it. */
  inherited: (key: string) => Value;
  /** What a key has been, newest first. */
  earlier: (key: string) => Value[];
  /** Sets a key, or removes it where the scope would inherit as much. */
  set: (key: string, value: Json) => Change[];
}

const UNSET: JsonObject = { disabled: false, includeTools: [], excludeTools: [], directTools: false };

function overrideOf(attempt: Attempt, scope: Scope, name: string, adapter: AdapterEntry): Override {
  const file = `${scope}-mcp` as const;
  const index = adapter.layers.findIndex(({ id }) => id === file);
  const layer = adapter.layers[index];
  const beneath = mergedEntry(adapter.layers.slice(0, index), name, adapter.seen?.imported);
  const pathOf = (key: string): string[] => [layer ? serversKey(layer.file) : "mcpServers", name, key];
  const inherited = (key: string): Value => beneath[key] ?? adapter.settings[key] ?? UNSET[key];
  return {
    inherited,
    earlier: (key) => editsOfKey(attempt, file, pathOf(key)).map(({ base }) => base),
    set(key, value) {
      const current = adapter.entry[key] ?? inherited(key);
      if (!layer || whyAdapterSkips(layer.file) || sameJson(current, value)) return [];
      const change = { file, path: pathOf(key) };
      const before = [editsOfKey(attempt, file, change.path)[0]?.base, savedValue(attempt.input.setup, change)];
      const wasSpeltOut = before.some((one) => sameJson(one, value));
      return [{ ...change, value: sameJson(inherited(key), value) && !wasSpeltOut ? undefined : value }];
    },
  };
}

/** The value of `directTools` that declares just these tools: one that it had before, or else a list. */
function directValue(own: Override, { tools, direct }: AdapterEntry, wanted: string[]): Json {
  const fits = (value: Value): boolean => tools.every((tool) => isDirect(value, tool) === wanted.includes(tool));
  const known = [direct, ...own.earlier("directTools"), own.inherited("directTools")];
  return known.find((value) => value !== undefined && fits(value)) ?? (wanted.length > 0 && wanted);
}

export function adapterServerChanges(
  attempt: Attempt,
  scope: Scope,
  { name, enabled }: Server,
  adapter: AdapterEntry,
  state: WishedState,
): { changes: Change[]; restores: boolean } {
  const own = overrideOf(attempt, scope, name, adapter);
  const changes = own.set("disabled", state === "off");
  if (state === "declared" && enabled) changes.push(...own.set("directTools", true));
  if (state === "on-demand" && adapter.direct !== "search") {
    changes.push(...own.set("directTools", adapter.tools.length > 0 && directValue(own, adapter, [])));
  }
  return { changes, restores: state !== "off" && !enabled };
}

const ownNames = (wanted: Wanted, ...states: WishedState[]): string[] =>
  wanted.flatMap(([{ registration }, state]) => (states.includes(state) ? (registration.tool.mcp?.tool ?? []) : []));

/** With `declaresAll`, whatever is to be reachable is declared, for when the adapter's gateways are kept off. */
export function adapterToolChanges(
  attempt: Attempt,
  scope: Scope,
  { name, enabled }: Server,
  adapter: AdapterEntry,
  wanted: Wanted,
  declaresAll: boolean,
): Change[] {
  const { entry, selects, tools, direct } = adapter;
  const own = overrideOf(attempt, scope, name, adapter);
  const on = ownNames(wanted, "on", "declared", "on-demand");
  const starts = !enabled && on.length > 0;

  // The lists in force are the start, because a later file's replace an earlier one's.
  const lifted = (one: string): boolean => !isGlob(one) && on.some((tool) => selects(one, tool));
  const excluded = [...stringsIn(entry.excludeTools).filter((one) => !lifted(one)), ...ownNames(wanted, "off")];
  const listed = stringsIn(entry.includeTools);
  const unlisted = on.filter((tool) => listed.length > 0 && !listed.some((one) => selects(one, tool)));

  const declared = declaresAll ? on : ownNames(wanted, "declared");
  const deferred = declaresAll ? [] : ownNames(wanted, "on-demand");
  const directNow = Array.isArray(direct) ? stringsIn(direct) : tools.filter((tool) => isDirect(direct, tool));
  const directNext = [...new Set([...directNow, ...declared])].filter((tool) => !deferred.includes(tool));
  return [
    ...(starts ? own.set("disabled", false) : []),
    // A server that starts for one tool brings no other.
    ...own.set("includeTools", starts ? on : [...listed, ...unlisted]),
    ...own.set("excludeTools", [...new Set(excluded)]),
    ...(sameJson(directNow, directNext) ? [] : own.set("directTools", directValue(own, adapter, directNext))),
  ];
}

/**
 * `excludeTools` has no exceptions. To let one tool out of a pattern, the pattern gives way to today's other names,
 * and a rule of the companion's goes on covering the tools that the server adds later.
 */
export const moveAdapterPatterns: EditStep = (attempt, scope, wanted) => {
  const changes: Change[] = [];
  const patterns: string[] = [];
  for (const [server, its] of Map.groupBy(wanted, ([tool]) => tool.registration.server)) {
    if (!server?.adapter || !canEditServer(scope, server)) continue;
    const { entry, selects, tools, style } = server.adapter;
    const on = ownNames(its, "on", "declared", "on-demand");
    const entries = stringsIn(entry.excludeTools);
    const globs = entries.filter((one) => isGlob(one) && on.some((tool) => selects(one, tool)));
    if (globs.length === 0) continue;
    const others = tools.filter((tool) => !on.includes(tool) && globs.some((glob) => selects(glob, tool)));
    const excluded = new Set([...entries.filter((one) => !globs.includes(one)), ...others]);
    changes.push(...overrideOf(attempt, scope, server.name, server.adapter).set("excludeTools", [...excluded]));
    for (const glob of globs) {
      const prefixed = adapterName(server.name, glob.replaceAll("?", "*"), style);
      patterns.push(glob === "*" ? sourceEntry(`mcp:${server.name}`) : prefixed);
    }
  }
  if (changes.length === 0) return [];
  const before = rulesOf(attempt, scope, "off") ?? [];
  const wasCovered = coverFinder(before);
  const freed = wanted.flatMap(([tool, state]) => (state === "off" ? [] : [tool]));
  const spared = [...attempt.now.tools.values()].filter(
    (tool) => freed.some(({ name }) => name === tool.name) || (tool.state !== "off" && wasCovered(tool) < 0),
  );
  return [...changes, setRules(scope, "off", withCover([...new Set([...before, ...patterns])], spared, false))];
};
