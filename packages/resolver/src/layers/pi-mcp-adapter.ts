// What pi-mcp-adapter makes of each server's tools. It registers the direct ones with Pi. Its gateways reach those
// and the others alike, so Pi's flags and lists can undeclare a tool of a server, but never turn it off.

import { BUILTIN_MCP, BUILTIN_TOOLS, type CatalogTool } from "../model/catalog.ts";
import { stringsIn } from "../model/json.ts";
import { ADAPTER, ADAPTER_GATEWAYS, filtersKey, proxyName } from "../model/pi-mcp-adapter.ts";
import type { Place } from "../model/setup.ts";
import { filterOf, isDirect } from "./pi-mcp-adapter-servers.ts";
import { type PiStart, record, type Step, stepOf } from "./pi-start.ts";
import type { Registration, Registry } from "./registration.ts";
import type { AdapterEntry, Server } from "./server.ts";

/** The exposure of a tool that Pi does not have, and that only the adapter's gateways call. */
export const PROXIED = "proxied";

/** The server of a tool of the adapter's, or of a server's own gateway. */
export function adapterServerName({ owner, mcp, proxyFor }: CatalogTool): string | undefined {
  return owner === BUILTIN_MCP ? undefined : (mcp?.server ?? proxyFor);
}

function whyLeftOut(server: Server, adapter: AdapterEntry, { mcp }: CatalogTool): Step | undefined {
  if (!server.enabled)
    return stepOf("mcp", "off", `The server \`${server.name}\` has \`"disabled": true\`.`, server.placeOf("disabled"));
  const filter = mcp && filterOf(adapter, mcp.tool);
  if (!filter) return undefined;
  const text = filter.text === undefined ? "leaves it out" : `says \`${filter.text}\``;
  return stepOf("mcp", "off", `\`${filter.key}\` ${text}.`, server.placeOf(filter.key));
}

/** A server has a gateway of its own only while none of its tools is registered. */
function hasProxy({ direct, settings }: AdapterEntry, isOverridden: boolean): boolean {
  if (settings.namespaceProxyTools === false || direct === true || direct === "search") return false;
  return isOverridden || !Array.isArray(direct) || direct.length === 0;
}

function isKnownAtStart({ seen, entry }: AdapterEntry): boolean {
  return Boolean(seen?.connectsAtStart && seen.state !== "failed") || seen?.cachedFor === filtersKey(entry);
}

/** Whether the adapter registers a tool with Pi before the first request. */
export function adapterRegisters(run: PiStart, servers: Map<string, Server>, tool: CatalogTool): boolean {
  const server = servers.get(adapterServerName(tool) ?? "");
  const adapter = server?.adapter;
  if (!server || !adapter || whyLeftOut(server, adapter, tool)) return false;
  if (tool.mcp) return isDirect(adapter.direct, tool.mcp.tool) && !BUILTIN_TOOLS.includes(tool.name);
  return hasProxy(adapter, run.catalog.adapter?.directOverride !== undefined) && isKnownAtStart(adapter);
}

function directCause(run: PiStart, server: Server, verb: string): [string, Place?] {
  if (run.catalog.adapter?.directOverride) return [`\`MCP_DIRECT_TOOLS\` ${verb}`];
  const { direct, entry, settings } = server.adapter ?? {};
  if ((entry?.directTools ?? settings?.directTools) === "search") {
    const idle = direct === true ? ", which holds nothing back while every server is lazy and cached" : "";
    return [`\`directTools\` is "search"${idle}`, server.exposurePlace];
  }
  if (direct === undefined) return [`The server \`${server.name}\` has no \`directTools\``, server.exposurePlace];
  return [`\`directTools\` ${verb}`, server.exposurePlace];
}

