// pi-mcp-adapter reads more of a project's files than Pi does.

import { adapterLayers, definesServer, entryIn } from "../config/pi-mcp-adapter.ts";
import { ADAPTER_FILES } from "../model/pi-mcp-adapter.ts";
import type { Input } from "./input.ts";

/** `bare` is `given` without Pi's own project files. The servers that only the project has stay, if `kept` names them. */
export function withoutAdapterProject(given: Input, bare: Input, kept: string[]): Input {
  const { adapter } = given.catalog;
  if (!adapter) return bare;
  const layers = adapterLayers(given.setup, adapter.files);
  const isUsers = (name: string): boolean =>
    adapter.servers.some((server) => server.name === name && server.origin) ||
    layers.some((layer) => layer.scope === "user" && definesServer(entryIn(layer, name)));
  const onlyHere = kept.filter((name) => !isUsers(name));
  const reduced = layers
    .filter(({ scope }) => scope === "project")
    .map((layer) => {
      const entries = onlyHere.flatMap((name) => (entryIn(layer, name) ? [[name, entryIn(layer, name)]] : []));
      const file = { ...layer.file, fault: undefined, data: { mcpServers: Object.fromEntries(entries) } };
      return { scope: layer.scope, file };
    });
  const users = adapter.files.filter(
    (entry) => (typeof entry === "number" ? ADAPTER_FILES[entry] : entry)?.scope === "user",
  );
  return { ...bare, catalog: { ...bare.catalog, adapter: { ...adapter, files: [...users, ...reduced] } } };
}
