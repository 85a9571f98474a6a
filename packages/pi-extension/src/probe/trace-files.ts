// Notes which files this start depends on, and which it changes. The server watches the first kind for
// edits, and does not take the second kind for one.

import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { DATA_FILE, type FilesUsed } from "@toolscope/protocol";
import { wrap } from "./wrap.ts";

const MOST_PATHS = 500;
/** Installed code, and the files that every start of Pi makes. */
const UNTRACED = /[\\/](node_modules|jiti)([\\/]|$)|^\/(proc|sys|dev)\/|[\\/](auth|models-store)\.json$/;

export interface FileTrace {
  used: () => FilesUsed;
  /** The files that extensions have read so far. */
  readByExtensions: () => string[];
  isFirstStart: () => boolean;
}

type Method = (...args: unknown[]) => unknown;

/** Calls `note` before each form of a function: plain, synchronous and promised. */
function before(name: string, note: (...args: unknown[]) => void): void {
  for (const [owner, key] of [
    [fs, name],
    [fs, `${name}Sync`],
    [fs.promises, name],
  ] as const) {
    wrap(owner as unknown as Record<string, Method>, key, (_owner, original, ...args) => {
      note(...args);
      return original(...args);
    });
  }
}

function pathOf(given: unknown): string | undefined {
  const path = given instanceof URL && given.protocol === "file:" ? fileURLToPath(given) : given;
  return typeof path === "string" ? resolve(path) : undefined;
}

/** Paths under `scratch` are left out, since that folder goes with this run. */
export function traceFiles(scratch: string, onWrite: (path: string) => void): FileTrace {
  const { existsSync } = fs;
  const files = new Set<string>();
  const folders = new Set<string>();
  const byExtensions = new Set<string>();
  const made = new Set<string>();
  const traced = (given: unknown): string | undefined => {
    const path = pathOf(given);
    return path && !UNTRACED.test(path) && !path.startsWith(scratch) ? path : undefined;
  };
  const tracedFile = (given: unknown): string | undefined =>
    DATA_FILE.test(String(given)) ? traced(given) : undefined;

  const look = (given: unknown): void => {
    const path = tracedFile(given);
    if (!path) return;
    if (files.size < MOST_PATHS) files.add(path);
    // Pi reads its settings under a lock, and is shown a draft of them in another way.
    if (!new Error().stack?.includes("withLock")) byExtensions.add(path);
  };
  const list = (given: unknown): void => {
    const path = traced(given);
    if (path && folders.size < MOST_PATHS) folders.add(path);
  };
  const write = (given: unknown): void => {
    const path = tracedFile(given);
    if (!path) return;
    if (files.has(path) && !existsSync(path)) made.add(path);
    onWrite(path);
  };

  for (const name of ["readFile", "stat", "access"]) before(name, look);
  before("existsSync", look);
  before("readdir", list);
  for (const name of ["writeFile", "appendFile", "createWriteStream", "unlink", "rm"]) before(name, write);
  for (const name of ["rename", "copyFile"]) before(name, (_from, to) => write(to));
  before("open", (path, flags) => /[wa+]/.test(typeof flags === "string" ? flags : "") && write(path));
  syncBuiltinESMExports();
  return {
    used: () => ({ files: [...files], folders: [...folders] }),
    readByExtensions: () => [...byExtensions],
    isFirstStart: () => [...made].some((path) => existsSync(path)),
  };
}
