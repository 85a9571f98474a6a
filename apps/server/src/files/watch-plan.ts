// Works out which real paths lie on the way to each target, link by link.

import { accessSync, constants, lstatSync, readlinkSync, realpathSync } from "node:fs";
import paths, { dirname, join, parse, resolve, sep } from "node:path";
import { PathIndex, pathKey } from "./path-index.ts";

export interface Target {
  path: string;
  /** Report changes to the entries in this folder too. */
  entries?: boolean;
}

/** What is at one path on the way to a target. */
export type Step = { path: string } & (
  | { kind: "missing" | "file" }
  | { kind: "link"; destination: string }
  | { kind: "folder"; inode: number; born: number; changed: number }
);

export interface WatchPlan {
  /** By `keyOf`. */
  steps: Map<string, Step>;
  /** The keys of the folders whose entries count. */
  listed: Set<string>;
  index: PathIndex;
  /** The folders from which all steps can be reached by listing. */
  roots: string[];
}

const MOST_LINKS = 40;

export const keyOf = (path: string): string => pathKey(paths, path);

export function readStep(path: string): Step {
  try {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (!stats) return { kind: "missing", path };
    if (stats.isSymbolicLink()) return { kind: "link", path, destination: readlinkSync(path) };
    // Events use the spelling on disk, which can differ in case, or from a short name on Windows.
    const real = realpathSync.native(path);
    if (!stats.isDirectory()) return { kind: "file", path: real };
    return { kind: "folder", path: real, inode: stats.ino, born: stats.birthtimeMs, changed: stats.ctimeMs };
  } catch {
    // A file or a forbidden folder is in the way. Reading the target reports that.
    return { kind: "missing", path };
  }
}

export function isSameStep(a: Step, b: Step): boolean {
  if (a.kind === "link" && b.kind === "link") return a.destination === b.destination;
  if (a.kind !== "folder" || b.kind !== "folder") return a.kind === b.kind;
  // Inode numbers are reused. A system that keeps no time of birth gives the time of the last change for it.
  const hasNoBirthTime = a.born === a.changed && b.born === b.changed;
  return a.inode === b.inode && (a.born === b.born || hasNoBirthTime);
}

/** Visits each step of a path, those that do not exist yet included, and returns the real path of its end. */
function follow(path: string, visit: (path: string) => Step): string {
  let real = "";
  const names: string[] = [];
  const enter = (next: string): void => {
    const { root } = parse(next);
    if (root) real = visit(resolve(root)).path;
    names.unshift(...next.slice(root.length).split(sep));
  };
  enter(resolve(path));
  let links = 0;
  for (let name = names.shift(); name !== undefined; name = names.shift()) {
    const step = visit(join(real, name));
    if (step.kind !== "link") real = step.path;
    else if (++links > MOST_LINKS) return step.path;
    else enter(step.destination);
  }
  return real;
}

function canList(folder: string): boolean {
  try {
    accessSync(folder, constants.R_OK);
    return true;
  } catch {
    return false;
  }
}

export function planFor(targets: Target[]): WatchPlan {
  const steps = new Map<string, Step>();
  const visit = (path: string): Step => {
    const step = steps.get(keyOf(path)) ?? readStep(path);
    steps.set(keyOf(step.path), step);
    return step;
  };
  const listed = new Set<string>();
  const index = new PathIndex(paths);
  for (const { path, entries = false } of targets) {
    const real = follow(path, visit);
    index.add(real, path, entries);
    if (entries) listed.add(keyOf(real));
  }
  const folders = [...steps.values()].flatMap(({ kind, path }) => (kind === "folder" && canList(path) ? [path] : []));
  const listable = new Set(folders.map(keyOf));
  const roots = folders.filter((path) => dirname(path) === path || !listable.has(keyOf(dirname(path))));
  return { steps, listed, index, roots };
}

export function covers({ steps, listed }: WatchPlan, path: string): boolean {
  const key = keyOf(path);
  return steps.has(key) || listed.has(dirname(key));
}

/** The keys of the folders that have been deleted or replaced since the plan was made. */
export function lostFolders({ steps }: WatchPlan): string[] {
  return [...steps].flatMap(([key, step]) =>
    step.kind === "folder" && !isSameStep(step, readStep(step.path)) ? [key] : [],
  );
}

/** Whether a watcher that has scanned for `before` holds paths that `after` drops, or has passed over some that it needs. */
export function needsScan(before: WatchPlan, after: WatchPlan): boolean {
  return (
    before.roots.join("\0") !== after.roots.join("\0") ||
    [...before.steps.values()].some(({ path }) => !covers(after, path)) ||
    [...before.listed].some((key) => !after.listed.has(key)) ||
    [...after.steps.values()].some(({ kind, path }) => kind !== "missing" && !covers(before, path)) ||
    [...after.listed].some((key) => !before.listed.has(key) && after.steps.get(key)?.kind === "folder")
  );
}
