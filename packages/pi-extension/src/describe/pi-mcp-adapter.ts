// pi-mcp-adapter lists each server's tools in `mcp-cache.json`. Nothing else says which server a tool of its belongs to.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { getAgentDir, type ToolInfo } from "@earendil-works/pi-coding-agent";
import {
  ADAPTER_GATEWAYS,
  adapterName,
  getIn,
  isAdapterSource,
  isRecord,
  type Json,
  type JsonObject,
  PREFIX_STYLES,
  parseObject,
  proxyName,
  resourceToolName,
  stringsIn,
} from "@toolscope/resolver";

export interface CachedTool {
  /** The server's own name for it. */
  tool: string;
  description: string;
  schema?: Json;
}

export const adapterCachePath = (): string => join(getAgentDir(), "mcp-cache.json");

/** The cache's entry for each server. */
export function readAdapterCache(): JsonObject {
  try {
    const path = adapterCachePath();
    const servers = getIn(parseObject(existsSync(path) ? readFileSync(path, "utf8") : ""), ["servers"]);
    return isRecord(servers) ? servers : {};
  } catch {
    return {};
  }
}

/** The tools of an entry that are meant for a model, and one for each resource. */
export function cachedTools(entry: Json | undefined): CachedTool[] {
  const list = (key: string): JsonObject[] => [getIn(entry, [key]) ?? []].flat().filter(isRecord);
  const tools = list("tools").filter(({ uiVisibility }) => !uiVisibility || stringsIn(uiVisibility).includes("model"));
  return [
    ...tools.map(({ name, description, inputSchema }) => ({
      tool: String(name),
      description: String(description ?? ""),
      schema: inputSchema,
    })),
    ...list("resources").map(({ name, description }) => ({
      tool: resourceToolName(String(name)),
      description: String(description ?? ""),
    })),
  ];
}

export const isAdapterTool = ({ sourceInfo }: ToolInfo): boolean => isAdapterSource(sourceInfo.path);

type Owners = Map<string, { server: string; description?: string }[]>;

/** Every name that a cached tool may have, with the likelier prefixes first. */
function ownersIn(cache: JsonObject): Owners {
  const servers = Object.keys(cache);
  const named = PREFIX_STYLES.flatMap((style) =>
    servers.flatMap((server) =>
      cachedTools(cache[server]).map(({ tool, description }) => ({
        name: adapterName(server, tool, style),
        server,
        description,
      })),
    ),
  );
  return Map.groupBy([...named, ...servers.map((server) => ({ name: proxyName(server), server }))], ({ name }) => name);
}

let owners: Owners = new Map();

/** The server of a tool that the adapter has registered with Pi. It caches a server's tools before it registers them. */
export function adapterServerOf(tool: ToolInfo): string | undefined {
  if (!isAdapterTool(tool) || ADAPTER_GATEWAYS.includes(tool.name)) return undefined;
  if (!owners.has(tool.name)) owners = ownersIn(readAdapterCache());
  const candidates = owners.get(tool.name) ?? [];
  return (candidates.find(({ description }) => description === tool.description) ?? candidates[0])?.server;
}
