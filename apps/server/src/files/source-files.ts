// The files beside the config files that a request is built from: code, extensions' settings and the prompt's parts.

import { type Dirent, existsSync, readdirSync } from "node:fs";
import { dirname, isAbsolute, join, resolve } from "node:path";
import type { ReadFile } from "@toolscope/config-files";
import { expandHome, foldersAbove, sharedMcpPaths } from "@toolscope/config-files";
import { DATA_FILE, type FilesUsed } from "@toolscope/protocol";
import type { Catalog } from "@toolscope/resolver";
import { isRecord, parseObject, SCOPES, type Setup, stringsIn } from "@toolscope/resolver";
import { ancestors, isFolder } from "../host/folders.ts";
import type { Disk } from "./disk.ts";
import type { Target } from "./watch-plan.ts";

const MOST_FOLDERS = 2000;
const MOST_FILES = 10_000;
const CODE_FILE = /\.[cm]?[jt]sx?$/;
const INSTRUCTIONS = ["AGENTS.override.md", "AGENTS.md", "AGENTS.MD", "CLAUDE.md", "CLAUDE.MD"];

export interface Sources extends FilesUsed {
  /** Folders in which everything counts, at any depth. */
  trees: string[];
}

export const isCode = (path: string): boolean => CODE_FILE.test(path);

/** The paths that a settings file gives for extensions, skills and packages. Other entries lead nowhere. */
function pathsIn({ file, text }: ReadFile, home: string): string[] {
  const { extensions, skills, packages } = (!file.fault && parseObject(text ?? "")) || {};
  return [extensions, skills, packages]
    .flatMap((list) => (Array.isArray(list) ? list : []))
    .map((entry) => (isRecord(entry) ? entry.source : entry))
    .filter((entry) => typeof entry === "string")
    .filter((entry) => !/^[-+!]|^\w{2,}:|[*\0]/.test(entry))
    .slice(0, MOST_FOLDERS)
    .map((entry) => resolve(dirname(file.path), expandHome(entry, home)));
}

/** The scripts that local MCP servers are started from. What those load in turn is beyond the probe's sight. */
function serverScripts({ text }: ReadFile, { project, home }: Setup): string[] {
  const servers = parseObject(text ?? "")?.mcpServers;
  return Object.values(isRecord(servers) ? servers : {})
    .filter(isRecord)
    .flatMap(({ command, args, cwd }) =>
      stringsIn([command ?? null, args ?? null].flat())
        .filter((word) => /^[^-\0][^\0]*\.([cm]?[jt]s|py|rb|sh)$/.test(word))
        .map((word) => resolve(project, expandHome(typeof cwd === "string" ? cwd : "", home), expandHome(word, home))),
    );
}

/** Where Pi always looks, and where the settings send it. */
export function usualSources({ setup, reads }: Disk): Sources {
  const { project, agentDir, home } = setup;
  const named = SCOPES.flatMap((scope) => pathsIn(reads[`${scope}-settings`], home));
  const packages = named.filter((path) => existsSync(join(path, "package.json")));
  const roots = [agentDir, join(project, ".pi")];
  const under = (folders: string[], ...names: string[]): string[] =>
    folders.flatMap((folder) => names.map((name) => join(folder, name)));
  return {
    files: [
      ...under([agentDir, ...ancestors(project)], ...INSTRUCTIONS),
      ...under(roots, "SYSTEM.md", "APPEND_SYSTEM.md", "npm/package.json", "npm/node_modules/.package-lock.json"),
      ...under(foldersAbove(project), ".pi/settings.json"),
      ...under([agentDir], "models.json", "auth.json"),
      ...named,
      ...sharedMcpPaths(home, project).map(([, path]) => path),
      ...SCOPES.flatMap((scope) => serverScripts(reads[`${scope}-mcp`], setup)),
    ],
    // A package may be a whole repository. What it loads from elsewhere in it shows when Pi runs.
    folders: packages,
    trees: [
      ...under(roots, "extensions", "skills"),
      ...under([home, ...ancestors(project)], ".agents/skills"),
      ...named.filter((path) => !packages.includes(path)),
      ...under(packages, "extensions", "skills"),
    ],
  };
}

/** What a run of Pi turned out to use. An installed package changes only with its manifest. */
export function sourcesOfRun({ files, folders }: FilesUsed, { extensions, children }: Catalog): Sources {
  const loaded = extensions.filter(({ path }) => isAbsolute(path));
  const manifests = loaded.flatMap(({ origin, baseDir }) =>
    origin === "package" && baseDir ? [join(baseDir, "package.json")] : [],
  );
  return {
    files: [...files, ...loaded.map(({ path }) => path), ...manifests],
    folders,
    trees: children?.folders ?? [],
  };
}

export function unite(a: Sources, b: Sources): Sources {
  const both = (key: keyof Sources): string[] => [...new Set([...a[key], ...b[key]])];
  return { files: both("files"), folders: both("folders"), trees: both("trees") };
}

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true }).filter(
      ({ name }) => !name.startsWith(".") && name !== "node_modules",
    );
  } catch {
    // It is not there yet, or may not be read. Pi finds nothing in it either.
    return [];
  }
}

export interface Listing {
  files: Set<string>;
  /** There is more than can be followed. */
  isCut: boolean;
  /** What to watch so as to hear of any change to `files`. */
  targets: Target[];
}

/** The files that the sources hold now. In a folder, logs and editors' scratch files do not count. */
export function listSources({ files: named, folders, trees }: Sources): Listing {
  const files = new Set(named);
  const links: string[] = [];
  const deep = new Map([
    ...folders.map((path) => [path, false] as const),
    ...trees.map((path) => [path, true] as const),
  ]);
  const isCut = (): boolean => deep.size > MOST_FOLDERS || files.size > MOST_FILES;
  for (const [folder, descends] of deep) {
    if (isCut()) break;
    const entries = entriesOf(folder);
    // What else a skill's folder holds is read only when the skill is used.
    const skill = entries.filter(({ name }) => name === "SKILL.md");
    for (const entry of skill.length > 0 ? skill : entries) {
      const path = join(folder, entry.name);
      if (!entry.isFile() && isFolder(path)) {
        if (descends) deep.set(path, true);
      } else if (DATA_FILE.test(path) || (descends && isCode(path))) {
        files.add(path);
        if (entry.isSymbolicLink()) links.push(path);
      }
    }
  }
  const targets = [
    ...[...deep.keys()].slice(0, MOST_FOLDERS).map((path) => ({ path, entries: true })),
    ...[...named.slice(0, MOST_FILES), ...links].map((path) => ({ path })),
  ];
  return { files, isCut: isCut(), targets };
}
