// The arithmetic of `defaultTools` and of `--tools +name,-name`.

import { isListEdit } from "../flags/parse-flags.ts";
import { DEFAULT_TOOLS } from "../model/catalog.ts";
import { type Json, stringsIn } from "../model/json.ts";
import type { Features } from "../model/versions.ts";

export type Sign = "" | "+" | "-";

export function splitEntry(entry: string): { sign: Sign; name: string } {
  return isListEdit(entry) ? { sign: entry[0] as Sign, name: entry.slice(1) } : { sign: "", name: entry };
}

/** `-name` removes one copy of a name. `onIdle` hears of each edit that changes nothing. */
export function applyListEdits(
  base: readonly string[],
  entries: readonly string[],
  onIdle?: (index: number) => void,
): string[] {
  const names = [...base];
  for (const [index, entry] of entries.entries()) {
    const { sign, name } = splitEntry(entry);
    if (!sign) continue;
    const at = names.indexOf(name);
    if (sign === "+" && at < 0 && name) names.push(name);
    else if (sign === "-" && at >= 0) names.splice(at, 1);
    else onIdle?.(index);
  }
  return names;
}

/** Whether the project's list is appended to the user's, which is so when it holds only edits. */
export function extendsUserList(user: Json | undefined, project: Json | undefined): boolean {
  return Array.isArray(user) && Array.isArray(project) && project.every((e) => typeof e === "string" && isListEdit(e));
}

/** The one list that Pi makes of the two. */
export function mergeLists(
  user: Json | undefined,
  project: Json | undefined,
  features: Features,
): string[] | undefined {
  const value = project === undefined ? user : project;
  if (value === undefined || !features.defaultTools) return undefined;
  if (!features.listEdits) return value ? stringsIn(value) : undefined;
  return extendsUserList(user, project) ? [...stringsIn(user), ...stringsIn(project)] : stringsIn(value);
}

/** The names that a list selects: its plain names, or else the defaults, and then its edits in order. */
export function selectNames(
  list: string[] | undefined,
  features: Features,
  onIdle?: (index: number) => void,
): string[] {
  if (!list) return DEFAULT_TOOLS;
  if (!features.listEdits) return list;
  const plain = list.filter((entry) => !isListEdit(entry));
  return applyListEdits(plain.length > 0 || list.length === 0 ? plain : DEFAULT_TOOLS, list, onIdle);
}

/** What a scope's list does to what it inherits. */
export type ListMode = "unset" | "edits" | "edits-defaults" | "replaces";

export function listMode(inherited: Json | undefined, own: Json | undefined, features: Features): ListMode {
  const list = mergeLists(undefined, own, features);
  if (!list) return "unset";
  if (!features.listEdits) return "replaces";
  if (extendsUserList(inherited, own) && (stringsIn(inherited).length > 0 || list.length === 0)) return "edits";
  return list.length > 0 && list.every(isListEdit) ? "edits-defaults" : "replaces";
}
