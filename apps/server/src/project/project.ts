import { historyDir, Refusal, readHistory } from "@toolscope/config-files";
import {
  type ChangeReport,
  changeBetween,
  type ProjectSnapshot,
  type SnapshotChange,
  type ToolChange,
  type TourStop,
} from "@toolscope/protocol";
import { type Answer, AS_SAVED, exactAnswer, type Save, sameJson, savesFor } from "@toolscope/resolver";
import type { Bookkeeping } from "../files/bookkeeping.ts";
import type { Disk } from "../files/disk.ts";
import { watchPaths } from "../files/watch-paths.ts";
import { watchProject } from "../files/watch-project.ts";
import type { Context } from "../host/context.ts";
import { SessionWatch } from "../sessions/session-watch.ts";
import { BaselineFile } from "./baseline-file.ts";
import { Evaluator } from "./evaluator.ts";
import { RememberedAnswer } from "./remembered-answer.ts";

/** A project that the user has opened: its files, Pi's answers and its sessions, kept up to date for its tabs. */
export class Project {
  readonly evaluator: Evaluator;
  readonly sessions: SessionWatch;
  readonly #fixed: Pick<ProjectSnapshot, "pi" | "notices" | "tour">;
  readonly #listeners = new Set<(change: SnapshotChange) => void>();
  #watcher?: ReturnType<typeof watchProject>;
  #historyWatcher?: ReturnType<typeof watchPaths>;
  readonly #baseline?: BaselineFile;
  readonly #remembered?: RememberedAnswer;
  #baselineWatcher?: ReturnType<typeof watchPaths>;
  /** The answer that the report is about. */
  #compared?: Answer;
  #changeReport?: ChangeReport;
  #saves: Save[] = [];
  #history: Save[] = [];
  #published?: ProjectSnapshot;
  #queued = false;

  constructor(context: Context, folder: string, bookkeeping: Bookkeeping, tour: TourStop[] | null) {
    const { source, path, version } = context.pi;
    this.#fixed = { pi: { source, path, version }, notices: context.notices, tour };
    this.#baseline = tour ? undefined : BaselineFile.of(context, folder);
    this.evaluator = new Evaluator(context, folder, { bookkeeping, onChange: () => this.#onChange() });
    this.#remembered = tour ? undefined : new RememberedAnswer(context, folder);
    this.sessions = new SessionWatch(
      context,
      () => this.disk,
      () => this.#onChange(),
    );
  }

  get disk(): Disk {
    return this.evaluator.files.disk;
  }

  start(): void {
    const remembered = this.#remembered?.read(this.evaluator.snapshot());
    if (remembered) this.evaluator.scheduler.cache.add(this.evaluator.snapshot(), remembered, undefined);
    // With a table to show, Pi starts once the page has loaded, and does not compete with it.
    else void this.evaluator.ask(AS_SAVED);
  }

  /** Files are followed from the first tab on. Until then nobody would see a change. */
  #follow(): void {
    if (this.#watcher) return;
    void this.evaluator.ask(AS_SAVED);
    this.#watcher = watchProject(this.evaluator.files);
    this.sessions.start();
    const folder = { path: historyDir(this.disk.setup.agentDir), entries: true };
    this.#historyWatcher = watchPaths(
      () => [folder],
      () => this.#readHistory(),
    );
    const path = this.#baseline?.path;
    if (path)
      this.#baselineWatcher = watchPaths(
        () => [{ path }],
        () => this.#readBaseline(),
      );
  }

  #readBaseline(): void {
    const report = this.#baseline?.report();
    if (sameJson(report, this.#changeReport)) return;
    this.#changeReport = report;
    this.#onChange();
  }

  /** While Pi is being asked again, the last report stands. */
  #compareWithBaseline(): void {
    const answer = exactAnswer(this.evaluator.snapshot(), AS_SAVED, this.evaluator.scheduler.cache.answers);
    if (!this.#baseline || !answer || answer === this.#compared) return;
    this.#compared = answer;
    this.#baseline.see(this.evaluator.evaluate(AS_SAVED));
    this.#readBaseline();
  }

  markSeen(shown: Pick<ToolChange, "id" | "version">[]): void {
    if (!this.#baseline) throw new Refusal("No baseline is kept for this launch.");
    this.#baseline.markSeen(shown);
    this.#readBaseline();
  }

  #readHistory(): void {
    const { agentDir, project } = this.disk.setup;
    const saves = readHistory(agentDir, this.#saves);
    if (saves.length === this.#saves.length && saves[0] === this.#saves[0]) return;
    this.#saves = saves;
    this.#history = savesFor(project, saves);
    this.#onChange();
  }

  snapshot(): ProjectSnapshot {
    const { cache, asking } = this.evaluator.scheduler;
    const { summary, live } = this.sessions;
    return {
      ...this.evaluator.snapshot(),
      ...this.#fixed,
      hasUnfollowedFiles: this.evaluator.files.listing.isCut,
      answers: cache.answers,
      asking,
      history: this.#history,
      changeReport: this.#changeReport,
      sessions: summary,
      live,
    };
  }

  /** The changes of one piece of work go out together. */
  #onChange(): void {
    if (this.#queued) return;
    this.#queued = true;
    queueMicrotask(() => {
      this.#queued = false;
      this.#compareWithBaseline();
      this.#publish();
      const answer = exactAnswer(this.evaluator.snapshot(), AS_SAVED, this.evaluator.scheduler.cache.answers);
      if (answer) this.#remembered?.keep(answer);
      this.sessions.followSettings();
      this.#watcher?.rearm();
    });
  }

  #publish(): ProjectSnapshot {
    const now = this.snapshot();
    const change = changeBetween(this.#published, now);
    this.#published = now;
    if (change) for (const listener of this.#listeners) listener(change);
    return now;
  }

  /** A new tab reads the files afresh, in case the watcher has missed something. */
  subscribe(listener: (change: SnapshotChange) => void): () => void {
    this.reread();
    listener(this.#publish());
    this.#listeners.add(listener);
    this.#follow();
    return () => this.#listeners.delete(listener);
  }

  reread(): Disk {
    this.evaluator.files.reread();
    this.#readHistory();
    return this.disk;
  }

  async close(): Promise<void> {
    await Promise.all([
      this.#watcher?.close(),
      this.#historyWatcher?.close(),
      this.#baselineWatcher?.close(),
      this.evaluator.close(),
      this.sessions.close(),
    ]);
  }
}
