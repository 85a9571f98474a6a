// The servers that pi-mcp-adapter runs, while it is in charge.

import {
  type AdapterLayer,
  adapterLayers,
  definesServer,
  entryIn,
  mergedEntry,
  mergedSettings,
  serverNamesIn,
  serversKey,
} from "../config/pi-mcp-adapter.ts";
import { getIn, type Json, stringsIn } from "../model/json.ts";
import type { SeenAdapter } from "../model/pi-mcp-adapter.ts";
import { filtersKey } from "../model/pi-mcp-adapter.ts";
import { type Place, placeOf } from "../model/setup.ts";
import { whyNotLoaded } from "./loading.ts";
import { selectorFor } from "./pi-mcp-adapter-filters.ts";
import type { PiStart } from "./pi-start.ts";
import type { AdapterEntry, Server } from "./server.ts";

export function adapterInCharge(run: PiStart): SeenAdapter | undefined {
  const { adapter, extensions } = run.catalog;
  const extension = adapter && extensions.find(({ path }) => path === adapter.extension);
  return extension && !whyNotLoaded(run, extension) ? adapter : undefined;
}

/** What `MCP_DIRECT_TOOLS` says of a server. Its entries are `SERVER` or `SERVER/TOOL`. */
function overrideFor(entries: string[], server: string): Json {
  const own = entries.map((entry) => entry.split("/")).filter(([name]) => name === server);
  return own.some(([, tool]) => !tool) || own.map(([, tool = ""]) => tool);
}

function serverOf(run: PiStart, adapter: SeenAdapter, layers: AdapterLayer[], name: string): Server {
  const seen = adapter.servers.find((server) => server.name === name);
  const entry = mergedEntry(layers, name, seen?.imported);
  const settings = mergedSettings(layers);
  const home = layers.find((layer) => definesServer(entryIn(layer, name)));
  const place = (...path: string[]): Place => {
    const [key = ""] = path;
    const own = layers.findLast((layer) => entryIn(layer, name)?.[key] !== undefined);
    const general = layers.findLast(({ file }) => getIn(file.data, ["settings", key]) !== undefined);
    if (!own && general) return placeOf(general.file, ["settings", key]);
    const layer = own ?? home ?? layers.find((one) => entryIn(one, name));
    return layer ? placeOf(layer.file, [serversKey(layer.file), name, ...path]) : { file: adapter.extension };
  };
  const style = entry.toolPrefix ?? settings.toolPrefix;
  const tools = run.catalog.tools.flatMap(({ owner, mcp }) =>
    owner === adapter.extension && mcp?.server === name ? [mcp.tool] : [],
  );
  const direct = adapter.directOverride
    ? overrideFor(adapter.directOverride, name)
    : (entry.directTools ?? settings.directTools);
  const origin = seen?.origin === "extension" ? "extension" : seen?.origin && "user";
  return {
    name,
    scope: origin ?? home?.scope ?? "user",
    enabled: entry.disabled !== true,
    exposure: direct === true ? "direct" : "deferred",
    exposurePlace: place("directTools"),
    toolExposure: [],
    findEntry: () => -1,
    placeOf: place,
    seen:
      seen && seen.state !== "disabled" && seen.state !== "untrusted"
        ? { name, state: seen.state, reason: "it could not be started" }
        : undefined,
    adapter: {
      layers,
      entry,
      settings,
      style,
      direct,
      tools,
      selects: selectorFor(name, style, tools),
      isDefined: home !== undefined || origin !== undefined,
      seen,
    },
  };
}

/** With every server lazy and cached, the adapter does nothing at start, so it holds back no tool in search mode. */
function startsIdle(servers: Server[]): boolean {
  return servers.every(
    ({ enabled, scope, adapter }) =>
      !enabled ||
      scope === "extension" ||
      (adapter?.seen?.connectsAtStart === false && adapter.seen.cachedFor === filtersKey(adapter.entry)),
  );
}

export function readAdapterServers(run: PiStart, adapter: SeenAdapter): Map<string, Server> {
  const layers = adapterLayers(run.setup, adapter.files);
  const others = adapter.servers.flatMap(({ name, origin }) => (origin ? [name] : []));
  const names = new Set([...layers.flatMap(serverNamesIn), ...others]);
  const servers = [...names].map((name) => serverOf(run, adapter, layers, name));
  if (startsIdle(servers)) {
    for (const { adapter: entry } of servers) if (entry?.direct === "search") entry.direct = true;
  }
  return new Map(servers.map((server) => [server.name, server]));
}

export function isDirect(direct: Json | undefined, tool: string): boolean {
  return direct === true || (Array.isArray(direct) && direct.includes(tool));
}

/** The filter that keeps a tool from the model, with the entry of `excludeTools` that does. */
export function filterOf({ entry, selects }: AdapterEntry, tool: string): { key: string; text?: string } | undefined {
  const text = stringsIn(entry.excludeTools).find((one) => selects(one, tool));
  if (text !== undefined) return { key: "excludeTools", text };
  const { includeTools } = entry;
  const isLimited = Array.isArray(includeTools) && includeTools.length > 0;
  return isLimited && !stringsIn(includeTools).some((one) => selects(one, tool, true))
    ? { key: "includeTools" }
    : undefined;
}
