// Which registration of each name Pi uses, and with what exposure.

import {
  BUILTIN,
  BUILTIN_MCP,
  BUILTIN_TOOLS,
  type CatalogExtension,
  type CatalogTool,
  extensionLabel,
  GATEWAYS,
  placeholderTool,
  RESOURCE_TOOLS,
} from "../model/catalog.ts";
import { ADAPTER } from "../model/pi-mcp-adapter.ts";
import { loadFailures, whyBuiltinNotLoaded, whyNotLoaded } from "./loading.ts";
import { exposureOf, type McpConfig } from "./mcp-servers.ts";
import { adapterRegisters, adapterServerName } from "./pi-mcp-adapter.ts";
import { type PiStart, type Step, stepOf } from "./pi-start.ts";
import type { Registration, Registry } from "./registration.ts";
import type { Server } from "./server.ts";

export const isDeclarable = (exposure: string): boolean => exposure === "direct" || exposure === "model-only";

export function activatesItself({ tool, exposure, absent }: Registration): boolean {
  return !absent && tool.owner !== BUILTIN && tool.defaultActive && isDeclarable(exposure);
}

/** The servers that the three resource tools reach. */
export function resourceServers(mcp: McpConfig): Server[] {
  return [...mcp.servers.values()].filter(
    (server) => server.enabled && server.seen?.resources && server.exposure !== "hidden",
  );
}

/** The catalog's tools, and those that Pi is known to have although it has not described them. */
function everyTool({ catalog, features }: PiStart, mcp: McpConfig): CatalogTool[] {
  const own = (name: string, owner: string): CatalogTool | undefined =>
    catalog.tools.find((tool) => tool.owner === owner && tool.name === name);
  const builtins = BUILTIN_TOOLS.filter((name) => name !== "powershell" || features.powershell);
  const gateways = Object.entries(GATEWAYS).filter(([name, owner]) => features.mcp && !own(name, owner));
  const resources = RESOURCE_TOOLS.filter((name) => resourceServers(mcp).length > 0 && !own(name, BUILTIN_MCP));
  return [
    ...builtins.map((name) => own(name, BUILTIN) ?? placeholderTool(name, BUILTIN)),
    ...catalog.tools.filter((tool) => tool.owner !== BUILTIN || !BUILTIN_TOOLS.includes(tool.name)),
    ...gateways.map(([name, owner]) => ({ ...placeholderTool(name, owner, "model-only"), reaches: true })),
    ...resources.map((name) => placeholderTool(name, BUILTIN_MCP)),
  ];
}

function mcpRegistration(run: PiStart, mcp: McpConfig, tool: CatalogTool, order: number): Registration | undefined {
  if (!tool.mcp) {
    const offered = resourceServers(mcp).map((server) => server.exposure);
    const exposure =
      (["direct", "codemode", "deferred"] as const).find((widest) => offered.includes(widest)) ?? "hidden";
    return { tool, configured: exposure, exposure, rivals: [], order };
  }
  const server = mcp.servers.get(tool.mcp.server);
  if (!server) return undefined;
  const configured = exposureOf(server, tool.mcp.tool).exposure;
  const demoted = configured === "direct" && tool.undeclarable && run.features.demotion;
  const exposure = demoted ? "codemode" : configured === "codemode" ? "deferred" : configured;
  const absent = server.enabled
    ? undefined
    : stepOf("mcp", "off", `The server \`${server.name}\` has \`"enabled": false\`.`, server.placeOf("enabled"));
  return { tool, server, configured, exposure, absent, rivals: [], order };
}

export function buildRegistry(run: PiStart, mcp: McpConfig): Registry {
  const extensions = new Map(run.catalog.extensions.map((extension) => [extension.path, extension]));
  const unloaded = new Map<string, Step | undefined>([[BUILTIN, undefined]]);
  const whyUnloaded = (owner: string): Step | undefined => {
    if (!unloaded.has(owner)) {
      const extension = extensions.get(owner);
      unloaded.set(owner, extension ? whyNotLoaded(run, extension) : whyBuiltinNotLoaded(run, owner));
    }
    return unloaded.get(owner);
  };

  const registry: Registry = new Map();
  for (const [order, listed] of everyTool(run, mcp).entries()) {
    // Before exposures, every extension's tool was declared.
    const tool = run.features.exposures ? listed : { ...listed, exposure: "direct", defaultActive: true };
    const { name, owner, exposure } = tool;
    if (adapterServerName(tool) !== undefined && !adapterRegisters(run, mcp.servers, tool)) continue;
    const next =
      owner === BUILTIN_MCP
        ? mcpRegistration(run, mcp, tool, order)
        : {
            tool,
            extension: extensions.get(owner),
            configured: exposure,
            exposure,
            absent: undefined,
            rivals: [],
            order,
          };
    if (!next) continue;
    next.absent = whyUnloaded(owner) ?? next.absent;
    // The first extension to register a name wins, over later ones and over the built-in tool.
    const held = registry.get(name);
    if (!held) registry.set(name, next);
    else if (!next.absent && (held.absent || held.tool.owner === BUILTIN)) {
      if (held.absent) registry.delete(name);
      registry.set(name, { ...next, rivals: held.absent ? [] : [BUILTIN] });
    } else if (!next.absent) held.rivals.push(owner);
  }
  for (const { clash } of loadFailures(run)) {
    const registration = clash && registry.get(clash.name);
    if (registration) registration.clashes = true;
  }
  return registry;
}

/** The extensions whose own tool of this name Pi does not use. */
export function rivalExtensions({ catalog }: PiStart, { rivals }: Registration): CatalogExtension[] {
  return rivals.flatMap((owner) => catalog.extensions.find(({ path }) => path === owner) ?? []);
}

export const COMPANION = "toolscope";

export const carrierOf = ({ tool }: Registration): string | undefined =>
  adapterServerName(tool) === undefined ? undefined : ADAPTER;

export function sourceOf({ tool, extension }: Registration): string {
  if (adapterServerName(tool) !== undefined) return `mcp:${adapterServerName(tool)}`;
  if (extension) return extensionLabel(extension);
  if (tool.owner === BUILTIN_MCP) return tool.mcp ? `mcp:${tool.mcp.server}` : "mcp";
  return tool.owner === COMPANION ? COMPANION : "builtin";
}
