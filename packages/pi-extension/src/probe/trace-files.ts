// Notes which files this start depends on, and which it changes. The server watches the first kind for
// edits, and learns from the second kind what is an extension's bookkeeping.

import fs from "node:fs";
import module from "node:module";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { DATA_FILE, type FilesUsed } from "@toolscope/protocol";
import { wrap } from "./wrap.ts";

/** Installed code, sessions and logs, and the files that every start of Pi makes. */
const UNTRACED =
  /[\\/](node_modules|jiti)([\\/]|$)|^\/(proc|sys|dev)\/|[\\/](auth|models-store)\.json$|\.(jsonl|log|lock|tmp)$/;
const DOT_FILE = /[\\/]\.(\w*ignore|env[\w.]*|\w+rc)$/;

export interface FileTrace {
  used: () => FilesUsed;
  /** The files that extensions have read so far. */
  readByExtensions: () => string[];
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
  const files = new Set<string>();
  const folders = new Set<string>();
  const byExtensions = new Set<string>();
  const written = new Set<string>();
  const traced = (given: unknown): string | undefined => {
    const path = pathOf(given);
    return path && !UNTRACED.test(path) && !path.startsWith(scratch) ? path : undefined;
  };

  const read = (given: unknown): void => {
    const path = traced(given);
    if (!path) return;
    files.add(path);
    // Pi reads its settings under a lock, and is shown a draft of them in another way.
    if (path.endsWith(".json") && !new Error().stack?.includes("withLock")) byExtensions.add(path);
  };
  // Finding a module or a program tries many names, which are not worth following.
  const lookFor = (given: unknown): void =>
    void ((DATA_FILE.test(String(given)) || DOT_FILE.test(String(given))) && read(given));
  const list = (given: unknown): void => {
    const path = traced(given);
    if (path) folders.add(path);
  };
  const write = (given: unknown): void => {
    const path = traced(given);
    if (!path || written.has(path)) return;
    written.add(path);
    onWrite(path);
  };

  for (const name of ["readFile", "createReadStream"]) before(name, read);
  for (const name of ["stat", "access", "existsSync"]) before(name, lookFor);
  before("readdir", list);
  for (const name of ["writeFile", "appendFile", "createWriteStream", "unlink", "rm"]) before(name, write);
  for (const name of ["rename", "copyFile"]) before(name, (_from, to) => write(to));
  before("open", (path, flags) => (/[wa]/.test(typeof flags === "string" ? flags : "") ? write(path) : lookFor(path)));
  module.syncBuiltinESMExports();
  // Node's own loader does not read through `fs`.
  module.registerHooks?.({
    resolve(specifier, context, next) {
      const resolved = next(specifier, context);
      read(URL.parse(resolved.url));
      return resolved;
    },
  });
  return {
    used: () => ({ files: [...files], folders: [...folders] }),
    readByExtensions: () => [...byExtensions],
  };
}
