// Keys of one dialect of `mcp.json`, while the other is in charge.

import type { Change } from "../config/draft.ts";
import { ADAPTER_KEYS, entryIn, serversKey, takesEdit } from "../config/pi-mcp-adapter.ts";
import type { Composition } from "../layers/compose.ts";
import { whyBuiltinNotLoaded } from "../layers/loading.ts";
import { exposureOf, serverEntries } from "../layers/mcp-servers.ts";
import { selectorFor } from "../layers/pi-mcp-adapter-filters.ts";
import { filterOf, isDirect } from "../layers/pi-mcp-adapter-servers.ts";
import type { AdapterEntry, Server } from "../layers/server.ts";
import { BUILTIN_MCP } from "../model/catalog.ts";
import { isRecord, type JsonObject, sameJson, stringsIn } from "../model/json.ts";
import { entryFinder, matchesPattern } from "../model/patterns.ts";
import { ADAPTER } from "../model/pi-mcp-adapter.ts";
import { placeOf, SCOPES } from "../model/setup.ts";
import { listNames } from "../model/words.ts";
import type { Finding } from "./problem.ts";

/** What Pi's keys in an entry ask for and the adapter does not do, in the adapter's keys. */
function inAdapterKeys(entry: JsonObject, server: Server, adapter: AdapterEntry): JsonObject {
  if (!server.enabled) return {};
  if (entry.enabled === false) return { disabled: true };
  const map = Object.entries(isRecord(entry.toolExposure) ? entry.toolExposure : {});
  const find = entryFinder(map.map(([key]) => key));
  const having = (exposure: string): string[] =>
    adapter.tools.filter((tool) => (map[find(tool)]?.[1] ?? entry.exposure) === exposure && !filterOf(adapter, tool));
  const [hidden, direct] = [having("hidden"), having("direct")];
  const keys: JsonObject = {};
  if (hidden.length > 0) {
    const opened = adapter.tools.filter((tool) => !hidden.includes(tool) && !filterOf(adapter, tool));
    // A pattern stays one, and so covers later tools, where it takes no tool that is to stay.
    const patterns = map.flatMap(([key, exposure]) =>
      exposure === "hidden" && key.includes("*") && !opened.some((tool) => adapter.selects(key, tool)) ? [key] : [],
    );
    const names = hidden.filter((tool) => !patterns.some((pattern) => adapter.selects(pattern, tool)));
    if (entry.exposure !== "hidden")
      keys.excludeTools = [...new Set([...stringsIn(adapter.entry.excludeTools), ...patterns, ...names])];
    else if (opened.length > 0) keys.includeTools = opened;
    else return { disabled: true };
  }
  if (direct.length > 0 && adapter.entry.directTools === undefined && adapter.direct !== true) {
    const isAll = entry.exposure === "direct" && map.every(([, one]) => one === "direct" || one === "hidden");
    keys.directTools = isAll || direct;
  }
  return keys;
}

export function piKeysUnderAdapter(server: Server, adapter: AdapterEntry): Finding[] {
  return adapter.layers.flatMap((layer) => {
    const entry = entryIn(layer, server.name) ?? {};
    const wanted = Object.entries(inAdapterKeys(entry, server, adapter));
    if (wanted.length === 0) return [];
    const keys = entry.enabled === false ? ["enabled"] : ["exposure", "toolExposure"].filter((key) => key in entry);
    const own = adapter.layers.find(({ id }) => id === `${layer.scope}-mcp`);
    const pathOf = (key: string): string[] => [serversKey((own ?? layer).file), server.name, key];
    const file = `${layer.scope}-mcp` as const;
    const removals = layer.id ? keys.map((key) => ({ file, path: pathOf(key) })) : [];
    const changes = [...wanted.map(([key, value]) => ({ file, path: pathOf(key), value })), ...removals];
    const its = listNames(wanted.map(([key]) => key));
    return {
      message: `Pi's ${listNames(keys)} ${keys.length > 1 ? "do" : "does"} nothing for \`${server.name}\`, because \`${ADAPTER}\` runs the servers. It reads ${its}.`,
      ...placeOf(layer.file, [serversKey(layer.file), server.name, keys[0] ?? ""]),
      fix: own && { label: "Use the adapter's keys", changes: changes.filter((change) => takesEdit(own.file, change)) },
    };
  });
}

/** What the adapter's keys in an entry ask for, as Pi's `exposure` and `toolExposure`. */
function inPiKeys(entry: JsonObject, server: Server, tools: string[]): { exposure: string; map: JsonObject } {
  const selects = selectorFor(server.name, entry.toolPrefix, tools);
  const [included, excluded] = [stringsIn(entry.includeTools), stringsIn(entry.excludeTools)];
  const usual = entry.directTools === true ? "direct" : server.exposure;
  const exposure = included.length > 0 ? "hidden" : usual;
  const patterns = excluded.filter((one) => one.includes("*") && tools.some((tool) => matchesPattern(one, tool)));
  const map = new Map<string, string>([
    ...patterns.map((one): [string, string] => [one, "hidden"]),
    ...server.toolExposure,
  ]);
  for (const tool of tools) {
    const isIn = (list: string[]): boolean => list.some((one) => selects(one, tool, true));
    const { key, exposure: now } = exposureOf(server, tool);
    let wanted: string = key !== undefined ? now : isDirect(entry.directTools, tool) ? "direct" : usual;
    if (isIn(excluded) || (included.length > 0 && !isIn(included))) wanted = "hidden";
    const byPattern = patterns.some((one) => matchesPattern(one, tool)) ? "hidden" : exposure;
    if (wanted !== (key !== undefined ? now : byPattern)) map.set(tool, wanted);
  }
  return { exposure, map: Object.fromEntries(map) };
}

export function adapterKeysUnderPi({ run, mcp }: Composition): Finding[] {
  if (whyBuiltinNotLoaded(run, BUILTIN_MCP)) return [];
  return SCOPES.flatMap((scope) => {
    const file = `${scope}-mcp` as const;
    return serverEntries(run.files[file]).flatMap(([name, entry]) => {
      const keys = ADAPTER_KEYS.filter((key) => key !== "disabled" && entry[key] && !sameJson(entry[key], []));
      const server = mcp.servers.get(name);
      if (keys.length === 0 || server?.enabled === false) return [];
      const pathOf = (key: string): string[] => ["mcpServers", name, key];
      const tools = run.catalog.tools.flatMap((tool) => (tool.mcp?.server === name ? [tool.mcp.tool] : []));
      const changes: Change[] = keys.map((key) => ({ file, path: pathOf(key) }));
      if (server) {
        const { exposure, map } = inPiKeys(entry, server, tools);
        if (exposure !== server.exposure) changes.push({ file, path: pathOf("exposure"), value: exposure });
        if (Object.keys(map).length > 0) changes.push({ file, path: pathOf("toolExposure"), value: map });
      }
      return {
        message: `${listNames(keys)} ${keys.length > 1 ? "do" : "does"} nothing for \`${name}\`, because \`${ADAPTER}\` is not loaded. Pi reads \`exposure\` and \`toolExposure\`.`,
        ...placeOf(run.files[file], pathOf(keys[0] ?? "")),
        fix: server?.seen?.state === "connected" ? { label: "Use Pi's keys", changes } : undefined,
      };
    });
  });
}
