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

/** `+` and `-` name a file exactly, and any other entry is a glob. A skill also goes by its folder. */
export function covers(entry: string, { path, base, home }: Filtered): boolean {
  const full = slashed(path);
  const paths = baseName(full) === "SKILL.md" ? [full, folderOf(full)] : [full];
  const target = slashed(entry.replace(/^[-+!]/, ""));
  if (/^[-+]/.test(entry)) return paths.some((one) => one === target || one === absolutePath(target, base, home));
  const glob = target.startsWith("~/") ? absolutePath(target, base, home) : target;
  const depth = (text: string): number => text.split("/").length;
  return paths
    .flatMap((one) => [pathWithin(base, one) ?? one, baseName(one), one])
    .some(
      (form) =>
        (glob.includes("**") || depth(glob) === depth(form)) && matchesPattern(glob.replaceAll("**/", "*"), form),
    );
}

/** `-` beats `+`, and `+` beats `!`. Where there are entries with no sign, a file must match one. */
export function byRank(entries: string[], file: Filtered): FilterVerdict {
  for (const sign of "-+!") {
    const entry = entries.find((one) => one.startsWith(sign) && covers(one, file));
    if (entry) return { loads: sign === "+", entry };
  }
  const includes = entries.filter((one) => !/^[-+!]/.test(one));
  return { loads: includes.length === 0 || includes.some((one) => covers(one, file)) };
}

/** For a list that overrides another: its last entry about the file decides, if it has one. */
export function byLast(entries: string[], file: Filtered): FilterVerdict | undefined {
  const entry = entries.findLast((one) => covers(one, file));
  return entry === undefined ? undefined : { loads: !/^[-!]/.test(entry), entry };
}

export const signedEntries = (list: Json | undefined): string[] =>
  stringsIn(list).filter((entry) => /^[-+!]/.test(entry));
