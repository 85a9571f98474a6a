// Asks pi-subagents for its agents, through the two actions of its tool that only read, and keeps it from starting any.

import fs, { existsSync, readFileSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { homedir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type AgentSession, type Extension, getAgentDir, type ToolDefinition } from "@earendil-works/pi-coding-agent";
import {
  type CatalogAgent,
  type CatalogChildren,
  getIn,
  type Json,
  parseObject,
  SUBAGENT_TOOL,
  stringsIn,
} from "@toolscope/resolver";
import { CEILING_SOURCE, subagentsRoot } from "../describe/pi-subagents.ts";
import { wrap } from "./wrap.ts";

type Ask = (parameters: object) => Promise<{ text: string; details: Json }>;

const textOf = (path: string): string => (existsSync(path) ? readFileSync(path, "utf8") : "");
const isExtensionPath = (entry: string): boolean => /[\\/]|\.[jt]s$/.test(entry);
const isBlockedByCompanion = (row: Json): boolean =>
  stringsIn(getIn(row, ["restrictionSources"])).includes(CEILING_SOURCE);

/** In the project's store, or in a `storeRoot` under a hash of the project's path. */
const SCHEDULE_FILE = /[\\/](subagents[\\/]schedules|[0-9a-f]{20})[\\/][^\\/]+[\\/]schedule\.json$/;

/** The package runs a schedule that is due as soon as a session starts, so this Pi finds none. */
export function hideSchedules(): void {
  wrap(fs, "existsSync", (_fs, original, path) => !SCHEDULE_FILE.test(String(path)) && original(path));
  syncBuiltinESMExports();
}

function asker(session: AgentSession, tool: ToolDefinition): Ask {
  return async (parameters) => {
    const context = session.extensionRunner.createContext() as Parameters<ToolDefinition["execute"]>[4];
    const { content, details } = await tool.execute("toolscope", parameters, undefined, undefined, context);
    return {
      text: content.map((part) => (part.type === "text" ? part.text : "")).join("\n"),
      details: details as Json,
    };
  };
}

/** The listing leaves out an agent's file and its launcher. */
async function fileOf(ask: Ask, agent: string): Promise<Pick<CatalogAgent, "place"> & { launcher?: string }> {
  const file = /^Path: (.+)$/m.exec((await ask({ action: "get", agent })).text)?.[1];
  if (!file || !existsSync(file)) return {};
  const [, frontmatter = ""] = textOf(file).split(/^---\s*$/m);
  const index = frontmatter.split("\n").findIndex((line) => line.startsWith("tools:"));
  return {
    place: { file, line: index < 0 ? undefined : index + 1 },
    launcher: /^launcher:\s*["']?([\w.-]+)/m.exec(frontmatter)?.[1],
  };
}

function hasLauncher(name: string): boolean {
  const config = parseObject(textOf(join(getAgentDir(), "extensions", "subagent", "config.json")));
  return getIn(config, ["runnerLaunchers", name]) !== undefined;
}

function runnerOf(row: Json, machine: string | undefined, launcher: string | undefined): CatalogAgent["runner"] {
  const field = (key: string): string => String(getIn(row, ["runner", key]));
  if (field("type") === "external-cli") return { kind: "command", name: field("command") };
  if (field("type") !== "pi") return { kind: "job", name: field("provider") };
  if (machine) return { kind: "machine", name: machine };
  return launcher ? { kind: "launcher", name: launcher } : undefined;
}

async function agentOf(ask: Ask, row: Json, listing: string[]): Promise<CatalogAgent> {
  const list = (...path: string[]): string[] => stringsIn(getIn(row, path));
  const name = String(getIn(row, ["name"]));
  const bundled = getIn(row, ["source"]) === "builtin";
  const { place, launcher } = bundled ? {} : await fileOf(ask, name);
  const machine = /; Machine: (\S+)/.exec(listing.find((line) => line.startsWith(`- ${name} (`)) ?? "")?.[1];
  const entries = list("tools", "names");
  const extensions = [list("extensions", "names"), list("extensions", "subagentOnly"), entries.filter(isExtensionPath)];
  return {
    name,
    bundled,
    place,
    tools: getIn(row, ["tools", "ambient"]) ? undefined : entries.filter((entry) => !isExtensionPath(entry)),
    excluded: list("tools", "excludeTools"),
    mcp: list("tools", "mcpDirectTools"),
    ownExtensions: extensions.flat().length > 0,
    runner: runnerOf(row, machine, launcher),
    unavailable:
      (getIn(row, ["executable"]) === false && !isBlockedByCompanion(row)) ||
      getIn(row, ["runner", "available"]) === false ||
      (launcher !== undefined && !hasLauncher(launcher)),
  };
}

async function listAgents(ask: Ask): Promise<Pick<CatalogChildren, "agents" | "blocked"> | undefined> {
  const { text, details } = await ask({ action: "list", capabilities: true });
  const rows = getIn(details, ["agentCapabilities", "agents"]);
  if (!Array.isArray(rows)) return undefined;
  const agents = await Promise.all(rows.map((row) => agentOf(ask, row, text.split("\n"))));
  return { agents, blocked: rows.some(isBlockedByCompanion) };
}

export async function childrenOf(
  session: AgentSession,
  extensions: Extension[],
  patienceMs: number,
): Promise<CatalogChildren | undefined> {
  const owner = extensions.find(({ tools, resolvedPath }) => tools.has(SUBAGENT_TOOL) && subagentsRoot(resolvedPath));
  const tool = owner?.tools.get(SUBAGENT_TOOL)?.definition;
  if (!owner || !tool) return undefined;
  // Where the package fails or stalls, its agents are reported as not known.
  const listing = listAgents(asker(session, tool)).catch(() => undefined);
  const listed = await Promise.race([listing, sleep(patienceMs, undefined, { ref: false })]);
  const folders = [
    join(getAgentDir(), "agents"),
    join(homedir(), ".agents"),
    join(process.cwd(), ".pi", "agents"),
    join(process.cwd(), ".agents"),
  ];
  return { owner: owner.path, blocked: false, folders, ...listed };
}
