// The servers that `mcp.json` and extensions configure.

import type { Connection } from "../config/mcp-connection.ts";
import { getIn, isRecord, type Json, type JsonObject } from "../model/json.ts";
import { entryFinder } from "../model/patterns.ts";
import { adapterName } from "../model/pi-mcp-adapter.ts";
import { type ConfigFile, placeOf, SCOPES, type Scope } from "../model/setup.ts";
import { whyNotLoaded } from "./loading.ts";
import { adapterInCharge, readAdapterServers } from "./pi-mcp-adapter-servers.ts";
import type { PiStart } from "./pi-start.ts";
import type { McpExposure, Server } from "./server.ts";

export interface McpConfig {
  servers: Map<string, Server>;
  autoCodemode: boolean;
  /** Entries that Pi skips. */
  skipped: { scope: Scope; name: string; reason: string }[];
}

const EXPOSURES = new Map<Json | undefined, McpExposure>([
  ["codemode", "codemode"],
  ["codemode-deferred", "codemode"],
  ["deferred", "deferred"],
  ["direct", "direct"],
  ["hidden", "hidden"],
]);

const OVERRIDE_KEYS = ["connection", "enabled", "exposure", "toolExposure"];

const namespaceOf = (name: string): string => name.replaceAll("-", "_");

/** How the names of a server's tools begin. */
export const toolPrefixOf = (server: string): string => `mcp__${namespaceOf(server)}__`;

/** The same, whoever runs the server. */
export function namePrefixOf({ name, adapter }: Pick<Server, "name" | "adapter">): string {
  return adapter ? adapterName(name, "", adapter.style) : toolPrefixOf(name);
}

function settingsFault({ enabled, exposure, toolExposure }: JsonObject): string | undefined {
  const choices = "`codemode`, `deferred`, `direct` or `hidden`";
  if (enabled !== undefined && typeof enabled !== "boolean") return "`enabled` must be true or false";
  if (exposure !== undefined && !EXPOSURES.has(exposure)) return `\`exposure\` must be ${choices}`;
  if (toolExposure === undefined) return undefined;
  const valid = isRecord(toolExposure) && Object.values(toolExposure).every((value) => EXPOSURES.has(value));
  return valid ? undefined : `\`toolExposure\` must map each tool to ${choices}`;
}

function serverOf(name: string, scope: Server["scope"], entry: JsonObject, place: Server["placeOf"]): Server {
  const toolExposure = Object.entries(isRecord(entry.toolExposure) ? entry.toolExposure : {}).map(
    ([key, value]): Server["toolExposure"][number] => [key, EXPOSURES.get(value) ?? "codemode"],
  );
  const exposure = EXPOSURES.get(entry.exposure) ?? "codemode";
  const findEntry = entryFinder(toolExposure.map(([key]) => key));
  const exposurePlace = place("exposure");
  return {
    name,
    scope,
    enabled: entry.enabled !== false,
    exposure,
    exposurePlace,
    toolExposure,
    isMapReplaced: place("toolExposure").file !== place().file,
    findEntry,
    placeOf: place,
  };
}

export function serverEntries(file: ConfigFile): [string, JsonObject][] {
  const servers = file.data.mcpServers;
  return Object.entries(isRecord(servers) ? servers : {}).map(([name, entry]) => [name, isRecord(entry) ? entry : {}]);
}

/** An entry that a draft creates has no connection, like any override. */
export const connectionIn = (entry: JsonObject): Connection => (entry.connection as Connection) ?? { kind: "override" };

/** The server that an entry makes, or why Pi skips the entry. */
function readEntry(
  run: PiStart,
  servers: Map<string, Server>,
  scope: Scope,
  name: string,
  entry: JsonObject,
): Server | string {
  const place: Server["placeOf"] = (...path) => placeOf(run.files[`${scope}-mcp`], ["mcpServers", name, ...path]);
  const connection = connectionIn(entry);
  if (connection.kind === "override") {
    const base = servers.get(name);
    const inherited = getIn(run.files["user-mcp"].data, ["mcpServers", name]);
    if (scope === "user") return "it needs a `command` or a `url`";
    if (!run.features.mcpOverrides) return `Pi ${run.version} has no project overrides`;
    if (!base || !isRecord(inherited)) return "it has no `command` or `url`, and you have no such server to override";
    if (connection.privateKeys || Object.keys(entry).some((key) => !OVERRIDE_KEYS.includes(key))) {
      return "an override can set only `enabled`, `exposure` and `toolExposure`";
    }
    const merged = { ...inherited, ...entry };
    const either: Server["placeOf"] = (key = "", ...rest) => (key in entry ? place : base.placeOf)(key, ...rest);
    return settingsFault(merged) ?? serverOf(name, "user", merged, either);
  }
  const twin = [...servers.keys()].find((other) => other !== name && namespaceOf(other) === namespaceOf(name));
  if (!/^[\w-]+$/.test(name)) return "a name can have only letters, digits, `_` and `-`";
  if (twin) return `its name differs from \`${twin}\` only in \`-\` and \`_\``;
  if (scope === "project" && connection.providerAuth) return "`auth` is allowed only in your user `mcp.json`";
  return connection.fault ?? settingsFault(entry) ?? serverOf(name, scope, entry, place);
}

export function readMcpConfig(run: PiStart): McpConfig {
  const adapter = adapterInCharge(run);
  if (adapter) return { servers: readAdapterServers(run, adapter), autoCodemode: false, skipped: [] };
  const config: McpConfig = { servers: new Map(), autoCodemode: true, skipped: [] };
  for (const scope of SCOPES) {
    const file = run.files[`${scope}-mcp`];
    if (file.data.mcpServers === null) continue;
    if (typeof file.data.autoEnableCodemode === "boolean") config.autoCodemode = file.data.autoEnableCodemode;
    for (const [name, entry] of serverEntries(file)) {
      const server = readEntry(run, config.servers, scope, name, entry);
      if (typeof server === "string") config.skipped.push({ scope, name, reason: server });
      else config.servers.set(name, server);
    }
  }
  const taken = new Set([...config.servers.keys()].map(namespaceOf));
  for (const seen of run.catalog.servers) {
    const { name, registered } = seen;
    const extension = run.catalog.extensions.find(({ path }) => path === registered?.extension);
    if (registered && extension && !taken.has(namespaceOf(name)) && !whyNotLoaded(run, extension)) {
      config.servers.set(
        name,
        serverOf(name, "extension", registered.config, () => ({ file: extension.path })),
      );
    }
    const server = config.servers.get(name);
    if (server) server.seen = seen;
  }
  return config;
}

export function exposureOf(server: Server, tool: string): { exposure: McpExposure; key?: string } {
  const entry = server.toolExposure.length > 0 ? server.toolExposure[server.findEntry(tool)] : undefined;
  return entry ? { key: entry[0], exposure: entry[1] } : { exposure: server.exposure };
}
