// Decides when Pi runs, and which files its reply is an answer for.

import { randomUUID } from "node:crypto";
import type { Asking, ShownRequest, Stage } from "@toolscope/protocol";
import {
  AS_SAVED,
  exactAnswer,
  type PiReply,
  questionKey,
  questionOf,
  type Scenario,
  type Snapshot,
} from "@toolscope/resolver";
import type { Bookkeeping, FileChange, RunRecord } from "../files/bookkeeping.ts";
import { TOUCHED, WHOLE } from "../files/fingerprint.ts";
import type { ProjectFiles } from "../files/project-files.ts";
import type { Sources } from "../files/source-files.ts";
import { realPath } from "../host/folders.ts";
import { AnswerCache } from "./answer-cache.ts";

/** How long the files must hold still before Pi runs. It doubles with each run that they changed under. */
const QUIET_MS = 150;
const MOST_QUIET_WAITS = 20;
const LONGEST_QUIET_MS = 2400;
/** How many runs in a row the files may change under before Pi is no longer run: by Pi's own hand, and by any. */
const MOST_TRIES = { byPi: 4, byAnyone: 12 };
const MOST_AT_ONCE = 3;

export interface RunResult {
  /** Missing where the run was interrupted. */
  reply?: PiReply;
  request?: ShownRequest;
  /** The files that Pi wrote. */
  wrote?: string[];
  /** What Pi used, and when it began. Missing if it did not get far enough to say. */
  used?: { sources: Sources; since: number };
}

export interface RunOptions {
  signal: AbortSignal;
  onStage: (stage: Stage) => void;
}

export interface SchedulerPorts {
  /** Resolves once Pi has exited, which it does soon after the signal aborts. It never rejects. */
  run: (scenario: Scenario, options: RunOptions) => Promise<RunResult>;
  sleep: (ms: number) => Promise<void>;
  /** The files as last read. */
  snapshot: () => Snapshot;
  files: ProjectFiles;
  bookkeeping: Bookkeeping;
  onChange: () => void;
}

interface Job extends Asking {
  /** Stops the run that is under way, unless it is the last try. */
  interrupt?: () => void;
}

function outcomeOf({ reply }: RunResult): string | undefined {
  return (
    reply &&
    JSON.stringify([
      reply.catalog.prompt,
      reply.catalog.skills,
      reply.declared?.toSorted(),
      reply.catalog.tools.map((tool) => JSON.stringify(tool)).sort(),
    ])
  );
}

export class ProbeScheduler {
  readonly cache = new AnswerCache();
  /** A new list after each change. */
  asking: Asking[] = [];
  readonly #ports: SchedulerPorts;
  readonly #jobs = new Map<Job, Promise<void>>();
  readonly #runs = new Set<Promise<unknown>>();
  /** The files that changed under every run of the last question that was given up. */
  #everChanging = new Set<string>();
  readonly #closed = new AbortController();

  constructor(ports: SchedulerPorts) {
    this.#ports = ports;
  }

