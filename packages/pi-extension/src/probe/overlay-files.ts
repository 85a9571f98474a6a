import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { wrap } from "./wrap.ts";

/** The text that reading a path gives, in place of the file's. */
export const overlaid = new Map<unknown, string>();

/** A key of `globalThis`, set where the draft was in place before Pi started. */
export const OVERLAID_EARLY = Symbol.for("toolscope.early");

/** Comes before the draft is known, since an extension keeps the `fs` functions that it first used. */
export function prepareOverlay(): void {
  const read = (path: unknown, options: unknown): string | Buffer<ArrayBuffer> | undefined => {
    const text = overlaid.get(path);
    const wantsText = typeof options === "string" || Boolean((options as { encoding?: string } | undefined)?.encoding);
    return text === undefined || wantsText ? text : Buffer.from(text);
  };
  wrap(fs, "existsSync", (_fs, original, path) => overlaid.has(path) || original(path));
  wrap(fs, "readFileSync", (_fs, original, path, options) => read(path, options) ?? original(path, options));
  wrap(fs.promises, "readFile", async (_fs, original, path, options) => read(path, options) ?? original(path, options));
  // Code that reads a file and writes it back would save the draft.
  wrap(fs, "writeFileSync", (_fs, original, ...args) => (overlaid.has(args[0]) ? undefined : original(...args)));
  wrap(fs.promises, "writeFile", async (_fs, original, ...args) =>
    overlaid.has(args[0]) ? undefined : original(...args),
  );
  wrap(fs, "renameSync", (_fs, original, from, to) => (overlaid.has(to) ? fs.rmSync(from) : original(from, to)));
  wrap(fs.promises, "rename", (_fs, original, from, to) =>
    overlaid.has(to) ? fs.promises.rm(from) : original(from, to),
  );
  syncBuiltinESMExports();
}
