import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import {
  type ConfigPaths,
  configPaths,
  foldersAbove,
  type ReadFile,
  readConfig,
  readLastRules,
  readSharedMcp,
  rewritesFor,
} from "@toolscope/config-files";
import {
  type Draft,
  FILE_IDS,
  type FileId,
  type Files,
  type ParentSettings,
  parseConfig,
  SCOPES,
  type Setup,
  withCompanions,
} from "@toolscope/resolver";
import type { Context } from "../host/context.ts";
import { ancestors } from "../host/folders.ts";
import { companionFormat, companionState } from "./companion.ts";
import { readLocks } from "./locks.ts";

/** One reading of a project's files. Only `setup` may leave the server. */
export interface Disk {
  setup: Setup;
  paths: ConfigPaths;
  reads: Record<FileId, ReadFile>;
}

/** With any of these in `.pi`, Pi asks for trust. */
export const PROJECT_RESOURCES = ["extensions", "skills", "prompts", "themes", "SYSTEM.md", "APPEND_SYSTEM.md"];

const filesOf = (reads: Disk["reads"]): Files =>
  Object.fromEntries(FILE_IDS.map((id) => [id, reads[id].file])) as Files;

function parentSettings(agentDir: string, project: string): ParentSettings[] {
  return foldersAbove(project).flatMap((folder) => {
    const path = configPaths(agentDir, folder)["project-settings"];
    if (!existsSync(path)) return [];
    const { file } = readConfig("project-settings", path);
    return [{ folder, file, lastRules: file.fault && readLastRules(agentDir, path) }];
  });
}

export function readDisk({ agentDir, home }: Context, project: string, previous?: Disk): Disk {
  const paths = configPaths(agentDir, project);
  const reads = Object.fromEntries(
    FILE_IDS.map((id) => [id, readConfig(id, paths[id], previous?.reads[id])]),
  ) as Disk["reads"];
  const skillFolders = ancestors(project).flatMap((folder) =>
    folder === home ? [] : [join(folder, ".agents", "skills")],
  );
  const parentFiles = ancestors(dirname(project)).flatMap((folder) =>
    ["settings.json", "mcp.json"].map((name) => join(folder, ".pi", name)),
  );
  const broken = SCOPES.filter((scope) => reads[`${scope}-settings`].file.fault);
  const setup: Setup = {
    project,
    agentDir,
    home,
    platform: process.platform,
    files: filesOf(reads),
    sharedMcp: readSharedMcp(home, project),
    locks: readLocks(paths),
    hasProjectResources: [...PROJECT_RESOURCES.map((name) => join(project, ".pi", name)), ...skillFolders].some(
      existsSync,
    ),
    parentConfig: parentFiles.find(
      (path) => dirname(path) !== agentDir && dirname(path) !== join(home, ".pi") && existsSync(path),
    ),
    parents: parentSettings(agentDir, project),
    companion: companionState({ agentDir, project }),
    projectCompanion: companionState({ agentDir, project }, "project"),
    companionFormat: companionFormat(agentDir),
    lastRules: Object.fromEntries(broken.map((scope) => [scope, readLastRules(agentDir, paths[`${scope}-settings`])])),
  };
  return { setup, paths, reads };
}

/** The files as saving the draft would leave them. */
export function diskAfter(disk: Disk, draft: Draft): Disk {
  const reads = { ...disk.reads };
  for (const { id, path, after } of rewritesFor(disk.paths, draft)) {
    const text = after?.toString();
    reads[id] = { file: parseConfig(id, path, text), text };
  }
  return { ...disk, reads, setup: withCompanions({ ...disk.setup, files: filesOf(reads) }, draft) };
}
