// Edits to a package's filters.

import type { Change, Edit } from "../config/draft.ts";
import type { ResourceKind } from "../config/packages.ts";
import { isLocalSource } from "../config/packages.ts";
import type { Package } from "../layers/packages.ts";
import { blocksAll, isExcludingAll, packagesOf, undeclaredKinds } from "../layers/packages.ts";
import { sameJson } from "../model/json.ts";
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
  values: Change["value"][],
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
  /** The last switch of a whole filter, if the filter is as that left it, or has only let single files out since. */
  const lastSwitch = (kind: ResourceKind): Edit | undefined => {
    const { file, path, value } = filterOf(start, scope, of, kind);
    // An undo, or an older save, can have emptied the filter with no mark.
    const last = editsOfKey(start, file, path).find((edit) => edit.unloads !== undefined || sameJson(edit.value, []));
    return sameJson(last?.value, value) || value?.some(isExcludingAll) ? last : undefined;
  };
  // What was off before the package went off stays off.
  const isWhole = kinds.length > 1;
  const isRecorded = isWhole && kinds.some((kind) => lastSwitch(kind)?.unloads);
  const staysOff = (kind: ResourceKind): boolean =>
    (isRecorded && !lastSwitch(kind)?.unloads) || undeclaredKinds(start.now.run, of).includes(kind);
  return kinds.reduce((attempt, kind) => {
    const now = current(attempt, of);
    const isDue = now && (blocksAll(now, kind) === on || (on && isWhole && lastSwitch(kind)?.unloads));
    if (!now || !isDue || (on && staysOff(kind))) return attempt;
    const filter = { ...filterOf(attempt, scope, now, kind), unloads: isWhole && !on };
    const list = filter.value ?? [];
    const last = lastSwitch(kind);
    const without = (test: (entry: string) => boolean): string[] => list.filter((entry) => !test(entry));
    const restored = last && sameJson(last.value, filter.value) ? [last.base] : [];
    if (on)
      return tryValues(attempt, now, kind, on, filter, [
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
