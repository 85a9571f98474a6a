import { accessSync, constants, existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { type ConfigFile, type FileId, LIMITS, parseConfig } from "@toolscope/resolver";

/** An error whose message tells the user the cause and what to do. */
export class Refusal extends Error {
  readonly kind: "conflict" | "refused";

  constructor(message: string, kind: Refusal["kind"] = "refused") {
    super(message);
    this.kind = kind;
  }
}

export const errorCode = (error: unknown): string | undefined => (error as NodeJS.ErrnoException | undefined)?.code;

const CAUSES: Record<string, string> = {
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EROFS: "the file system is read-only",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "there is no room for a file of this size",
  ENOENT: "its folder does not exist",
  EISDIR: "it is a folder",
  ELOOP: "its links form a loop",
  ENOTDIR: "a part of its path is not a folder",
  EEXIST: "a part of its path is not a folder",
};

export function causeOf(error: unknown): string {
  return CAUSES[errorCode(error) ?? ""] ?? (error as Error).message;
}

/** A config file's bytes, or `undefined` if there is no such file. */
export function readBytes(path: string): Buffer | undefined {
  if (!existsSync(path)) return undefined;
  const stats = statSync(path);
  if (!stats.isFile()) throw new Refusal("it is not a regular file");
  if (stats.size > LIMITS.fileBytes) throw new Refusal(`it is larger than the limit of ${LIMITS.fileBytes / 1e6} MB`);
  return readFileSync(path);
}

/** Replacing a file needs its folder too. The mode is checked as well, since root passes every access check. */
export function isReadOnly(path: string): boolean {
  if (!existsSync(path)) return dirname(path) !== path && isReadOnly(dirname(path));
  const real = realpathSync(path);
  const stats = statSync(real);
  try {
    for (const one of stats.isFile() ? [real, dirname(real)] : [real]) accessSync(one, constants.W_OK);
    return (stats.mode & 0o222) === 0;
  } catch {
    return true;
  }
}

export interface ReadFile {
  file: ConfigFile;
  /** The whole text, secrets included. */
  text?: string;
}

/** Never throws: a file that cannot be read comes back with its fault. An unchanged file is not parsed again. */
export function readConfig(id: FileId, path: string, previous?: ReadFile): ReadFile {
  try {
    const text = readBytes(path)?.toString();
    const file = text !== undefined && previous?.text === text ? previous.file : parseConfig(id, path, text);
    return { file: { ...file, readOnly: isReadOnly(path) }, text };
  } catch (error) {
    const fault = { kind: error instanceof Refusal ? "limit" : "unreadable", message: causeOf(error) } as const;
    return { file: { ...parseConfig(id, path, undefined), exists: true, readOnly: true, fault } };
  }
}
