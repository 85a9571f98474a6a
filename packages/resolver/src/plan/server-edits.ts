// Edits to `mcp.json`. Turning something off leaves all else in place, so that turning it on restores it.

import type { Change, Edit } from "../config/draft.ts";
import type { Composition, ToolState } from "../layers/compose.ts";
import { connectionIn, exposureOf } from "../layers/mcp-servers.ts";
import { canEditServer, type McpExposure, type Server } from "../layers/server.ts";
import { isIndirect } from "../model/catalog.ts";
import { getIn, isRecord, type Json, type JsonObject, sameJson } from "../model/json.ts";
import { entryFinder } from "../model/patterns.ts";
import type { Scope } from "../model/setup.ts";
import { type Attempt, editsOfKey } from "./attempt.ts";
import type { EditStep, Wanted } from "./edit-steps.ts";
import { adapterServerChanges, adapterToolChanges } from "./pi-mcp-adapter.ts";
import type { WishedState } from "./wish.ts";

/** On demand goes through the gateway that is open already, or else `tool_search`, which runs no scripts. */
function exposureFor({ run }: Composition, state: ToolState): McpExposure {
  if (state !== "on-demand") return state === "off" ? "hidden" : "direct";
  return run.active.has("codemode") && !run.active.has("tool_search") ? "codemode" : "deferred";
}

/** Sets a key of a server's entry, or removes it where this scope would inherit the same value. */
function setServerKey(
  { run }: Composition,
  scope: Scope,
  server: Server,
  key: string,
  value: JsonObject[string],
): Change[] {
  if (!canEditServer(scope, server)) return [];
  const defaults: JsonObject = { enabled: true, exposure: "codemode", toolExposure: {} };
  const path = ["mcpServers", server.name, key];
  const own = getIn(run.files[`${scope}-mcp`].data, path.slice(0, 2));
  const overrides = scope === "project" && connectionIn(isRecord(own) ? own : {}).kind === "override";
  const inherited = (overrides ? getIn(run.files["user-mcp"].data, path) : undefined) ?? defaults[key];
  const same = sameJson(inherited, value);
  const untouched = sameJson(getIn(own, [key]), value);
  return untouched ? [] : [{ file: `${scope}-mcp`, path, value: same ? undefined : value }];
}

/** Finds what a key, or one entry of it, held before an edit hid it. `null` if it was not set, and nothing if that is not known. */
function beforeHiding(
  attempt: Attempt,
  scope: Scope,
  server: Server,
  key: string,
): (...entry: string[]) => Json | undefined {
  const path = ["mcpServers", server.name, key];
  const edits = editsOfKey(attempt, `${scope}-mcp`, path);
  const inherited = scope === "project" ? getIn(attempt.now.run.files["user-mcp"].data, path) : undefined;
  return (...entry) => {
    const hides = ({ base, value }: Edit): boolean => {
      const [was, is] = [getIn(base ?? inherited, entry), getIn(value ?? inherited, entry)];
      // Where the server hides its other tools, one is hidden by taking its entry away.
      const isDropped = entry.length > 0 && server.exposure === "hidden" && was !== undefined && is === undefined;
      return was !== "hidden" && (is === "hidden" || isDropped);
    };
    const hiding = edits.find(hides);
    return hiding && (getIn(hiding.base ?? inherited, entry) ?? null);
  };
}

const EVERY_TOOL = "*";

/** The edits for a wish about a whole server. `restores` says that they bring back one that was off. */
export function serverChanges(
  attempt: Attempt,
  scope: Scope,
  server: Server,
  state: WishedState,
): { changes: Change[]; restores: boolean } {
  if (server.adapter) return adapterServerChanges(attempt, scope, server, server.adapter, state);
  const set = (key: string, value: Json): Change[] => setServerKey(attempt.now, scope, server, key, value);
  if (state === "off") return { changes: set("enabled", false), restores: false };
  const changes = set("enabled", true);
  const restores = !server.enabled || server.exposure === "hidden";
  if (state === "on-demand") {
    const isAllowList = server.exposure === "hidden" && server.toolExposure.some(([, one]) => one !== "hidden");
    if (!isIndirect(server.exposure) && !isAllowList) changes.push(...set("exposure", exposureFor(attempt.now, state)));
  } else if (server.enabled && server.exposure === "hidden") {
    const before = beforeHiding(attempt, scope, server, "exposure")();
    const now = Object.fromEntries(server.toolExposure);
    const hiding = othersHidden(attempt, scope, server);
    const restored = withOthersBack(server, hiding);
    const opened = server.toolExposure.filter(([key, exposure]) => key !== EVERY_TOOL || exposure !== "hidden");
    const isAsItWas = sameJson(restored, now);
    const exposure = before === null ? "codemode" : (before ?? (isAsItWas ? "direct" : "hidden"));
    const map = Object.entries(isAsItWas ? Object.fromEntries(opened) : restored);
    // An entry that only let one tool out would linger, and a project's would keep the user's map from applying.
    const isIdle = ([key, own]: [string, Json]): boolean =>
      own === exposure && getIn(hiding?.base, [key]) === undefined && getIn(hiding?.value, [key]) === own;
    const kept = map.some(([key]) => key.includes("*")) ? map : map.filter((entry) => !isIdle(entry));
    changes.push(...set("exposure", exposure), ...set("toolExposure", Object.fromEntries(kept)));
  } else if (state === "declared" && !restores) changes.push(...set("exposure", "direct"));
  return { changes, restores };
}

