import { lstatSync, readlinkSync, type Stats, statSync } from "node:fs";
import { basename, dirname, join, parse, resolve, sep } from "node:path";
import { type FSWatcher, watch } from "chokidar";

export interface Target {
  path: string;
  /** Report changes to the entries in this folder too. */
  entries?: boolean;
}

const NO_THROW = { throwIfNoEntry: false };

/** Follows a path link by link. Reports each link, and then its end or the first part that does not exist. */
function follow(path: string, onStop: (stop: string) => void, hops = 0): string | undefined {
  const { root } = parse(path);
  let real: string | undefined = root;
  for (const name of path.slice(root.length).split(sep)) {
    const next: string = join(real, name);
    const stats: Stats | undefined = statSync(real, NO_THROW)?.isDirectory() ? lstatSync(next, NO_THROW) : undefined;
    if (!stats || stats.isSymbolicLink()) onStop(next);
    if (!stats || hops > 20) return undefined;
    real = stats.isSymbolicLink() ? follow(resolve(real, readlinkSync(next)), onStop, hops + 1) : next;
    if (real === undefined) return undefined;
  }
  onStop(real);
  return real;
}

interface Plan {
  /** Real paths, with the targets that each stands for. */
  stops: Map<string, string[]>;
  listed: Map<string, string>;
  /** The folders to watch, each with its identity, since a folder that is replaced needs a new watch. */
  folders: Map<string, string>;
}

function planFor(targets: Target[]): Plan {
  const plan: Plan = { stops: new Map(), listed: new Map(), folders: new Map() };
  const add = (folder: string): void => {
    const stats = statSync(folder, NO_THROW);
    if (stats?.isDirectory()) plan.folders.set(folder, `${stats.ino}:${stats.birthtimeMs}`);
  };
  for (const { path, entries } of targets) {
    try {
      const real = follow(path, (stop) => {
        plan.stops.set(stop, [...(plan.stops.get(stop) ?? []), path]);
        add(dirname(stop));
      });
      if (real && entries) {
        plan.listed.set(real, path);
        add(real);
      }
    } catch {
      // A folder on the way may not be entered. Reading the file reports that.
    }
  }
  return plan;
}

/**
 * Watches the folders that hold the targets, not the files. That covers files that do not exist yet, the
 * targets of links, and editors that save by renaming. `onChange` gets no path when anything may have changed.
 */
export function watchPaths(
  targets: () => Target[],
  onChange: (path?: string) => void,
): { rearm: () => void; close: () => Promise<void> } {
  let plan: Plan | undefined;
  let watcher: FSWatcher | undefined;
  let timer: NodeJS.Timeout | undefined;
  let closed = false;

  const onRaw = (_event: string, name: string | null, details: unknown): void => {
    const { watchedPath } = details as { watchedPath: string };
    const path = join(watchedPath, name ?? "");
    const folder = plan?.listed.get(watchedPath);
    const changed = new Set([...(plan?.stops.get(path) ?? []), ...(folder && name ? [join(folder, name)] : [])]);
    for (const one of changed) onChange(one);
    if (changed.size > 0 || !name || name === basename(watchedPath)) rearm();
  };

  const arm = (): void => {
    timer = undefined;
    const before = plan;
    plan = planFor(targets());
    const { folders } = plan;
    if (before && JSON.stringify([...before.folders]) === JSON.stringify([...folders])) return;
    // chokidar shares one native watch for each path, so the old one must go first.
    void watcher?.close();
    // Raw events come at once. chokidar's own are throttled, which drops the last of a quick pair.
    watcher = watch([...folders.keys()], {
      depth: 0,
      ignoreInitial: true,
      ignored: (path) => !folders.has(resolve(path)),
    })
      .on("raw", onRaw)
      .on("error", (error) => console.error(`Cannot watch for changes: ${(error as Error).message}`))
      .on("ready", () => {
        onChange();
        rearm();
      });
  };
  const rearm = (): void => {
    if (!closed) timer ??= setTimeout(arm, 15);
  };

  timer = setTimeout(arm, 0);
  return {
    rearm,
    async close() {
      closed = true;
      clearTimeout(timer);
      await watcher?.close();
    },
  };
}