  /** Resolves once the cache has Pi's answer. With `always`, one that it has already does not do. */
  async ask(scenario: Scenario, always = false): Promise<void> {
    const isAnswered = exactAnswer(this.#ports.snapshot(), scenario, this.cache.answers) !== undefined;
    if (always || !isAnswered) await this.#start(scenario, false);
  }

  filesChanged(changes: FileChange[]): void {
    // Any other change may prove to be an extension's bookkeeping, which takes the run's end to tell.
    if (changes.some(({ part }) => part === WHOLE)) for (const job of this.#jobs.keys()) job.interrupt?.();
    if (!changes.every(({ path }) => this.#everChanging.has(path))) void this.#start(AS_SAVED, true);
  }

  close(): void {
    this.#closed.abort();
  }

  #start(scenario: Scenario, waits: boolean): Promise<void> {
    const snapshot = this.#ports.snapshot();
    const key = questionKey(snapshot, scenario);
    for (const [job, done] of this.#jobs) if (questionKey(snapshot, job.scenario) === key) return done;
    const job: Job = { scenario: questionOf(snapshot, scenario), stage: "starting" };
    const { promise, resolve } = Promise.withResolvers<void>();
    this.#jobs.set(job, promise);
    this.#announce();
    resolve(this.#answer(job, waits));
    return promise;
  }

  #announce(): void {
    this.asking = [...this.#jobs.keys()].map(({ scenario, stage }) => ({ scenario, stage }));
    this.#ports.onChange();
  }

  async #waitForQuiet(ms: number): Promise<void> {
    for (let waits = 0, seen = ""; waits < MOST_QUIET_WAITS && seen !== this.#ports.snapshot().fingerprint; waits++) {
      seen = this.#ports.snapshot().fingerprint;
      await this.#ports.sleep(ms);
    }
  }

  async #run(job: Job, isLast: boolean): Promise<RunResult> {
    const interruption = new AbortController();
    job.interrupt = isLast ? undefined : () => interruption.abort();
    const onStage = (stage: Stage): void => {
      job.stage = stage;
      this.#announce();
    };
    const run = this.#ports.run(job.scenario, {
      signal: AbortSignal.any([interruption.signal, this.#closed.signal]),
      onStage,
    });
    this.#runs.add(run);
    const result = await run;
    this.#runs.delete(run);
    return result;
  }

  /** Runs Pi once, and gives the changes to the files that cast doubt on its reply. */
  async #attempt(
    job: Job,
    isLast: boolean,
    previous: RunRecord | undefined,
  ): Promise<RunResult & { record: RunRecord; doubts: FileChange[] }> {
    const { files, bookkeeping } = this.#ports;
    const stopRecording = files.record();
    const result = await this.#run(job, isLast);
    if (result.used) files.learn(result.used.sources, result.used.since);
    const changes = stopRecording();
    const wrote = new Set(result.wrote?.map(realPath));
    // Pi reads its config files before the probe can see it do so.
    const read =
      result.used && new Set([...result.used.sources.files, ...Object.values(files.disk.paths)].map(realPath));
    const record = { changes, wrote, read, outcome: changes.length > 0 ? outcomeOf(result) : undefined };
    const isTouchByPi = ({ path, part }: FileChange): boolean => part === TOUCHED && wrote.has(realPath(path));
    bookkeeping.learn({ ...record, changes: changes.filter(({ part }) => part !== TOUCHED) }, previous);
    return {
      ...result,
      record,
      doubts: changes.filter((change) => !bookkeeping.covers(change) && !isTouchByPi(change)),
    };
  }

  /** A reply counts only if the files were the same before the run, during it and after it. */
  async #answer(job: Job, waits: boolean): Promise<void> {
    const { snapshot } = this.#ports;
    let previous: RunRecord | undefined;
    for (let tries = 1, triesByPi = 1; ; tries++) {
      if (waits || tries > 1)
        await this.#waitForQuiet(Math.min(LONGEST_QUIET_MS, QUIET_MS * 2 ** Math.max(0, tries - 2)));
      while (this.#runs.size >= MOST_AT_ONCE) await Promise.race(this.#runs);
      if (this.#closed.signal.aborted) break;
      const isLast = triesByPi === MOST_TRIES.byPi || tries === MOST_TRIES.byAnyone;
      const { reply, request, record, doubts } = await this.#attempt(job, isLast, previous);
      if (reply && (doubts.length === 0 || isLast)) {
        this.#everChanging = new Set(doubts.map(({ path }) => path));
        const about = { id: randomUUID(), scenario: job.scenario, fingerprint: snapshot().fingerprint };
        this.cache.add(snapshot(), { ...reply, ...about, filesKeptChanging: doubts.length > 0 }, request);
        break;
      }
      if (doubts.some(({ path }) => record.wrote.has(realPath(path)))) triesByPi++;
      previous = record;
    }
    this.#jobs.delete(job);
    this.#announce();
  }
}
