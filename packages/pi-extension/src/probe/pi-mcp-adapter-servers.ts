// Asks pi-mcp-adapter about its servers, after the request has been captured.

import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { type AgentSession, type Extension, type ExtensionAPI, getAgentDir } from "@earendil-works/pi-coding-agent";
import { configPaths, manifestIn, readConfig, readSharedMcp, sharedMcpPaths } from "@toolscope/config-files";
import type { ProbeOptions } from "@toolscope/protocol";
import {
  ADAPTER,
  ADAPTER_FILES,
  type AdapterLayer,
  adapterLayers,
  type Catalog,
  type ConfigFile,
  definesServer,
  entryIn,
  filtersKey,
  getIn,
  isAdapterSource,
  type Json,
  type JsonObject,
  mergedEntry,
  parseConfig,
  type Scope,
  type SeenAdapter,
  type SeenAdapterServer,
  sameJson,
  splitList,
  toolKeysOf,
  trustsFolder,
} from "@toolscope/resolver";
import { adapterCachePath, isAdapterTool, readAdapterCache } from "../describe/pi-mcp-adapter.ts";
import { approvalFlag, textOf, trustFacts } from "../describe/trust-facts.ts";
import { withAdapterTools } from "./pi-mcp-adapter-tools.ts";

/** The functions of the package's `config` and `metadata-cache` exports that are used. */
interface Exports {
  loadMcpConfig: (file: string | undefined, cwd: string) => { mcpServers: Record<string, JsonObject> };
  getConfigDiscoveryPaths: (file: string | undefined, cwd: string) => { path: string }[];
  isServerCacheValid: (entry: Json, definition: JsonObject) => boolean;
}

async function exportsOf({ resolvedPath }: Extension): Promise<Exports> {
  const folder = dirname(resolvedPath);
  const load = (name: string): Promise<object> => {
    const file = getIn(manifestIn(folder), ["exports", name, "import"]);
    return import(pathToFileURL(join(folder, String(file))).href);
  };
  return { ...(await load("./config")), ...(await load("./metadata-cache")) } as Exports;
}

function filesRead(paths: string[], cwd: string): { files: SeenAdapter["files"]; layers: AdapterLayer[] } {
  const own = configPaths(getAgentDir(), cwd);
  const shared = new Map(sharedMcpPaths(homedir(), cwd));
  const usual = ADAPTER_FILES.map((one) => (one.shared ? shared.get(one.shared) : own[`${one.scope}-mcp`]));
  // The user's own file, or the one that takes its place, is the last that is not a project's.
  const lastOfUser = paths.findIndex((path) => !usual.slice(0, 3).includes(path));
  const files = paths.map((path, index): SeenAdapter["files"][number] =>
    usual.includes(path)
      ? usual.indexOf(path)
      : { scope: index > lastOfUser ? "project" : "user", file: readConfig("user-mcp", path).file },
  );
  // A draft's new file has a text here, and nothing else of a file.
  const read = (scope: Scope): ConfigFile =>
    parseConfig(`${scope}-mcp`, own[`${scope}-mcp`], textOf(own[`${scope}-mcp`]) ?? undefined);
  const setup = {
    files: { "user-mcp": read("user"), "project-mcp": read("project") },
    sharedMcp: readSharedMcp(homedir(), cwd),
  };
  return { files, layers: adapterLayers(setup, files) };
}

/** What a server's entry has that the files do not explain. Only its tool keys leave. */
function beyondFiles(
  layers: AdapterLayer[],
  name: string,
  definition: JsonObject | undefined,
): Pick<SeenAdapterServer, "origin" | "imported" | "overridden"> {
  if (!definition) return { origin: "extension", imported: {} };
  const inFiles = mergedEntry(layers, name);
  const keys = Object.entries(toolKeysOf(definition));
  const isImported =
    Boolean(definition.command ?? definition.url ?? definition.socket) &&
    !layers.some((layer) => definesServer(entryIn(layer, name)));
  return {
    origin: isImported ? "import" : undefined,
    imported: Object.fromEntries(keys.filter(([key]) => !(key in inFiles))),
    overridden: keys.some(([key, value]) => key in inFiles && !sameJson(inFiles[key], value)) || undefined,
  };
}

