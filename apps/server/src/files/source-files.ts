// The files beside the config files that a request is built from: code, extensions' settings and the prompt's parts.

import { type Dirent, readdirSync } from "node:fs";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import type { ReadFile } from "@toolscope/config-files";
import { DATA_FILE, type FilesUsed } from "@toolscope/protocol";
import type { Catalog } from "@toolscope/resolver";
import { isRecord, parseObject, SCOPES } from "@toolscope/resolver";
import { ancestors, isFolder } from "../host/folders.ts";
import type { Disk } from "./disk.ts";
import type { Target } from "./watch-plan.ts";

const MOST_FOLDERS = 300;
const MOST_FILES = 3000;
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
    .map((entry) =>
      resolve(
        dirname(file.path),
        entry.replace(/^~(?=$|[\\/])/, () => home),
      ),
    );
}

const isInstalled = (folder: string): boolean => folder.includes("node_modules");

/** Where Pi always looks, and where the settings send it. */
export function usualSources({ setup: { project, agentDir, home }, reads }: Disk): Sources {
  const named = SCOPES.flatMap((scope) => pathsIn(reads[`${scope}-settings`], home));
  const roots = [agentDir, join(project, ".pi")];
  const under = (folders: string[], ...names: string[]): string[] =>
    folders.flatMap((folder) => names.map((name) => join(folder, name)));
  return {
    files: [
      ...under([agentDir, ...ancestors(project)], ...INSTRUCTIONS),
      ...under(roots, "SYSTEM.md", "APPEND_SYSTEM.md", "npm/package.json", "npm/node_modules/.package-lock.json"),
      ...under([agentDir], "models.json", "auth.json"),
      ...named,
    ],
    folders: [],
    trees: [
      ...under(roots, "extensions", "skills"),
      ...under([home, ...ancestors(project)], ".agents/skills"),
      ...named.filter((path) => !isInstalled(path)),
    ],
  };
}

/** What a run of Pi turned out to use. An installed package changes only with its manifest. */
export function sourcesOfRun({ files, folders }: FilesUsed, { extensions }: Catalog): Sources {
  const loaded = extensions.filter(({ path }) => isAbsolute(path));
  const homes = loaded.flatMap(({ path, origin, baseDir }) => {
    if (origin === "package" && baseDir) return [baseDir];
    return basename(path).startsWith("index.") ? [dirname(path)] : [];
  });
  return {
    files: [...files, ...loaded.map(({ path }) => path), ...homes.map((folder) => join(folder, "package.json"))],
    folders,
    trees: homes.filter((folder) => !isInstalled(folder)),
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
  /** What to watch so as to hear of any change to `files`. */
  targets: Target[];
}

/** The files that the sources hold now, nearest first, up to the limits. Logs and editors' scratch files do not count. */
export function listSources({ files: named, folders, trees }: Sources): Listing {
  const files = new Set(named);
  const targets: Target[] = named.map((path) => ({ path }));
  const deep = new Map([
    ...folders.map((path) => [path, false] as const),
    ...trees.map((path) => [path, true] as const),
  ]);
  const most = deep.size + MOST_FOLDERS;
  for (const [folder, descends] of deep) {
    targets.push({ path: folder, entries: true });
    for (const entry of entriesOf(folder)) {
      const path = join(folder, entry.name);
      if (!entry.isFile() && isFolder(path)) {
        if (descends && deep.size < most) deep.set(path, true);
      } else if (files.size < MOST_FILES && (DATA_FILE.test(path) || (descends && isCode(path)))) {
        files.add(path);
        if (entry.isSymbolicLink()) targets.push({ path });
      }
    }
  }
  return { files, targets };
}
