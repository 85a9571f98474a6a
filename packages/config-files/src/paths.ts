import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import type { FileId } from "@toolscope/resolver";

export type ConfigPaths = Record<FileId, string>;

export function expandHome(path: string, home = homedir()): string {
  return path.replace(/^~(?=$|[\\/])/, () => home);
}

export function defaultAgentDir(): string {
  return resolve(expandHome(process.env.PI_CODING_AGENT_DIR || join("~", ".pi", "agent")));
}

/** The only files that Toolscope edits. No caller supplies a path. */
export function configPaths(agentDir: string, project: string): ConfigPaths {
  return {
    "user-settings": join(agentDir, "settings.json"),
    "project-settings": join(project, ".pi", "settings.json"),
    "user-mcp": join(agentDir, "mcp.json"),
    "project-mcp": join(project, ".pi", "mcp.json"),
    "disable-tools": join(agentDir, "extensions", "pi-disable-tools", "config.json"),
    trust: join(agentDir, "trust.json"),
  };
}

/** Where Pi finds the installed companion by itself. */
export const companionDir = (agentDir: string): string => join(agentDir, "extensions", "toolscope");

/** Where each open Pi says how to reach it. */
export const liveDir = (agentDir: string): string => join(agentDir, "toolscope", "open");

/** The folders above one, nearest first, up to its repository's root. Their rules hold in it. */
export function foldersAbove(folder: string): string[] {
  const parent = dirname(folder);
  return parent === folder || existsSync(join(folder, ".git")) ? [] : [parent, ...foldersAbove(parent)];
}

export const projectCompanionDir = (project: string): string => companionDir(join(project, ".pi"));