const STATES: Record<string, SeenAdapterServer["state"]> = {
  connected: "connected",
  failed: "failed",
  "needs-auth": "needs-sign-in",
  disabled: "disabled",
};

/** Gives the catalog with the adapter's servers and their tools. Without the adapter, or its exports, it stays as it is. */
export type AdapterSurvey = (session: AgentSession, extensions: Extension[]) => Promise<(catalog: Catalog) => Catalog>;

/** To be called before the adapter loads. */
export function watchAdapter(pi: ExtensionAPI, { patienceMs, scratch }: ProbeOptions): AdapterSurvey {
  let statuses = new Map<string, string>();
  pi.events.on(`${ADAPTER}/status/v1`, (data) => {
    const { servers } = data as { servers: { name: string; status: string }[] };
    statuses = new Map(servers.map(({ name, status }) => [name, status]));
  });
  let hadCache = true;
  // Not at once, or the cache would be followed for a Pi that has no adapter.
  pi.on("session_start", () => {
    if (pi.getAllTools().some(isAdapterTool)) hadCache = existsSync(adapterCachePath());
  });

  const survey = async (session: AgentSession, extension: Extension): Promise<(catalog: Catalog) => Catalog> => {
    const api = await exportsOf(extension);
    const cwd = process.cwd();
    const flag = session.extensionRunner.getFlagValues().get("mcp-config");
    const named = typeof flag === "string" ? flag : undefined;
    const definitions = new Map(Object.entries(api.loadMcpConfig(named, cwd).mcpServers));
    const paths = api.getConfigDiscoveryPaths(named, cwd).map(({ path }) => path);
    const { files, layers } = filesRead(paths, cwd);
    const [statusesBefore, cacheBefore] = [statuses, readAdapterCache()];

    // Pi asks for no trust over a `.mcp.json`, so looking starts none of an untrusted folder's servers by itself.
    const isTrusted = trustsFolder(cwd, trustFacts(configPaths(getAgentDir(), cwd), approvalFlag()));
    const users = api.loadMcpConfig(named, scratch).mcpServers;
    const mayStart = (name: string): boolean => isTrusted || sameJson(definitions.get(name), getIn(users, [name]));

    // A lazy server is started too, since the cache may be behind what it offers.
    const context = Object.create(session.extensionRunner.createCommandContext(), { hasUI: { value: false } });
    const run = async (words: string): Promise<void> => extension.commands.get("mcp")?.handler(words, context);
    const connectAll = async (): Promise<void> => {
      await run("tools");
      const idle = [...statuses].filter(([name, status]) => !STATES[status] && mayStart(name));
      await Promise.allSettled(idle.map(([name]) => run(`reconnect ${name}`)));
    };
    await Promise.race([connectAll(), sleep(patienceMs, undefined, { ref: false })]);

    const servers = [...new Set([...definitions.keys(), ...statuses.keys()])].map((name): SeenAdapterServer => {
      const definition = definitions.get(name);
      const cached = getIn(cacheBefore, [name]);
      const status = statusesBefore.get(name);
      const isValid = cached !== undefined && definition !== undefined && api.isServerCacheValid(cached, definition);
      return {
        name,
        state: STATES[statuses.get(name) ?? ""] ?? (mayStart(name) ? "connecting" : "untrusted"),
        ...beyondFiles(layers, name, definition),
        connectsAtStart: !hadCache || definition?.lifecycle === "eager" || definition?.lifecycle === "keep-alive",
        cachedFor:
          status === "connected" || (isValid && status !== "failed") ? filtersKey(definition ?? {}) : undefined,
      };
    });
    const override = process.env.MCP_DIRECT_TOOLS;
    const directOverride = override === undefined ? undefined : splitList(override);
    const adapter = { extension: extension.path, files, directOverride, servers };
    return (catalog) => withAdapterTools(catalog, adapter, layers);
  };

  return async (session, extensions) => {
    const extension = extensions.find(({ path, commands }) => isAdapterSource(path) && commands.has("mcp"));
    return (await (extension && survey(session, extension).catch(() => undefined))) ?? ((catalog) => catalog);
  };
}
