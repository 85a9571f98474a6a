// Decides when Pi is run for the saved files, and remembers its answers.

import type { Question, Status } from "@toolscope/protocol";
import type { Answer } from "@toolscope/resolver";
import { type Disk, diskAfter } from "../files/disk.ts";
import { type Epochs, type Stamp, stampOf } from "../files/fingerprint.ts";
import type { Context } from "../host/context.ts";
import { AS_SAVED, Asker, type Result } from "./pi-runner.ts";

const QUIET_MS = 150;
/** After this many runs in a row whose files changed under them, Pi itself is taken to be the cause. */
const MOST_SPOILT = 4;
const REMEMBERED = { answers: 6, ms: 10 * 60_000 };

const keyOf = ({ rules, extras }: Stamp, command = ""): string =>
  `${rules.slice(0, 16)}${extras.slice(0, 16)}${command.trim()}`;

export class Prober {
  status: Status = { stage: "starting", current: false, restless: false };
  result?: Result;
  stamp: Stamp;
  readonly epochs: Epochs = { code: 0, data: 0 };
  readonly #asker = new Asker();
  readonly #onChange: () => void;
  readonly #results = new Map<string, Result>();
  #context: Context;
  #disk: Disk;
  #run?: AbortController;
  #timer?: NodeJS.Timeout;
  #spoilt = 0;

  constructor(context: Context, disk: Disk, onChange: () => void) {
    [this.#context, this.#disk, this.#onChange] = [context, disk, onChange];
    this.stamp = stampOf(context, disk, this.epochs);
  }

  get key(): string {
    return keyOf(this.stamp);
  }

  #set(status: Partial<Status>): void {
    this.status = { ...this.status, ...status };
    this.#onChange();
  }

  #remember(key: string, result: Result): void {
    if (result.answer.kind === "failed") return;
    this.#results.set(key, result);
    for (const old of [...this.#results.keys()].slice(0, -REMEMBERED.answers)) this.#results.delete(old);
    setTimeout(() => this.#results.get(key) === result && this.#results.delete(key), REMEMBERED.ms).unref();
  }

  /** A failed run keeps the last catalog, so that there is still something to preview. */
  #show(result: Result, status: Partial<Status>): void {
    const { answer } = result;
    const catalog = answer.catalog.known ? answer.catalog : (this.result?.answer.catalog ?? answer.catalog);
    this.result = { ...result, answer: { ...answer, catalog } };
    this.#set({ stage: "idle", current: true, restless: false, ...status });
  }

  #cancel(): void {
    clearTimeout(this.#timer);
    this.#run?.abort();
    this.#run = undefined;
  }

  #runSoon(): void {
    this.#cancel();
    this.#timer = setTimeout(() => void this.run(), QUIET_MS * 2 ** this.#spoilt);
    this.#set({ stage: "starting", current: false, restless: false });
  }

  async run(): Promise<void> {
    this.#cancel();
    const [run, stamp] = [new AbortController(), this.stamp];
    this.#run = run;
    this.#set({ stage: "starting", current: false });
    const result = await this.#asker.ask(this.#context, this.#disk, AS_SAVED, {
      signal: run.signal,
      onStage: (stage) => {
        if (!run.signal.aborted && (stage === "ready" || stage === "request"))
          this.#set({ stage: stage === "ready" ? "servers" : "listing" });
      },
    });
    if (run.signal.aborted) return;
    this.#run = undefined;
    const sameRules = stamp.rules === this.stamp.rules;
    // An extension that writes its own data at every start gets one more run, and then is believed.
    if (sameRules && (stamp.extras === this.stamp.extras || this.#spoilt > 0)) {
      this.#spoilt = 0;
      this.#remember(this.key, result);
      this.#show(result, {});
    } else if (++this.#spoilt <= MOST_SPOILT) this.#runSoon();
    else {
      this.#spoilt = 0;
      this.#show(result, { current: false, restless: true });
    }
  }

  /** Takes a new reading of the files. Pi runs again only if that bears on tools. */
  see(disk: Disk): void {
    const before = this.stamp;
    [this.#disk, this.stamp] = [disk, stampOf(this.#context, disk, this.epochs)];
    if (keyOf(before) === this.key) return;
    this.#asker.dropWarm();
    const known = this.#results.get(this.key);
    if (known) {
      this.#cancel();
      // The files go out first, since a large answer takes a while to send.
      this.#set({ stage: "idle", current: false });
      this.#timer = setTimeout(() => this.#show(known, {}), 10);
    } else if (!this.#run) this.#runSoon();
    else if (before.rules !== this.stamp.rules && this.#spoilt < MOST_SPOILT) {
      this.#spoilt++;
      this.#runSoon();
    }
  }

  refresh(inFolder = this.#context.inFolder): void {
    this.#context = { ...this.#context, inFolder };
    this.epochs.data++;
    this.#spoilt = 0;
    this.#asker.dropWarm();
    this.stamp = stampOf(this.#context, this.#disk, this.epochs);
    void this.run();
  }

  warm(question: Question): void {
    this.#asker.warm(this.#context, this.#disk, question);
  }

  /** Pi's answer for a draft or a command. Once that draft is saved, the same answer serves for the files. */
  async ask(question: Question): Promise<Answer> {
    const key = keyOf(stampOf(this.#context, diskAfter(this.#disk, question.draft), this.epochs), question.command);
    const result = this.#results.get(key) ?? (await this.#asker.ask(this.#context, this.#disk, question));
    this.#remember(key, result);
    return result.answer;
  }

  requestOf(id: string): Result["request"] {
    return [this.result, ...this.#results.values()].find((result) => result?.answer.id === id)?.request;
  }

  close(): Promise<void> {
    this.#cancel();
    return this.#asker.close();
  }
}
