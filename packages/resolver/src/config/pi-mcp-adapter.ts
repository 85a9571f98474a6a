// How pi-mcp-adapter reads its files: with comments and trailing commas, and key by key, the last file winning.

import { getIn, isRecord, type JsonObject, type Path } from "../model/json.ts";
import { ADAPTER_FILES, type SeenAdapter } from "../model/pi-mcp-adapter.ts";
import { type ConfigFile, type FileId, NO_CONTENTS, type Scope, type Setup } from "../model/setup.ts";
import { SERVER_KEYS } from "./shape.ts";

export const ADAPTER_KEYS = ["disabled", "includeTools", "excludeTools", "directTools"];

export interface AdapterLayer {
  scope: Scope;
  /** Set for Pi's own two files, the only ones that are edited. */
  id?: FileId;
  file: ConfigFile;
}

/** A file that has comments takes an edit to the adapter's keys with no repair, and keeps them. */
export function takesEdit({ fault }: ConfigFile, { file, path }: { file: FileId; path: Path }): boolean {
  return !fault || (fault.repaired !== undefined && file.endsWith("mcp") && ADAPTER_KEYS.includes(path[2] ?? ""));
}

/** Why the adapter skips a file that is there, if it does. */
export function whyAdapterSkips({ fault, bom, data }: ConfigFile): string | undefined {
  if (bom) return "it starts with a byte order mark";
  if (fault && !fault.repaired) return fault.message;
  return (fault?.repaired?.data ?? data).settings === null ? "`settings` must be an object" : undefined;
}

function asAdapterReads(file: ConfigFile): ConfigFile {
  if (whyAdapterSkips(file)) return { ...file, ...NO_CONTENTS };
  return file.fault?.repaired ? { ...file, ...file.fault.repaired, lines: file.fault.linesAsWritten ?? {} } : file;
}

/** The files that the adapter reads, in order. It reads a project's whether or not Pi trusts it. */
export function adapterLayers(
  setup: Pick<Setup, "sharedMcp"> & { files: Pick<Setup["files"], `${Scope}-mcp`> },
  files: SeenAdapter["files"],
): AdapterLayer[] {
  return files.flatMap((entry): AdapterLayer[] => {
    if (typeof entry !== "number") return [{ scope: entry.scope, file: asAdapterReads(entry.file) }];
    const { scope = "user", shared } = ADAPTER_FILES[entry] ?? {};
    if (!shared) return [{ scope, id: `${scope}-mcp`, file: asAdapterReads(setup.files[`${scope}-mcp`]) }];
    const file = setup.sharedMcp?.[shared];
    return file ? [{ scope, file: asAdapterReads(file) }] : [];
  });
}

/** The key that holds a file's servers. The older spelling counts only where the newer is missing. */
export function serversKey({ data }: Pick<ConfigFile, "data">): string {
  return !data.mcpServers && data["mcp-servers"] ? "mcp-servers" : "mcpServers";
}

export function entryIn({ file }: AdapterLayer, server: string): JsonObject | undefined {
  const entry = getIn(file.data, [serversKey(file), server]);
  return isRecord(entry) ? entry : undefined;
}

export function serverNamesIn({ file }: AdapterLayer): string[] {
  const servers = file.data[serversKey(file)];
  return Object.keys(isRecord(servers) ? servers : {});
}

/** Whether an entry says more than the tool keys that an override has. */
export function definesServer(entry: JsonObject | undefined): boolean {
  const connection = entry?.connection;
  return isRecord(connection) && (connection.kind !== "override" || connection.privateKeys === true);
}

export function toolKeysOf(entry: JsonObject): JsonObject {
  return Object.fromEntries(Object.entries(entry).filter(([key]) => Object.hasOwn(SERVER_KEYS, key)));
}

export function mergedEntry(layers: AdapterLayer[], server: string, beneath: JsonObject = {}): JsonObject {
  return Object.assign({}, beneath, ...layers.map((layer) => toolKeysOf(entryIn(layer, server) ?? {})));
}

export function mergedSettings(layers: AdapterLayer[]): JsonObject {
  return Object.assign({}, ...layers.map(({ file }) => file.data.settings));
}
