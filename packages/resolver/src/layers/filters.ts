// Pi's lists of paths and patterns, which choose among extensions, skills and a package's other resources.

import type { Json } from "../model/json.ts";
import { stringsIn } from "../model/json.ts";
import { absolutePath, folderOf, pathWithin, slashed } from "../model/paths.ts";
import { matchesPattern } from "../model/patterns.ts";
import { baseName } from "../model/words.ts";

/** A file, with the folder that a list's relative entries start from. */
export interface Filtered {
  path: string;
  base: string;
  home: string;
}

export interface FilterVerdict {
  loads: boolean;
  /** Missing where no entry names the file. */
  entry?: string;
}

export const isPattern = (entry: string): boolean => /^[-+!]|[*?]/.test(entry);

export const isSigned = (entry: string): boolean => /^[-+!]/.test(entry);

/** A skill also goes by its folder. */
const pathsOf = (path: string): string[] =>
  baseName(path) === "SKILL.md" ? [slashed(path), folderOf(path)] : [slashed(path)];

/** `+` and `-` name a file exactly, and any other entry is a glob. */
export function covers(entry: string, { path, base, home }: Filtered): boolean {
  const target = slashed(entry.replace(/^[-+!]/, ""));
  if (/^[-+]/.test(entry)) return pathsOf(path).includes(absolutePath(target, base, home));
  const glob = target.startsWith("~/") ? absolutePath(target, base, home) : target;
  const depth = (text: string): number => text.split("/").length;
  return pathsOf(path)
    .flatMap((one) => [pathWithin(base, one) ?? one, baseName(one), one])
    .some(
      (form) =>
        (glob.includes("**") || depth(glob) === depth(form)) && matchesPattern(glob.replaceAll("**/", "*"), form),
    );
}

/** A list can have an entry for each of hundreds of skills, so its paths are looked up and not tried in turn. */
interface Index {
  entries: string[];
  /** The positions of the entries that are paths, with or without a sign. */
  byPath: Map<string, number[]>;
  /** Those of the entries with no `+` or `-`. */
  others: number[];
}

const indexes = new WeakMap<Json[], Map<string, Index>>();

function indexOf(list: Json | undefined, { base, home }: Filtered): Index {
  if (!Array.isArray(list)) return { entries: [], byPath: new Map(), others: [] };
  const byBase = indexes.get(list) ?? new Map<string, Index>();
  const known = byBase.get(base);
  if (known) return known;
  const entries = stringsIn(list);
  const positions = [...entries.keys()];
  const byPath = Map.groupBy(positions, (at) => absolutePath(entries[at]?.replace(/^[-+]/, "") ?? "", base, home));
  const index = { entries, byPath, others: positions.filter((at) => !/^[-+]/.test(entries[at] ?? "")) };
  indexes.set(list, byBase.set(base, index));
  return index;
}

/** Which of a list's entries count. */
type Counts = (entry: string) => boolean;

function covering(list: Json | undefined, file: Filtered, counts: Counts): string[] {
  const { entries, byPath, others } = indexOf(list, file);
  return [...new Set([...pathsOf(file.path).flatMap((path) => byPath.get(path) ?? []), ...others])]
    .sort((a, b) => a - b)
    .map((at) => entries[at] ?? "")
    .filter((entry) => counts(entry) && covers(entry, file));
}

/** `-` beats `+`, and `+` beats `!`. Where there are entries with no sign, a file must match one. */
export function byRank(list: Json | undefined, file: Filtered, counts: Counts): FilterVerdict {
  const found = covering(list, file, counts);
  for (const sign of "-+!") {
    const entry = found.find((one) => one.startsWith(sign));
    if (entry) return { loads: sign === "+", entry };
  }
  return { loads: found.length > 0 || !indexOf(list, file).entries.some((entry) => !isSigned(entry) && counts(entry)) };
}

/** For a list that overrides another: its last entry about the file decides, if it has one. */
export function byLast(list: Json | undefined, file: Filtered, counts: Counts): FilterVerdict | undefined {
  const entry = covering(list, file, counts).at(-1);
  return entry === undefined ? undefined : { loads: !/^[-!]/.test(entry), entry };
}

/** The entry that has Pi look at the file, or at a folder that it is in. */
export function listingOf(list: Json | undefined, file: Filtered): string | undefined {
  const { entries, byPath } = indexOf(list, file);
  const parts = slashed(file.path).split("/");
  return parts
    .flatMap((_part, at) => byPath.get(parts.slice(0, at + 1).join("/")) ?? [])
    .map((at) => entries[at] ?? "")
    .find((entry) => !isPattern(entry));
}
