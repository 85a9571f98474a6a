import { existsSync, realpathSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { expandHome, Refusal } from "@toolscope/config-files";

/** The real path of a project, which is how Pi names it in `trust.json` and in sessions. */
export function projectFolder(path: string): string {
  const full = resolve(expandHome(path));
  if (!existsSync(full) || !statSync(full).isDirectory()) throw new Refusal(`There is no folder at ${full}.`);
  return realpathSync(full);
}
