import { existsSync } from "node:fs";
import type { Snapshot, TourStop } from "@toolscope/protocol";
import { FILE_IDS, sameJson, shownArgs } from "@toolscope/resolver";
import { type Disk, readDisk } from "../files/disk.ts";
import { watchConfig } from "../files/watch-config.ts";
import type { Context } from "../host/context.ts";
import { Prober } from "../probe/probe-scheduler.ts";
import { SessionWatch } from "../sessions/session-watch.ts";

/** How long a file that was whole and now looks missing, empty or broken gets to finish being saved. */
const SETTLE_MS = 300;

function looksHalfSaved(before: Disk, now: Disk): boolean {
  return FILE_IDS.some((id) => {
    const [was, is] = [before.reads[id], now.reads[id]];
    return Boolean(was.text) && was.text !== is.text && (!is.text || is.file.fault !== undefined);
  });
}

/** A project that the user has opened: its files, Pi's answer and its sessions, kept up to date. */
export class Project {
  disk: Disk;
  readonly prober: Prober;
  readonly sessions: SessionWatch;
  readonly #context: Context;
  readonly #tour: TourStop[] | null;
  readonly #watcher: ReturnType<typeof watchConfig>;
  readonly #listeners = new Set<(change: Partial<Snapshot>) => void>();
  #sent?: Snapshot;
  #settling?: NodeJS.Timeout;
  #queued = false;

  constructor(context: Context, folder: string, tour: TourStop[] | null) {
    [this.#context, this.#tour] = [context, tour];
    this.disk = readDisk(context, folder);
    this.prober = new Prober(context, this.disk, () => this.#publish());
    this.sessions = new SessionWatch(
      context,
      () => this.disk,
      () => this.#publish(),
    );
    const loaded = (): string[] => this.prober.result?.answer.catalog.extensions.map(({ path }) => path) ?? [];
    this.#watcher = watchConfig(this.disk, loaded, this.prober.epochs, () => this.#onFileEvent());
    this.#sent = this.snapshot();
  }

  start(): void {
    void this.prober.run();
    this.sessions.start();
  }

  snapshot(): Snapshot {
    const { pi, args, notices } = this.#context;
    return {
      setup: this.disk.setup,
      pi: this.#sent?.pi ?? { source: pi.source, path: pi.path, version: pi.version },
      args: this.#sent?.args ?? shownArgs(args),
      notices,
      status: this.prober.status,
      answer: this.prober.result?.answer ?? null,
      stamp: this.prober.key,
      sessions: this.sessions.summary,
      live: this.sessions.live,
      tour: this.#tour,
    };
  }

  /** Sends what changed, once the current piece of work is done, so that files and status arrive together. */
  #publish(): void {
    if (this.#queued) return;
    this.#queued = true;
    queueMicrotask(() => {
      this.#queued = false;
      const [before, now] = [this.#sent, this.snapshot()];
      this.#sent = now;
      const changed = Object.entries(now).filter(([key, value]) => before?.[key as keyof Snapshot] !== value);
      if (changed.length > 0) for (const listener of this.#listeners) listener(Object.fromEntries(changed));
      if (before?.answer !== now.answer) this.#watcher.rearm();
    });
  }

  subscribe(listener: (change: Partial<Snapshot>) => void): () => void {
    listener(this.snapshot());
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  #onFileEvent(): void {
    const now = readDisk(this.#context, this.disk.setup.project, this.disk);
    clearTimeout(this.#settling);
    if (!looksHalfSaved(this.disk, now)) this.reread(now);
    else {
      const locked = FILE_IDS.some((id) => existsSync(`${now.paths[id]}.lock`));
      this.#settling = setTimeout(() => this.reread(), locked ? SETTLE_MS * 3 : SETTLE_MS);
    }
  }

  reread(now = readDisk(this.#context, this.disk.setup.project, this.disk)): Disk {
    this.disk = sameJson(now.setup, this.disk.setup) ? { ...now, setup: this.disk.setup } : now;
    this.prober.see(this.disk);
    this.sessions.followSettings();
    this.#publish();
    return this.disk;
  }

  async close(): Promise<void> {
    clearTimeout(this.#settling);
    await Promise.all([this.#watcher.close(), this.prober.close(), this.sessions.close()]);
  }
}
