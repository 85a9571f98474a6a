import { lstatSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { isFresh } from "./clock-tick.ts";
import { tryRead } from "./try-read.ts";
import type { Target } from "./watch-plan.ts";

interface Version {
  metadata: string;
  /** Kept for a file so fresh that another write could leave its size and times as they are. */
  checksum?: number;
}

const MOST_CHECKSUM_BYTES = 1_000_000;

const checksumOf = (path: string): number | undefined => tryRead(() => crc32(readFileSync(path)));

function versionOf(path: string): Version | undefined {
  const options = { throwIfNoEntry: false };
  const stats = tryRead(() => statSync(path, options)) ?? tryRead(() => lstatSync(path, options));
  if (!stats) return undefined;
  if (stats.isDirectory()) return { metadata: `${stats.ino} ${stats.mode}` };
  const metadata = `${stats.ino} ${stats.mode} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`;
  const needsChecksum = stats.isFile() && stats.size <= MOST_CHECKSUM_BYTES && isFresh(stats);
  return { metadata, checksum: needsChecksum ? checksumOf(path) : undefined };
}

function pathsOf({ path, entries }: Target): string[] {
  const names = entries ? (tryRead(() => readdirSync(path)) ?? []) : [];
  return [path, ...names.map((name) => join(path, name))];
}

/** Remembers how each target and entry was when last seen, so that a change is reported once, whatever finds it. */
export class TargetVersions {
  readonly #versions = new Map<string, Version>();
  #targets = new Set<string>();

  /** Whether the path has changed since it was last seen. */
  update(path: string): boolean {
    const before = this.#versions.get(path);
    const now = versionOf(path);
    if (now) this.#versions.set(path, now);
    else this.#versions.delete(path);
    if (before?.metadata !== now?.metadata) return true;
    return before?.checksum !== undefined && before.checksum !== (now?.checksum ?? checksumOf(path));
  }

  /** Returns the paths that have changed. Targets that are new count as unchanged, and those not given are forgotten. */
  updateAll(targets: Target[]): string[] {
    const nameOf = ({ path, entries }: Target): string => `${entries ? "entries" : "path"} ${path}`;
    const present = new Set<string>();
    const followed = new Set<string>();
    for (const target of targets) {
      const isFollowed = this.#targets.has(nameOf(target));
      for (const path of pathsOf(target)) {
        present.add(path);
        if (isFollowed) followed.add(path);
      }
    }
    this.#targets = new Set(targets.map(nameOf));

    const changed = [...present].filter((path) => this.update(path) && followed.has(path));
    const listed = new Set(targets.flatMap(({ path, entries }) => (entries ? [join(path, ".")] : [])));
    for (const path of this.#versions.keys()) {
      if (present.has(path)) continue;
      this.#versions.delete(path);
      if (listed.has(join(path, ".."))) changed.push(path);
    }
    return changed;
  }
}
