// Edits to a package's filters.

import type { Change, Edit } from "../config/draft.ts";
import type { ResourceKind } from "../config/packages.ts";
import { isLocalSource } from "../config/packages.ts";
import type { Package } from "../layers/packages.ts";
import { blocksAll, isExcludingAll, packagesOf, undeclaredKinds } from "../layers/packages.ts";
import type { Json } from "../model/json.ts";
import { sameJson, stringsIn } from "../model/json.ts";
import { portablePath } from "../model/paths.ts";
import type { Scope } from "../model/setup.ts";
import type { Attempt } from "./attempt.ts";
import { editsOfKey, withChanges } from "./attempt.ts";

const [NONE, ALL] = ["!**", "**"];

/** One filter of the scope's entry. A project that has none gets an entry that only filters the user's. */
export function filterOf(
  { now }: Attempt,
  scope: Scope,
  of: Package,
  kind: ResourceKind,
): Change & { value?: string[] } {
  const shared = of.user && (isLocalSource(of.user.source) ? portablePath(of.id, now.run.setup.home) : of.user.source);
  return {
    file: `${scope}-settings`,
    path: ["packages", of[scope]?.source ?? shared ?? "", kind],
    value: of[scope]?.filters[kind],
  };
}

export const orNone = (list: string[]): string[] | undefined => (list.length > 0 ? list : undefined);

const current = ({ now }: Attempt, { id }: Package): Package | undefined =>
  packagesOf(now.run).find((one) => one.id === id);

/** The first of the values with which the package loads that kind, or loads none of it. */
function tryValues(
  start: Attempt,
  of: Package,
  kind: ResourceKind,
  on: boolean,
  filter: Change,
  values: (string[] | undefined)[],
): Attempt {
  for (const value of values) {
    const tried = withChanges(start, [{ ...filter, value }]);
    const after = current(tried, of);
    if (after && blocksAll(after, kind) !== on) return tried;
  }
  return start;
}

/** Turning off keeps the entries that a filter has, where it can, so that turning on restores them. */
export function switchKinds(
  start: Attempt,
  scope: Scope,
  of: Package,
  kinds: readonly ResourceKind[],
  on: boolean,
): Attempt {
  // In an entry that only filters the user's, an empty list changes nothing.
  const isShut = (list: Json | undefined): boolean =>
    Array.isArray(list) && (list.length === 0 ? of[scope]?.loads === true : stringsIn(list).some(isExcludingAll));
  /** The edit that shut a filter which is shut now. */
  const lastEdit = (kind: ResourceKind): Edit | undefined => {
    const { file, path, value } = filterOf(start, scope, of, kind);
    const edits = editsOfKey(start, file, path);
    // A project shuts what the user's entry shuts by taking its own exception away.
    if (!isShut(value)) return edits[0]?.unloads && sameJson(edits[0].value, value) ? edits[0] : undefined;
    return edits.find((edit) => isShut(edit.value) && !isShut(edit.base));
  };
  // What was off before the package went off stays off.
  const isWhole = kinds.length > 1;
  const isRecorded = isWhole && kinds.some((kind) => lastEdit(kind)?.unloads);
  const staysOff = (kind: ResourceKind): boolean =>
    (isRecorded && !lastEdit(kind)?.unloads) || undeclaredKinds(start.now.run, of).includes(kind);
  return kinds.reduce((attempt, kind) => {
    const now = current(attempt, of);
    const isDue = now && (blocksAll(now, kind) === on || (on && isWhole && lastEdit(kind)?.unloads));
    if (!now || !isDue || (on && staysOff(kind))) return attempt;
    const filter = { ...filterOf(attempt, scope, now, kind), unloads: (isWhole && !on) || undefined };
    const list = filter.value ?? [];
    const earlier = lastEdit(kind)?.base;
    const without = (test: (entry: string) => boolean): string[] => list.filter((entry) => !test(entry));
    const restored = Array.isArray(earlier) && list.length === 0 ? [stringsIn(earlier)] : [];
    // A filter that excluded all may still have named a few.
    const [latest] = editsOfKey(start, filter.file, filter.path);
    const few = latest && sameJson(latest.value, filter.value) && isShut(latest.base) ? [stringsIn(latest.base)] : [];
    if (on)
      return tryValues(attempt, now, kind, on, filter, [
        ...few,
        ...restored,
        orNone(without(isExcludingAll)),
        [ALL, ...without(isExcludingAll)],
      ]);
    const emptied = now[scope]?.loads && list.length === 0 ? [[]] : [];
    return tryValues(attempt, now, kind, on, filter, [
      orNone(without((entry) => entry === ALL)),
      ...emptied,
      [...list, NONE],
      [],
    ]);
  }, start);
}

/** An entry with any filter also loads the folders that the manifest leaves out. So those are shut for as long as it has one. */
export function shutUndeclared(start: Attempt, planned: Attempt, scope: Scope): Attempt {
  const changes = packagesOf(planned.now.run).flatMap((of) => {
    const [was, is] = [current(start, of)?.[scope], of[scope]];
    if (!was || !is?.loads || sameJson(was.filters, is.filters)) return [];
    const kinds = undeclaredKinds(planned.now.run, of);
    const isNeedless = Object.entries(is.filters).every(
      ([kind, list]) => kinds.includes(kind as ResourceKind) && list.length === 0,
    );
    if (!isNeedless && Object.keys(was.filters).length > 0) return [];
    return kinds.map((kind) => ({ ...filterOf(planned, scope, of, kind), value: isNeedless ? undefined : [] }));
  });
  return withChanges(planned, changes);
}
