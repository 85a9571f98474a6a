import { readdirSync } from "node:fs";
import { dirname, extname, isAbsolute, join, sep } from "node:path";
import { FILE_IDS } from "@toolscope/resolver";
import { isFolder } from "../host/folders.ts";
import { type Disk, PROJECT_RESOURCES } from "./disk.ts";
import type { Epochs } from "./fingerprint.ts";
import { type Target, watchPaths } from "./watch-paths.ts";

const MOST_FOLDERS = 300;
const CODE = /\.[cm]?[jt]sx?$|package\.json$|models\.json$/;

const isSkipped = (name: string): boolean => name.startsWith(".") || name === "node_modules";

/** The extension folders, the folders in them, and the links in them, which may lead anywhere. */
function extensionTargets(roots: string[]): Target[] {
  const targets: Target[] = roots.map((path) => ({ path, entries: true }));
  for (const { path, entries } of targets) {
    if (!entries || targets.length > MOST_FOLDERS) continue;
    try {
      for (const entry of readdirSync(path, { withFileTypes: true })) {
        const inner = join(path, entry.name);
        if (!isSkipped(entry.name) && !entry.isFile()) targets.push({ path: inner, entries: isFolder(inner) });
      }
    } catch {
      // It is not there yet, and its parent is watched for it.
    }
  }
  return targets;
}

/** Calls `onChange` when a config file or an extension may have changed, after counting the latter in `epochs`. */
export function watchConfig(
  { setup, paths }: Disk,
  loaded: () => string[],
  epochs: Epochs,
  onChange: () => void,
): ReturnType<typeof watchPaths> {
  const projectDir = join(setup.project, ".pi");
  const roots = [setup.agentDir, projectDir].map((folder) => join(folder, "extensions"));
  const reread = new Set([
    ...FILE_IDS.map((id) => paths[id]),
    ...PROJECT_RESOURCES.map((name) => join(projectDir, name)).filter((path) => !roots.includes(path)),
    setup.agentDir,
    projectDir,
  ]);
  let folders = new Set<string>();
  let watched: string | undefined;
  const listed = (): string => JSON.stringify([...folders]);
  const targets = (): Target[] => {
    const extensions = extensionTargets(roots);
    folders = new Set(extensions.flatMap(({ path, entries }) => (entries && isFolder(path) ? [path] : [])));
    watched ??= listed();
    const others = [...reread, join(setup.agentDir, "models.json"), ...loaded().filter((path) => isAbsolute(path))];
    return [...others.map((path) => ({ path })), ...extensions];
  };

  return watchPaths(targets, (path) => {
    if (path === undefined) {
      // A new folder is watched from now on. What was written in it until now raised no event.
      if (watched !== listed()) epochs.code++;
      watched = listed();
    } else if (!reread.has(path) && !isSkipped(path.slice(dirname(path).length + sep.length))) {
      // A folder that came or went, or code. Logs and editors' scratch files do not count.
      if (CODE.test(path) || folders.has(path) !== isFolder(path)) epochs.code++;
      else if (/^\.(json|ya?ml|toml)$/.test(extname(path))) epochs.data++;
    }
    onChange();
  });
}
