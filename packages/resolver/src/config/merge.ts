// An edit is an intent: the difference between its `base` and its `value`. So it can replay on a value that has changed.

import { isListEdit } from "../flags/parse-flags.ts";
import { getIn, isRecord, type Json, type JsonObject, sameJson } from "../model/json.ts";
import type { Setup } from "../model/setup.ts";
import { type Draft, type Edit, keyOf, latestSteps, pendingPart, savedValue, withStandingSteps } from "./draft.ts";
import { isPackagePath } from "./packages.ts";

type Merged = { value: Json | undefined } | undefined;
type Maybe = Json | undefined;

const isList = (value: Maybe): value is string[] | undefined =>
  value === undefined || (Array.isArray(value) && value.every((entry) => typeof entry === "string"));

/** Whether a list is all that there is, and not an edit of what it inherits. */
function standsAlone(key: string | undefined, list: string[] | undefined): boolean {
  if (key === "defaultTools") return list !== undefined && (list.length === 0 || !list.every(isListEdit));
  return (key === "only" || key === "includeTools" || key === "tools") && list !== undefined;
}

const oppositeOf = (entry: string): string[] => {
  const bare = entry.replace(/^[-+!]/, "");
  return /^[-!]/.test(entry) ? [`+${bare}`, bare] : [`-${bare}`, `!${bare}`];
};

function mergeEntries(
  key: string | undefined,
  base: string[] | undefined,
  value: string[] | undefined,
  current: string[] | undefined,
): Merged {
  const [was, wanted, is] = [new Set(base), new Set(value), new Set(current)];
  const added = wanted.difference(was);
  const removed = was.difference(wanted);
  const theirs = is.difference(was);
  const isAlone = standsAlone(key, current);
  // A sign means the same in either kind of list. A plain name, or the removal of one, does not.
  const onlyAddsSigns = key === "defaultTools" && removed.size === 0 && [...added].every(isListEdit);
  // Without a list of what is allowed, whatever was added to it is allowed still.
  if (key !== "defaultTools" && isAlone && value === undefined && was.isSubsetOf(is)) return { value };
  const keepsKind = standsAlone(key, base) === standsAlone(key, value);
  if (!keepsKind || (standsAlone(key, base) !== isAlone && !onlyAddsSigns)) return undefined;
  const isContradicted = [...added].some((entry) =>
    oppositeOf(entry).some((other) => theirs.has(other) && (!isAlone || isListEdit(other))),
  );
  if (added.size + removed.size === 0 || isContradicted) return undefined;
  const merged = [...(current ?? []).filter((entry) => !removed.has(entry)), ...added.difference(is)];
  // Without its last plain name, a list would start from the defaults again.
  if (isAlone) return standsAlone(key, merged) ? { value: merged } : undefined;
  return { value: merged.some((entry) => !entry.startsWith("!")) || key === "disabled" ? merged : undefined };
}

function mergeMaps(base: JsonObject, value: JsonObject, current: JsonObject): Merged {
  const merged = new Map(Object.entries(current));
  for (const key of new Set([...Object.keys(base), ...Object.keys(value)])) {
    const [was, wanted, is] = [base, value, current].map((map) => getIn(map, [key]));
    if (sameJson(was, wanted) || sameJson(is, wanted)) continue;
    if (!sameJson(is, was)) return undefined;
    if (wanted === undefined) merged.delete(key);
    else merged.set(key, wanted);
  }
  // The first pattern that matches decides, so one that comes back goes where the edit has it.
  const wantedKeys = Object.keys(value);
  const isOrdered = wantedKeys.some((key) => key.includes("*") && !Object.hasOwn(current, key));
  const keys = new Set([...(isOrdered ? wantedKeys.filter((key) => merged.has(key)) : []), ...merged.keys()]);
  return {
    value: merged.size > 0 ? Object.fromEntries([...keys].map((key) => [key, merged.get(key) ?? null])) : undefined,
  };
}

/** In a package's entry an empty list loads nothing, and no list loads everything. */
function mergeFilters(base: string[] | undefined, value: string[] | undefined, current: string[] | undefined): Merged {
  const [was, wanted, is] = [new Set(base), new Set(value), new Set(current)];
  const added = wanted.difference(was);
  const isContradicted = [...added].some((entry) =>
    oppositeOf(entry).some((other) => other !== entry.slice(1) && is.has(other) && !was.has(other)),
  );
  if (isContradicted) return undefined;
  const merged = [...is.difference(was.difference(wanted)), ...added.difference(is)];
  return { value: merged.length > 0 ? merged : undefined };
}

/** What the edit makes of the `current` value. Nothing where the two changes cannot both hold. */
export function mergeEdit({ path, base, value }: Edit, current: Maybe): Merged {
  if (sameJson(current, base) || sameJson(current, value)) return { value };
  if (isList(base) && isList(value) && isList(current)) {
    if (isPackagePath(path) && [base, value, current].some((list) => list?.length === 0)) return undefined;
    const isFilter = isPackagePath(path) || path[0] === "skills";
    return isFilter ? mergeFilters(base, value, current) : mergeEntries(path.at(-1), base, value, current);
  }
  const [was = {}, wanted = {}, is = {}] = [base, value, current];
  return isRecord(was) && isRecord(wanted) && isRecord(is) ? mergeMaps(was, wanted, is) : undefined;
}

/** What is left of the draft to do, on the files as they are now. An edit in conflict stays as it was made. */
export function replay(setup: Setup, draft: Draft): Draft {
  const edits = draft.edits.map((edit) => {
    const { fault } = setup.files[edit.file];
    const current = savedValue(setup, edit);
    const merged = fault && !fault.repaired ? undefined : mergeEdit(edit, current);
    return merged ? { ...edit, base: current, value: merged.value } : edit;
  });
  return withStandingSteps(setup, pendingPart(setup, { ...draft, edits }));
}

/** Both drafts as one. Where they change one key in ways that cannot both hold, the second has its way. */
export function joinDrafts(first: Draft, second: Draft): Draft {
  const edits = new Map<string, Edit>();
  for (const edit of [...first.edits, ...second.edits]) {
    const key = keyOf(edit);
    const earlier = edits.get(key);
    const merged = earlier && mergeEdit(edit, earlier.value);
    edits.set(key, earlier ? { ...edit, base: earlier.base, value: merged ? merged.value : edit.value } : edit);
  }
  return {
    edits: [...edits.values()],
    steps: latestSteps([...(second.steps ?? []), ...(first.steps ?? [])]),
    repairs: [...new Set([...first.repairs, ...second.repairs])],
    installCompanion: first.installCompanion || second.installCompanion,
    installProjectCompanion: first.installProjectCompanion || second.installProjectCompanion,
    undoes: second.undoes ?? first.undoes,
  };
}
