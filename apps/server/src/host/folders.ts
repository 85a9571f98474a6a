import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { expandHome, Refusal } from "@toolscope/config-files";

export const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

/** The real path of a project, which is how Pi names it in `trust.json` and in sessions. */
export function projectFolder(path: string): string {
  const full = resolve(expandHome(path));
  if (!isFolder(full)) throw new Refusal(`There is no folder at ${full}.`);
  return realpathSync(full);
}

export function ancestors(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...ancestors(dirname(folder))];
}

/** Also for a path whose end does not exist. */
export function realPath(path: string): string {
  if (existsSync(path)) return realpathSync(path);
  return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
}
