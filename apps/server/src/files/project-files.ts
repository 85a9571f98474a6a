import { randomUUID } from "node:crypto";
import { readFileSync, type Stats, statSync } from "node:fs";
import { basename } from "node:path";
import { errorCode } from "@toolscope/config-files";
import { FILE_IDS, parseObject, sameJson } from "@toolscope/resolver";
import type { Context } from "../host/context.ts";
import { type Disk, readDisk } from "./disk.ts";
import { changedParts, configParts, dataParts, type Parts, WHOLE, wholeParts } from "./fingerprint.ts";
import type { OwnWrites } from "./own-writes.ts";
import { isCode, type Listing, listSources, type Sources, unite, usualSources } from "./source-files.ts";

/** A larger file is not split into parts. */
const LARGEST_SPLIT = 500_000;

/** A file's times move in ticks, so a second write soon after the first may leave them as they were. */
const TICK_MS = 25;

interface FileState {
  /** Differs after any write. Missing where there is no file. */
  signature?: string;
  /** Missing for a file that has not been read, since it has not changed. */
  parts?: Parts;
  /** It was read within a tick of a write, so its signature proves nothing. */
  isRecent?: boolean;
}

function statsOf(path: string): Stats | undefined {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats?.isFile() ? stats : undefined;
  } catch {
    return undefined;
  }
}

const signatureOf = (stats: Stats | undefined): string | undefined =>
  stats && `${stats.ino} ${stats.size} ${stats.ctimeMs}`;

const isRecent = (stats: Stats | undefined): boolean => Math.abs(Date.now() - (stats?.ctimeMs ?? 0)) < TICK_MS;

function sourceParts(path: string, stats: Stats | undefined): Parts {
  try {
    const text = stats && stats.size <= LARGEST_SPLIT ? readFileSync(path, "utf8") : signatureOf(stats);
    // Which providers have a key decides the model. The keys themselves change with every refresh.
    if (basename(path) === "auth.json") return wholeParts(Object.keys(parseObject(text ?? "") ?? {}));
    if (text === undefined) return new Map();
    return isCode(path) ? wholeParts(text) : dataParts(text);
  } catch (error) {
    return wholeParts(errorCode(error));
  }
}

/** Everything on disk that a project's request depends on, as last read. */
export class ProjectFiles {
  disk: Disk;
  /** Never takes an earlier value again, so that a change which is undone still parts two runs. */
  fingerprint: string = randomUUID();
  /** Counts others' writes, those too that left the files as they were. One during a run may have misled Pi. */
  writes = 0;
  listing: Listing;
  readonly #context: Context;
  readonly #ownWrites: OwnWrites;
  readonly #onRead: () => void;
  readonly #states = new Map<string, FileState>();
  /** What Pi's runs have shown it to use. */
  #learnt: Sources = { files: [], folders: [], trees: [] };

  constructor(context: Context, folder: string, ownWrites: OwnWrites, onRead: () => void) {
    this.#context = context;
    this.#ownWrites = ownWrites;
    this.#onRead = onRead;
    this.disk = readDisk(context, folder);
    this.listing = this.#list(this.disk);
    this.#compareConfig();
    for (const path of this.listing.files) this.#adopt(path);
  }

  #list(disk: Disk): Listing {
    return listSources(unite(usualSources(disk), this.#learnt));
  }

  isConfig(path: string): boolean {
    return Object.values(this.disk.paths).includes(path);
  }

  /** Takes a file as it is. Only settings are read, since only they are compared part by part. */
  #adopt(path: string): Stats | undefined {
    if (this.#states.has(path)) return undefined;
    const stats = statsOf(path);
    const isRead = !stats || isRecent(stats) || !(isCode(path) || path.endsWith(".md"));
    this.#states.set(path, {
      signature: signatureOf(stats),
      parts: isRead ? sourceParts(path, stats) : undefined,
      isRecent: isRecent(stats),
    });
    return stats;
  }

  #compare(path: string, before: FileState, now: Required<Pick<FileState, "parts">> & FileState): void {
    this.#states.set(path, now);
    const changed = before.parts
      ? changedParts(before.parts, now.parts)
      : [...now.parts.keys(), ...(now.signature ? [] : [WHOLE])];
    const counted = changed.filter(
      (part) => part === WHOLE || !this.#ownWrites.isBookkeeping(path, part, now.parts.get(part)),
    );
    if (counted.length > 0) this.fingerprint = randomUUID();
  }

  #compareConfig(): void {
    for (const id of FILE_IDS) {
      const path = this.disk.paths[id];
      const now = { signature: signatureOf(statsOf(path)), parts: configParts(this.disk, id) };
      const before = this.#states.get(path) ?? now;
      if (before.signature !== now.signature) this.noteWrite(path);
      this.#compare(path, before, now);
    }
  }

  #compareSources(disk: Disk): void {
    this.listing = this.#list(disk);
    for (const path of new Set([...this.#states.keys(), ...this.listing.files])) {
      if (this.isConfig(path)) continue;
      const before: FileState = this.#states.get(path) ?? { parts: new Map() };
      const stats = statsOf(path);
      const signature = signatureOf(stats);
      if (before.signature !== signature || before.isRecent) {
        this.#compare(path, before, { signature, parts: sourceParts(path, stats), isRecent: isRecent(stats) });
      }
      if (!stats && !this.listing.files.has(path)) this.#states.delete(path);
    }
  }

  /** For a config file that was written, even if it is gone or as it was by now. */
  noteWrite(path: string): void {
    if (!this.#ownWrites.isWriting(path)) this.writes++;
  }

  readConfig(): Disk {
    return readDisk(this.#context, this.disk.setup.project, this.disk);
  }

  /** Takes a reading of the config files alone, which is quick. */
  takeConfig(disk: Disk): void {
    this.disk = sameJson(disk.setup, this.disk.setup) ? { ...disk, setup: this.disk.setup } : disk;
    this.#compareConfig();
    this.#onRead();
  }

  reread(disk = this.readConfig()): void {
    this.#compareSources(disk);
    this.takeConfig(disk);
  }

  /** Follows these from now on. One that someone changed since the run `began` counts as a change. */
  learn(sources: Sources, began: number): void {
    this.#compareSources(this.disk);
    this.#learnt = unite(this.#learnt, sources);
    this.listing = this.#list(this.disk);
    for (const path of this.listing.files) {
      const changedAt = this.#adopt(path)?.ctimeMs ?? 0;
      if (changedAt > began && !this.#ownWrites.isWriting(path)) this.fingerprint = randomUUID();
    }
  }

  /** For a change that no file shows, such as a server's. */
  invalidate(): void {
    this.fingerprint = randomUUID();
    this.reread();
  }
}
