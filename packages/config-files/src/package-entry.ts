import { homedir } from "node:os";
import type { Change, FileId, Json } from "@toolscope/resolver";
import { entryWith, isIdleFilter, packageId, packageIndex, packageSources } from "@toolscope/resolver";
import type { ConfigPaths } from "./paths.ts";
import { Refusal, readConfig } from "./read.ts";

/** A new entry makes Pi install its package, unless it only filters one that the user has. */
function mayAdd(paths: ConfigPaths, file: FileId, source: string): boolean {
  const path = paths["user-settings"];
  const user = readConfig("user-settings", path).file;
  const ids = packageSources(user.fault?.repaired ?? user).map((one) => packageId(one, path, homedir()));
  return file === "project-settings" && ids.includes(packageId(source, paths[file], homedir()));
}

/** The entry of `packages` that a change to one of its filters gives, and its position. */
export function changedEntry(
  paths: ConfigPaths,
  list: Json[],
  { file, path: [, source = "", kind = ""], value }: Change,
): [index: number, entry: Json | undefined] {
  const index = packageIndex(list, source);
  if (index < 0 && !mayAdd(paths, file, source))
    throw new Refusal(`your settings do not list the package \`${source}\`, and Toolscope never adds one`);
  const entry = entryWith(list[index], source, kind, value);
  // An entry that could be added again goes with its last filter.
  return [index < 0 ? list.length : index, isIdleFilter(entry) && mayAdd(paths, file, source) ? undefined : entry];
}
