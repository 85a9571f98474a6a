import { existsSync } from "node:fs";
import { join } from "node:path";
import { FILE_IDS, sameJson } from "@toolscope/resolver";
import { type Disk, PROJECT_RESOURCES } from "./disk.ts";
import { LOCK_MOMENT_MS, readLocks } from "./locks.ts";
import type { ProjectFiles } from "./project-files.ts";
import { watchPaths } from "./watch-paths.ts";

/** How long a file that was whole and now looks missing, empty or broken gets to finish being saved. */
const SAVING_MS = 300;

function looksHalfSaved(before: Disk, now: Disk): boolean {
  return FILE_IDS.some((id) => {
    const [was, is] = [before.reads[id], now.reads[id]];
    return Boolean(was.text) && was.text !== is.text && (!is.text || is.file.fault !== undefined);
  });
}

/** Reads the files again when one of them may have changed. A burst of events shares one reading. */
export function watchProject(files: ProjectFiles): ReturnType<typeof watchPaths> {
  const { setup, paths } = files.disk;
  const config = [...Object.values(paths), ...PROJECT_RESOURCES.map((name) => join(setup.project, ".pi", name))];
  let due: "config" | "all" | undefined;
  let pending: NodeJS.Immediate | undefined;
  let saving: NodeJS.Timeout | undefined;

  const read = (): void => {
    const disk = files.readConfig();
    const isQuick = due === "config" && saving === undefined;
    due = undefined;
    clearTimeout(saving);
    saving = undefined;
    if (looksHalfSaved(files.disk, disk)) {
      const locked = FILE_IDS.some((id) => existsSync(`${paths[id]}.lock`));
      saving = setTimeout(() => files.reread(), locked ? SAVING_MS * 3 : SAVING_MS).unref();
    } else if (isQuick) files.takeConfig(disk);
    else files.reread(disk);
  };

  // A lock starts and stops counting with its age, which raises no event, and each start of Pi makes several.
  const lockCheck = setInterval(() => {
    if (sameJson(readLocks(paths), files.disk.setup.locks)) return;
    const disk = files.readConfig();
    if (!looksHalfSaved(files.disk, disk)) files.takeConfig(disk);
  }, LOCK_MOMENT_MS).unref();

  const watcher = watchPaths(
    () => [...config.map((path) => ({ path })), ...files.listing.targets],
    (path) => {
      const isConfig = path !== undefined && files.isConfig(path);
      if (isConfig && !existsSync(path)) files.noteTouch(path);
      if (!due) pending = setImmediate(read);
      due = isConfig && due !== "all" ? "config" : "all";
    },
  );
  return {
    rearm: watcher.rearm,
    close() {
      clearImmediate(pending);
      clearTimeout(saving);
      clearInterval(lockCheck);
      return watcher.close();
    },
  };
}
