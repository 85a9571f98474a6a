import { existsSync, realpathSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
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
