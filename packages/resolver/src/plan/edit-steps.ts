// Each step changes one kind of setting so that some tools get their wish. `plan()` tries them and keeps what works.

import type { Change } from "../config/draft.ts";
import { listChange } from "../config/draft.ts";
import { entriesWithout, type RuleKey, ruleList, setRules } from "../config/rules.ts";
import type { Composition, Tool, ToolState } from "../layers/compose.ts";
import { connectionIn, exposureOf, type McpExposure, type Server } from "../layers/mcp-servers.ts";
import { isIndirect } from "../model/catalog.ts";
import { getIn, isRecord, type JsonObject, sameJson, stringsIn } from "../model/json.ts";
import { entryFinder, matcher } from "../model/patterns.ts";
import type { Scope } from "../model/setup.ts";
import { listWith } from "./edit-list.ts";

export type Wanted = [tool: Tool, state: ToolState][];
export type EditStep = (now: Composition, scope: Scope, wanted: Wanted) => Change[];

const namesWanting = (wanted: Wanted, ...states: ToolState[]): string[] =>
  wanted.flatMap(([tool, state]) => (states.includes(state) ? [tool.name] : []));

function rulesOf({ run }: Composition, scope: Scope, key: RuleKey): string[] | undefined {
  return ruleList(run.files[`${scope}-settings`].data.toolscope, key);
}

/** Takes back what stands in the way: this scope's own rules, and pi-disable-tools' list. */
export const liftRules: EditStep = (now, scope, wanted) => {
  const reachable = namesWanting(wanted, "declared", "on-demand");
  const [off, only, onDemand] = [
    rulesOf(now, scope, "off"),
    rulesOf(now, scope, "only"),
    rulesOf(now, scope, "onDemand"),
  ];
  const known = [...now.tools.keys()];
  const changes: Change[] = [];
  if (off) changes.push(setRules(scope, "off", entriesWithout(off, reachable, known)));
  if (only) {
    const allows = matcher(only);
    changes.push(setRules(scope, "only", [...only, ...reachable.filter((name) => !allows(name))]));
  }
  if (onDemand) {
    const unwanted = new Set(namesWanting(wanted, "off"));
    const kept = entriesWithout(onDemand, namesWanting(wanted, "declared"), known).filter(
      (entry) => !unwanted.has(entry),
    );
    changes.push(setRules(scope, "onDemand", kept));
  }
  const disabled = stringsIn(now.run.files["disable-tools"].data.disabled);
  if (reachable.some((name) => disabled.includes(name))) {
    changes.push({
      file: "disable-tools",
      path: ["disabled"],
      value: disabled.filter((name) => !reachable.includes(name)),
    });
  }
  return changes;
};

/** Selects what is to be reachable in `defaultTools`. A tool with an indirect exposure is on demand unselected. */
export const editDefaultTools: EditStep = (now, scope, wanted) => {
  const wishes = wanted.flatMap(([{ name, registration }, state]): [string, boolean][] => {
    const indirect = isIndirect(registration.exposure);
    return registration.server ? [] : [[name, state === "declared" || (state === "on-demand" && !indirect)]];
  });
  if (wishes.length === 0) return [];
  return [listChange(scope, listWith(now.run, scope, new Map(wishes)))];
};

/** On demand goes through the gateway that is open already, or else `tool_search`, which runs no scripts. */
export function exposureFor({ run }: Composition, state: ToolState): McpExposure {
  if (state !== "on-demand") return state === "off" ? "hidden" : "direct";
  return run.active.has("codemode") && !run.active.has("tool_search") ? "codemode" : "deferred";
}

/** Sets a key of a server's entry, or removes it where this scope would inherit the same value. */
export function setServerKey(
  { run }: Composition,
  scope: Scope,
  server: Server,
  key: string,
  value: JsonObject[string],
): Change[] {
  if (server.scope === "extension" || (scope === "user" && server.scope === "project")) return [];
  const defaults: JsonObject = { enabled: true, exposure: "codemode", toolExposure: {} };
  const path = ["mcpServers", server.name, key];
  const own = getIn(run.files[`${scope}-mcp`].data, path.slice(0, 2));
  const overrides = scope === "project" && connectionIn(isRecord(own) ? own : {}).kind === "override";
  const inherited = (overrides ? getIn(run.files["user-mcp"].data, path) : undefined) ?? defaults[key];
  const same = sameJson(inherited, value);
  const untouched = sameJson(getIn(own, [key]), value);
  return untouched ? [] : [{ file: `${scope}-mcp`, path, value: same ? undefined : value }];
}

/** Starts from the map in force, because a project's `toolExposure` replaces the user's. */
function editExposures(choose: (now: Composition, state: ToolState) => McpExposure): EditStep {
  return (now, scope, wanted) =>
    [...Map.groupBy(wanted, ([tool]) => tool.registration.server)].flatMap(([server, tools]) => {
      if (!server) return [];
      const userMap = getIn(now.run.files["user-mcp"].data, ["mcpServers", server.name, "toolExposure"]);
      const map = new Map<string, JsonObject[string]>(
        scope === "user" ? Object.entries(isRecord(userMap) ? userMap : {}) : server.toolExposure,
      );
      const patterns = server.toolExposure.filter(([key]) => key.includes("*"));
      const byPattern = { ...server, toolExposure: patterns, findEntry: entryFinder(patterns.map(([key]) => key)) };
      for (const [tool, state] of tools) {
        const own = tool.registration.tool.mcp?.tool ?? "";
        const [exposure, fallback] = [choose(now, state), exposureOf(byPattern, own).exposure];
        const indirect = [exposure, fallback].every(isIndirect);
        const gateway = now.run.active.has("codemode") || now.run.active.has("tool_search");
        // The project's map must keep an entry for each of the user's, to say that none was lost by accident.
        const overrules = scope === "project" && getIn(userMap, [own]) !== undefined;
        if ((exposure === fallback || (indirect && gateway)) && !overrules) map.delete(own);
        else map.set(own, exposure);
      }
      const enable =
        server.enabled || tools.every(([, state]) => state === "off")
          ? []
          : setServerKey(now, scope, server, "enabled", true);
      return [...enable, ...setServerKey(now, scope, server, "toolExposure", Object.fromEntries(map))];
    });
}

export const editToolExposure = editExposures(exposureFor);
/** For when Pi's gateways are kept off, so that only the companion's loader can defer a tool. */
export const exposeDirectly = editExposures((_now, state) => (state === "off" ? "hidden" : "direct"));

export const stopAutoCodemode: EditStep = (_now, scope, wanted) =>
  namesWanting(wanted, "off").includes("codemode")
    ? [{ file: `${scope}-mcp`, path: ["autoEnableCodemode"], value: false }]
    : [];

/** Opens a gateway to an extension's `codemode` or `deferred` tool. */
export const openGateway: EditStep = (now, scope, wanted) => {
  const needed = wanted.some(
    ([{ registration }, state]) => state === "on-demand" && registration.extension && isIndirect(registration.exposure),
  );
  const value = listWith(now.run, scope, new Map([["tool_search", true]]));
  return needed ? [listChange(scope, value)] : [];
};

export const addRules: EditStep = (now, scope, wanted) =>
  (
    [
      ["off", "off"],
      ["onDemand", "on-demand"],
    ] as const
  ).flatMap(([key, state]) => {
    const entries = rulesOf(now, scope, key) ?? [];
    const covered = matcher(entries);
    const names = namesWanting(wanted, state).filter((name) => !covered(name));
    return names.length > 0 ? [setRules(scope, key, [...entries, ...names])] : [];
  });
