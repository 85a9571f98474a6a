import { randomUUID } from "node:crypto";
import { readFileSync, type Stats, statSync } from "node:fs";
import { basename } from "node:path";
import { errorCode } from "@toolscope/config-files";
import { FILE_IDS, parseObject, sameJson } from "@toolscope/resolver";
import type { Context } from "../host/context.ts";
import type { Bookkeeping, FileChange } from "./bookkeeping.ts";
import { isFresh } from "./clock-tick.ts";
import { type Disk, readDisk } from "./disk.ts";
import { changedParts, configParts, dataParts, type Parts, TOUCHED, UNREAD, WHOLE, wholeParts } from "./fingerprint.ts";
import { isCode, type Listing, listSources, type Sources, unite, usualSources } from "./source-files.ts";
import { tryRead } from "./try-read.ts";

/** A larger file is not split into parts. */
const LARGEST_SPLIT = 500_000;

interface FileState {
  /** Differs after any write. Missing where there is no file. */
  signature?: string;
  /** Missing for a file that has not been read, since it has not changed. */
  parts?: Parts;
  /** It was read within a tick of a write, so its signature proves nothing. */
  isRecent?: boolean;
}

function statsOf(path: string): Stats | undefined {
  const stats = tryRead(() => statSync(path, { throwIfNoEntry: false }));
  return stats?.isFile() ? stats : undefined;
}

const signatureOf = (stats: Stats | undefined): string | undefined =>
  stats && `${stats.ino} ${stats.size} ${stats.ctimeMs}`;

const isRecent = (stats: Stats | undefined): boolean => stats !== undefined && isFresh(stats);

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
  listing: Listing;
  readonly #context: Context;
  readonly #bookkeeping: Bookkeeping;
  readonly #onRead: (changes: FileChange[]) => void;
  readonly #recordings = new Set<FileChange[]>();
  /** The changes that `onRead` has yet to hear of. */
  readonly #news: FileChange[] = [];
  readonly #states = new Map<string, FileState>();
  /** What Pi's runs have shown it to use. */
  #learnt: Sources = { files: [], folders: [], trees: [] };

  constructor(context: Context, folder: string, bookkeeping: Bookkeeping, onRead: (changes: FileChange[]) => void) {
    this.#context = context;
    this.#bookkeeping = bookkeeping;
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
    const unread = [isCode(path) ? WHOLE : UNREAD];
    for (const part of before.parts ? changedParts(before.parts, now.parts) : unread) this.#note({ path, part });
  }

  #note(change: FileChange): void {
    if (this.#bookkeeping.covers(change)) return;
    for (const recording of this.#recordings) recording.push(change);
    if (change.part === TOUCHED) return;
    this.fingerprint = randomUUID();
    this.#news.push(change);
  }

  #compareConfig(): void {
    for (const id of FILE_IDS) {
      const path = this.disk.paths[id];
      const now = { signature: signatureOf(statsOf(path)), parts: configParts(this.disk, id) };
      const before = this.#states.get(path) ?? now;
      if (before.signature !== now.signature) this.noteTouch(path);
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
  noteTouch(path: string): void {
    this.#note({ path, part: TOUCHED });
  }

  /** Collects the changes from now on, until the function that it returns is called. */
  record(): () => FileChange[] {
    const changes: FileChange[] = [];
    this.reread();
    this.#recordings.add(changes);
    return () => {
      this.reread();
      this.#recordings.delete(changes);
      return changes;
    };
  }

  readConfig(): Disk {
    return readDisk(this.#context, this.disk.setup.project, this.disk);
  }

  /** Takes a reading of the config files alone, which is quick. */
  takeConfig(disk: Disk): void {
    this.disk = sameJson(disk.setup, this.disk.setup) ? { ...disk, setup: this.disk.setup } : disk;
    this.#compareConfig();
    this.#onRead(this.#news.splice(0));
  }

  reread(disk = this.readConfig()): void {
    this.#compareSources(disk);
    this.takeConfig(disk);
  }

  /** Follows these from now on. One that changed since the run `began` counts as a change. */
  learn(sources: Sources, began: number): void {
    this.#compareSources(this.disk);
    this.#learnt = unite(this.#learnt, sources);
    this.listing = this.#list(this.disk);
    for (const path of this.listing.files) {
      const changedAt = this.#adopt(path)?.ctimeMs ?? 0;
      if (changedAt > began) this.#note({ path, part: isCode(path) ? WHOLE : UNREAD });
    }
  }

  /** For a change that no file shows, such as a server's. */
  invalidate(): void {
    this.#note({ path: "", part: WHOLE });
    this.reread();
  }
}