/** Adds the tools that Pi does not have, once Pi's own layers are done with those that it has. */
export function addAdapterTools(run: PiStart, registry: Registry, servers: Map<string, Server>): void {
  const extension = run.catalog.extensions.find(({ path }) => path === run.catalog.adapter?.extension);
  for (const tool of extension ? run.catalog.tools : []) {
    const server = servers.get(adapterServerName(tool) ?? "");
    const adapter = server?.adapter;
    if (!server || !adapter) continue;
    const held = registry.get(tool.name);
    if (held && (held.tool.owner !== tool.owner || adapterServerName(held.tool) !== server.name)) {
      if (tool.mcp && !whyLeftOut(server, adapter, tool)) adapter.shadowed = tool.name;
    } else if (held) {
      if (!tool.mcp) continue;
      // The flags keep it out of Pi's registry, and not out of the adapter's.
      registry.set(tool.name, { ...held, server, ...(held.absent && { absent: undefined, exposure: PROXIED }) });
      const [text, place] = directCause(run, server, "selects it");
      if (run.active.has(tool.name)) record(run, tool.name, stepOf("mcp", "on", `${text}.`, place));
    } else if (tool.mcp || hasProxy(adapter, run.catalog.adapter?.directOverride !== undefined)) {
      const absent = whyLeftOut(server, adapter, tool);
      const exposures = { configured: PROXIED, exposure: PROXIED };
      const own = tool.mcp && server;
      registry.set(tool.name, { tool, extension, server: own, ...exposures, absent, rivals: [], order: registry.size });
      if (absent) record(run, tool.name, absent);
    }
  }
}

/** The adapter's gateway through which the model reaches an undeclared tool. It records the cause either way. */
export function reachThroughAdapter(
  run: PiStart,
  registry: Registry,
  { tool, server, absent, configured }: Registration,
  isOpen: (name: string) => boolean,
): string | undefined {
  const serverName = adapterServerName(tool);
  if (serverName === undefined || absent || (!server && configured !== PROXIED)) return undefined;
  const candidates = server ? [...ADAPTER_GATEWAYS, proxyName(serverName)] : ADAPTER_GATEWAYS;
  const gateway = candidates.find((name) => registry.get(name)?.tool.owner === tool.owner && isOpen(name));
  const effect = gateway ? "on-demand" : "off";
  const last = run.steps.get(tool.name)?.findLast((step) => step.effect !== "none");
  if (!server) {
    const text = `\`${ADAPTER}\` declares it only once it has connected to the server, since its cache is out of date.`;
    record(run, tool.name, stepOf("mcp", effect, text));
  } else if (configured === PROXIED && last?.layer !== "runtime") {
    const [text, place] = directCause(run, server, "leaves it out");
    const ending = gateway ? `and \`${gateway}\` can call it` : `and none of the gateways of \`${ADAPTER}\` is on`;
    record(run, tool.name, stepOf("mcp", effect, `${text}, ${ending}.`, place));
  } else if (gateway) {
    const layer = last?.layer === "runtime" ? "runtime" : "mcp";
    record(run, tool.name, stepOf(layer, effect, `\`${gateway}\` can call it all the same.`));
  }
  return gateway;
}

/** Why a server may offer tools that are not listed, beside a failure to connect. */
export function adapterDoubt({ seen, shadowed, entry, tools, selects }: AdapterEntry): string | undefined {
  for (const one of [...stringsIn(entry.includeTools), ...stringsIn(entry.excludeTools)]) {
    const tool = tools.find((name) => !selects(one, name) && selects(one, name, true));
    if (tool) return `\`${one}\` is an older spelling of \`${tool}\`, which the adapter honours only at some starts.`;
  }
  if (seen?.state === "untrusted")
    return "It is this folder's, so it is not started until you run `/trust` in Pi here.";
  if (seen?.overridden) return "An imported file overrides its tool keys, and Toolscope does not read that file.";
  return (
    shadowed &&
    `Its \`${shadowed}\` has the name of another tool, so it is not listed. Give the server a \`toolPrefix\`.`
  );
}
