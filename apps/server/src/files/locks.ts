// The locks that make Pi ignore a settings file.
//
// Pi's lock is an empty folder beside the file. Pi waits about 200 ms for one to go, and removes one whose date
// is more than 10 seconds old. If neither works, it starts without the file.

import { accessSync, constants, existsSync, lstatSync, readdirSync } from "node:fs";
import { dirname } from "node:path";
import type { ConfigPaths } from "@toolscope/config-files";
import { errorCode } from "@toolscope/config-files";
import { type Lock, SCOPES, type Setup } from "@toolscope/resolver";

/** A younger lock is part of an ordinary read or save. */
export const LOCK_MOMENT_MS = 500;
const EXPIRY_MS = 10_000;

function isRemovable(path: string): boolean {
  try {
    accessSync(dirname(path), constants.W_OK);
    return readdirSync(path).length === 0;
  } catch (error) {
    return errorCode(error) === "ENOENT";
  }
}

function lockOn(file: string): Lock | undefined {
  const path = `${file}.lock`;
  const stats = existsSync(file) ? lstatSync(path, { throwIfNoEntry: false }) : undefined;
  if (!stats) return undefined;
  const now = Date.now();
  const isStuck = !stats.isDirectory() || stats.mtimeMs > now + EXPIRY_MS || !isRemovable(path);
  if (isStuck) return { path, expires: false };
  // A holder keeps moving the lock's date, so its age is counted from its birth where the system records that.
  const age = Math.abs(now - (stats.birthtimeMs || stats.ctimeMs));
  return age < LOCK_MOMENT_MS || stats.mtimeMs < now - EXPIRY_MS ? undefined : { path, expires: true };
}

export function readLocks(paths: ConfigPaths): Setup["locks"] {
  const locks: Setup["locks"] = {};
  for (const scope of SCOPES) {
    const lock = lockOn(paths[`${scope}-settings`]);
    if (lock) locks[`${scope}-settings`] = lock;
  }
  return locks;
}
