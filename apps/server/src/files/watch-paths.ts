import { dirname } from "node:path";
import { FSWatcher } from "chokidar";
import { TargetVersions } from "./target-versions.ts";
import { covers, isSameStep, keyOf, lostFolders, needsScan, planFor, readStep, type Target } from "./watch-plan.ts";

export type { Target };

/** Bounds how late a dropped event is made up for, and how often that is tried. Any value gives the same result. */
const RECHECK_MS = 60;

/**
 * chokidar shares one native watch for each path within a process, and that watch stays with a folder that is
 * moved away. It ends only when every watcher lets go of it at once, so each is told of the folders that are lost.
 */
const lostFolderListeners = new Set<(keys: string[]) => void>();

/**
 * Calls `onChange` with the path of a target, or of an entry, that has changed. It gets no path when anything may
 * have changed: at the start, and when the targets or the folders on the way to them are no longer the same.
 * `targets` is asked again after each change and on `rearm`.
 *
 * chokidar walks down from the root of the file system and ignores all that is not on the way to a target, so it
 * sees any of those folders and links come, go or be replaced.
 */
export function watchPaths(
  targets: () => Target[],
  onChange: (path?: string) => void,
): { rearm(): void; close(): Promise<void> } {
  const versions = new TargetVersions();
  const toRecheck = new Set<string>();
  /** What chokidar takes each path for. */
  const known = new Map<string, "file" | "folder">();
  let plan = planFor([]);
  let plannedTargets: string | undefined;
  let isPlanInDoubt = false;
  let pendingRefresh: NodeJS.Immediate | undefined;
  let pendingRecheck: NodeJS.Timeout | undefined;

  const watcher: FSWatcher = new FSWatcher({
    backend: "native",
    followSymlinks: false,
    // It would hold back deletions, and hide names such as `notes~`.
    atomic: false,
    ignorePermissionErrors: true,
    ignored: (path) => {
      if (watcher.closed || !covers(plan, path)) return true;
      recheckLater(path);
      return false;
    },
  });

  function report(path?: string): void {
    if (watcher.closed) return;
    onChange(path);
    rearm();
  }

  function check(path: string): void {
    for (const target of plan.index.targetsAt(path)) if (versions.update(target)) report(target);
    const step = plan.steps.get(keyOf(path));
    if (step && !isSameStep(step, readStep(step.path))) replan();
  }

  /**
   * The trailing re-check, of each path that chokidar has looked at. chokidar raises no event for a second write
   * with the same size and time, for a rename during its scan, or for a file that turns into a folder.
   */
  function recheckLater(path: string): void {
    toRecheck.add(path);
    pendingRecheck ??= setTimeout(() => {
      const due = [...toRecheck];
      toRecheck.clear();
      pendingRecheck = undefined;
      for (const one of due) check(one);
      addSkippedFolders();
    }, RECHECK_MS);
  }

  /** One bad entry, such as a link that leads through a file, silently ends chokidar's scan of a folder. */
  function addSkippedFolders(): void {
    const skipped = [...plan.steps].filter(
      ([key, { kind }]) => kind === "folder" && !known.has(key) && known.get(dirname(key)) === "folder",
    );
    for (const [key, { path }] of skipped) {
      known.set(key, "folder");
      if (!watcher.closed) watcher.add(path);
    }
  }

  /** Starts at the roots, because a path given to `unwatch` stays hidden from the watch on its parent for good. */
  function scan(oldRoots: string[]): void {
    known.clear();
    watcher.unwatch(oldRoots).add(plan.roots);
  }

  function onLostFolders(keys: string[]): void {
    if (keys.some((key) => plan.steps.has(key))) scan(plan.roots);
  }

  function refresh(): void {
    pendingRefresh = undefined;
    const wanted = targets();
    const wantedText = JSON.stringify(wanted);
    const hasNewTargets = wantedText !== plannedTargets;
    if (!hasNewTargets && !isPlanInDoubt) return;
    plannedTargets = wantedText;
    isPlanInDoubt = false;

    const before = plan;
    plan = planFor(wanted);
    const lost = lostFolders(before);
    const folders = [...plan.steps].flatMap(([key, { kind }]) => (kind === "folder" ? [key] : []));
    // chokidar does not watch a folder that takes the place of a file before it has seen that file go.
    const hasMistakenFolder = folders.some((key) => known.get(key) === "file");
    if (lost.length > 0 || hasMistakenFolder || needsScan(before, plan)) scan(before.roots);
    for (const listener of lostFolderListeners) if (listener !== onLostFolders) listener(lost);

    for (const path of versions.updateAll(wanted)) report(path);
    const hasNewFolders = folders.some((key) => before.steps.get(key)?.kind !== "folder");
    if (hasNewTargets || hasNewFolders || lost.length > 0) report();
  }

  function rearm(): void {
    if (!watcher.closed) pendingRefresh ??= setImmediate(refresh);
  }

  function replan(): void {
    isPlanInDoubt = true;
    rearm();
  }

  watcher
    .on("all", (event, path) => {
      const key = keyOf(path);
      if (event === "add") known.set(key, "file");
      if (event === "addDir") known.set(key, "folder");
      if (event === "unlink" || event === "unlinkDir") known.delete(key);
      // The folder is under watch from here on. What was deleted in it until now raises no event.
      if (event === "addDir" && plan.steps.has(key)) replan();
      check(path);
    })
    .on("error", (error) => console.error(`Cannot watch for changes: ${(error as Error).message}`));
  lostFolderListeners.add(onLostFolders);
  rearm();

  return {
    rearm,
    close(): Promise<void> {
      lostFolderListeners.delete(onLostFolders);
      clearImmediate(pendingRefresh);
      clearTimeout(pendingRecheck);
      return watcher.close();
    },
  };
}
