// Describes every tool of pi-mcp-adapter's servers, and not only those that it has registered with Pi.

import {
  ADAPTER_GATEWAYS,
  type AdapterLayer,
  adapterName,
  type Catalog,
  type CatalogTool,
  getIn,
  isRecord,
  type Json,
  type JsonObject,
  mergedEntry,
  mergedSettings,
  proxyName,
  type SeenAdapter,
} from "@toolscope/resolver";
import type { Described } from "../describe/describe-tool.ts";
import { describeTool } from "../describe/describe-tool.ts";
import { cachedTools, readAdapterCache } from "../describe/pi-mcp-adapter.ts";

/** What declaring a tool would send, near enough to give its cost. */
function asDeclared(name: string, owner: string, description: string, schema: Json | undefined): CatalogTool {
  const { $schema, additionalProperties, ...parameters } = isRecord(schema)
    ? schema
    : ({ type: "object", properties: {} } as JsonObject);
  const definition = { name, description, parameters, promptSnippet: description.slice(0, 100) };
  return describeTool(definition as unknown as Described, owner);
}

const PROXY_SCHEMA = { type: "object", properties: { tool: { type: "string" }, args: { type: "object" } } };
/** The adapter shortens a longer name in a way of its own. */
const LONGEST_PROXY = 64;

export function withAdapterTools(catalog: Catalog, adapter: SeenAdapter, layers: AdapterLayer[]): Catalog {
  const owner = adapter.extension;
  const cache = readAdapterCache();
  const settings = mergedSettings(layers);
  const registered = new Map(catalog.tools.flatMap((tool) => (tool.owner === owner ? [[tool.name, tool]] : [])));
  const searched = new Set<string>();
  const described = adapter.servers.flatMap(({ name: server, imported }): CatalogTool[] => {
    const entry = mergedEntry(layers, server, imported);
    const cached = getIn(cache, [server]);
    const offered = entry.exposeResources === false ? { tools: getIn(cached, ["tools"]) ?? [] } : cached;
    const tools = cachedTools(offered).map(({ tool, description, schema }): CatalogTool => {
      const name = adapterName(server, tool, entry.toolPrefix ?? settings.toolPrefix);
      if ((entry.directTools ?? settings.directTools) === "search") searched.add(name);
      const own = ADAPTER_GATEWAYS.includes(name) ? undefined : registered.get(name);
      return { ...(own ?? asDeclared(name, owner, description, schema)), mcp: { server, tool } };
    });
    const name = proxyName(server);
    if (tools.length === 0 || name.length > LONGEST_PROXY) return tools;
    const proxy =
      registered.get(name) ?? asDeclared(name, owner, `Calls a tool of the server ${server}.`, PROXY_SCHEMA);
    return [...tools, { ...proxy, tooLate: undefined, proxyFor: server }];
  });

  const byName = Map.groupBy(described, ({ name }) => name);
  const inPlace = catalog.tools.map((tool) =>
    tool.owner === owner && !ADAPTER_GATEWAYS.includes(tool.name) ? (byName.get(tool.name)?.[0] ?? tool) : tool,
  );
  // The rules know that a tool in search mode is held inactive, so that is not replayed once the mode changes.
  const changes = catalog.changes.map((change) =>
    change.extension === owner ? { ...change, removed: change.removed.filter((name) => !searched.has(name)) } : change,
  );
  return { ...catalog, adapter, changes, tools: [...new Set([...inPlace, ...described])] };
}