/** The edit that hid the server's other tools when it started for one, with the map that was in force as its base. */
function othersHidden(attempt: Attempt, scope: Scope, { name }: Server): Edit | undefined {
  const path = ["mcpServers", name, "toolExposure"];
  const hiding = editsOfKey(attempt, `${scope}-mcp`, path).find(({ hidesOthers }) => hidesOthers);
  const inherited = scope === "project" ? getIn(attempt.now.run.files["user-mcp"].data, path) : undefined;
  return hiding && { ...hiding, base: hiding.base ?? inherited };
}

function withOthersBack({ toolExposure }: Server, hiding: Edit | undefined): JsonObject {
  const base = hiding?.base;
  const isOwn = ([key, exposure]: [string, Json]): boolean =>
    exposure !== "hidden" || getIn(hiding?.value, [key]) !== "hidden";
  const listed = new Set(toolExposure.map(([key]) => key));
  const earlier = Object.entries(isRecord(base) ? base : {}).filter(([key]) => listed.has(key));
  return Object.fromEntries([...earlier, ...toolExposure.filter(isOwn)]);
}

/** A server that starts for one tool brings no other. */
function allHidden({ toolExposure }: Server): Map<string, Json> {
  const opensMore = toolExposure.some(([key, exposure]) => key.includes("*") && exposure !== "hidden");
  // The first pattern that matches decides, so one in front spares the others.
  const front: [string, Json][] = opensMore ? [[EVERY_TOOL, "hidden"]] : [];
  return new Map([
    ...front,
    ...toolExposure.map(([key, exposure]): [string, Json] => [
      key,
      key.includes("*") && key !== EVERY_TOOL ? exposure : "hidden",
    ]),
  ]);
}

function toolChanges(attempt: Attempt, scope: Scope, server: Server, tools: Wanted, isDirect: boolean): Change[] {
  if (server.adapter) {
    return canEditServer(scope, server)
      ? adapterToolChanges(attempt, scope, server, server.adapter, tools, isDirect)
      : [];
  }
  const { now } = attempt;
  const starts = !server.enabled && tools.some(([, state]) => state !== "off");
  // The map in force is the start, because a project's replaces the user's.
  const map = starts ? allHidden(server) : new Map<string, Json>(server.toolExposure);
  const patterns = server.toolExposure.filter(([key]) => key.includes("*"));
  const byPattern = { ...server, toolExposure: patterns, findEntry: entryFinder(patterns.map(([key]) => key)) };
  const usersMap = getIn(now.run.files["user-mcp"].data, ["mcpServers", server.name, "toolExposure"]);
  const hasGateway = now.run.active.has("codemode") || now.run.active.has("tool_search");
  const exposureBefore = beforeHiding(attempt, scope, server, "toolExposure");
  for (const [tool, state] of tools) {
    const own = tool.registration.tool.mcp?.tool ?? "";
    const fallback = exposureOf(byPattern, own).exposure;
    const usual = [exposureOf(server, own).exposure, exposureBefore(own), fallback, server.exposure];
    let exposure: Json = usual.find((one) => one && one !== "hidden") ?? "direct";
    if (isDirect) exposure = state === "off" ? "hidden" : "direct";
    else if (state !== "on") exposure = exposureFor(now, state);
    const isSoAlready =
      exposure === fallback || (state === "on-demand" && hasGateway && isIndirect(fallback) && !isDirect);
    // The project's map must keep an entry for each of the user's, to say that none was lost by accident.
    const overrules = scope === "project" && getIn(usersMap, [own]) !== undefined;
    if (isSoAlready && !overrules && !starts) map.delete(own);
    else map.set(own, exposure);
  }
  const set = (key: string, value: Json): Change[] => setServerKey(now, scope, server, key, value);
  return [
    ...(starts ? [...set("enabled", true), ...set("exposure", "hidden")] : []),
    ...set("toolExposure", Object.fromEntries(map)).map((change) =>
      starts ? { ...change, hidesOthers: true } : change,
    ),
  ];
}

function editExposures(isDirect: boolean): EditStep {
  return (attempt, scope, wanted) =>
    [...Map.groupBy(wanted, ([tool]) => tool.registration.server)].flatMap(([server, tools]) =>
      server ? toolChanges(attempt, scope, server, tools, isDirect) : [],
    );
}

export const editToolExposure = editExposures(false);
/** For when Pi's gateways are kept off, so that a tool is either declared or deferred by the companion's loader. */
export const exposeDirectly = editExposures(true);
