// Decides when Pi runs, and which files its reply is an answer for.

import { randomUUID } from "node:crypto";
import type { Asking, SentRequest, Stage } from "@toolscope/protocol";
import {
  AS_SAVED,
  exactAnswer,
  keepsChanging,
  type PiReply,
  questionKey,
  questionOf,
  type Scenario,
  type Snapshot,
} from "@toolscope/resolver";
import { AnswerCache } from "./answer-cache.ts";

/** How long the files must hold still before Pi runs. It doubles with each run that they changed under. */
const QUIET_MS = 150;
const MOST_QUIET_WAITS = 20;
/** When the files have changed under this many runs in a row, Pi itself is taken to be the cause. */
const MOST_TRIES = 4;
const MOST_AT_ONCE = 3;

export interface RunResult {
  reply: PiReply;
  request?: SentRequest;
  /** The next start may differ, since this one made a file that it had looked for. */
  firstStart?: boolean;
}

export interface RunOptions {
  signal: AbortSignal;
  onStage: (stage: Stage) => void;
}

export interface SchedulerPorts {
  /** Runs Pi to its end. Gives nothing once the signal aborts, and never rejects. */
  run: (scenario: Scenario, options: RunOptions) => Promise<RunResult | undefined>;
  sleep: (ms: number) => Promise<void>;
  /** The files as last read. */
  snapshot: () => Snapshot;
  /** Reads the files. Two calls give the same text only if nothing was written in between. */
  reread: () => string;
  onChange: () => void;
}

interface Job extends Asking {
  /** Stops the run that is under way, unless it is the last try. */
  interrupt?: () => void;
}

export class ProbeScheduler {
  readonly cache = new AnswerCache();
  /** A new list after each change. */
  asking: Asking[] = [];
  readonly #ports: SchedulerPorts;
  readonly #jobs = new Map<Job, Promise<void>>();
  readonly #runs = new Set<Promise<unknown>>();
  readonly #closed = new AbortController();

  constructor(ports: SchedulerPorts) {
    this.#ports = ports;
  }

  /** Resolves once the cache has Pi's answer. With `always`, one that it has already does not do. */
  async ask(scenario: Scenario, always = false): Promise<void> {
    const isAnswered = exactAnswer(this.#ports.snapshot(), scenario, this.cache.answers) !== undefined;
    if (always || !isAnswered) await this.#start(scenario, false);
  }

  /** The fingerprint has changed. `byPi` says that one of Toolscope's own Pis may have done it. */
  filesChanged(byPi: boolean): void {
    for (const job of this.#jobs.keys()) job.interrupt?.();
    if (!(byPi && keepsChanging(this.#ports.snapshot(), this.cache.answers))) void this.#start(AS_SAVED, true);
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

  async #run(job: Job, isLast: boolean): Promise<RunResult | undefined> {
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

  /** A reply counts only if the files were the same before the run, during it and after it. */
  async #answer(job: Job, waits: boolean): Promise<void> {
    const { reread, snapshot } = this.#ports;
    for (let tries = 1; tries <= MOST_TRIES; tries++) {
      if (waits || tries > 1) await this.#waitForQuiet(QUIET_MS * 2 ** Math.max(0, tries - 2));
      while (this.#runs.size >= MOST_AT_ONCE) await Promise.race(this.#runs);
      if (this.#closed.signal.aborted) break;
      const before = reread();
      const result = await this.#run(job, tries === MOST_TRIES);
      const unsettled = reread() !== before;
      if (!result || (unsettled && tries < MOST_TRIES) || (result.firstStart && tries === 1)) continue;
      const { fingerprint } = snapshot();
      const answer = { ...result.reply, id: randomUUID(), scenario: job.scenario, fingerprint, unsettled };
      this.cache.add(snapshot(), answer, result.request);
      break;
    }
    this.#jobs.delete(job);
    this.#announce();
  }
}
