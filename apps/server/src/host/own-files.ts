import { mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { causeOf, Refusal } from "@toolscope/config-files";

/** Writes one of Toolscope's own files, so that a reader finds the old one or the new one, whole. */
export function replaceFile(path: string, text: string, readers: "user" | "anyone"): void {
  const isPrivate = readers === "user";
  const staged = join(dirname(path), `.${basename(path)}.${process.pid}`);
  try {
    mkdirSync(dirname(path), { recursive: true, mode: isPrivate ? 0o700 : 0o777 });
    try {
      writeFileSync(staged, text, { flag: "wx", mode: isPrivate ? 0o600 : 0o666, flush: true });
      renameSync(staged, path);
    } finally {
      rmSync(staged, { force: true });
    }
  } catch (error) {
    throw new Refusal(`Cannot write ${path}: ${causeOf(error)}.`);
  }
}

/** Nothing where there is no file. */
export function readOwnFile(path: string): string | undefined {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats && !stats.isFile()) throw new Error("it is not a file");
    return stats && readFileSync(path, "utf8");
  } catch (error) {
    throw new Refusal(`Cannot read ${path}: ${causeOf(error)}.`);
  }
}
