import type { LiveState, Sessions, SessionTimeline } from "@toolscope/protocol";
import type { Disk } from "../files/disk.ts";
import { watchPaths } from "../files/watch-paths.ts";
import type { Context } from "../host/context.ts";
import { scrubbersFor, scrubTool } from "../probe/scrub.ts";
import { OpenSessions, withOpen } from "./open-sessions.ts";
import { SessionIndex, sessionFolder } from "./session-index.ts";

const LISTED = 50;
const MOST_EVENTS = 2000;
const REPORT_EVERY_MS = 120;

/** Follows a project's session files and its open Pis, for the dashboard. */
export class SessionWatch {
  summary: Sessions | null = null;
  live: LiveState[] = [];
  readonly open: OpenSessions;
  readonly #context: Context;
  readonly #disk: () => Disk;
  readonly #onChange: () => void;
  #index: SessionIndex;
  #watcher?: ReturnType<typeof watchPaths>;
  #reading = false;
  #stale = false;
  #closed = false;

  constructor(context: Context, disk: () => Disk, onChange: () => void) {
    [this.#context, this.#disk, this.#onChange] = [context, disk, onChange];
    const { project } = disk().setup;
    this.#index = new SessionIndex(sessionFolder(context, disk()), project);
    this.open = new OpenSessions(context.agentDir, project, () => this.#onLive());
  }

  start(): void {
    const targets = () => [this.#index.folder, this.open.folder].map((path) => ({ path, entries: true }));
    this.#watcher = watchPaths(targets, (path) => {
      if (!path?.endsWith(".jsonl")) void this.open.connectNew();
      if (!path?.startsWith(this.open.folder)) void this.#readChanges(path?.endsWith(".jsonl") ? path : undefined);
    });
  }

  followSettings(): void {
    const folder = sessionFolder(this.#context, this.#disk());
    if (folder === this.#index.folder) return;
    this.#index = new SessionIndex(folder, this.#disk().setup.project);
    this.#watcher?.rearm();
    void this.#readChanges();
  }

  #onLive(): void {
    this.live = this.open.states().map((state) => {
      const { prose } = scrubbersFor(
        this.#context,
        this.#disk(),
        state.tools.map(({ tool }) => tool),
      );
      return { ...state, tools: state.tools.map((one) => ({ ...one, tool: scrubTool(one.tool, prose) })) };
    });
    this.#report();
  }

  #report(): void {
    const all = withOpen(this.#index.summaries(), this.live);
    const recent = all
      .filter(({ open }, index) => open || index < LISTED)
      // Open ones keep their places, however busy one of them is.
      .sort((a, b) => Number(b.open) - Number(a.open) || (a.open ? b.startedAt - a.startedAt : 0));
    this.summary = { recent, total: all.length, usage: this.#index.usage(), progress: this.#index.progress() };
    this.#onChange();
  }

  /** Newest first, so that the list shows long before a large folder is counted. */
  async #readChanges(only?: string): Promise<void> {
    try {
      this.#index.scan(only);
    } catch (error) {
      console.error(`Cannot read Pi's sessions: ${(error as Error).message}`);
    }
    this.#stale = true;
    if (this.#reading) return;
    this.#reading = true;
    // The first report comes early, with the newest sessions.
    let reported = performance.now() - REPORT_EVERY_MS * 0.8;
    while (this.#stale && !this.#closed) {
      this.#stale = false;
      for (const path of this.#index.unread()) {
        await this.#index.read(path);
        if (performance.now() - reported > REPORT_EVERY_MS) {
          this.#report();
          reported = performance.now();
        }
        if (this.#stale || this.#closed) break;
      }
    }
    this.#reading = false;
    this.#report();
  }

  async timeline(id: string): Promise<SessionTimeline> {
    const events = (await this.#index.timeline(id))?.events ?? [];
    return { events: events.slice(-MOST_EVENTS), earlier: Math.max(0, events.length - MOST_EVENTS) };
  }

  async close(): Promise<void> {
    this.#closed = true;
    this.open.close();
    await this.#watcher?.close();
  }
}
