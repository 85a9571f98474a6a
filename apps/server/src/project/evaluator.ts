import { setTimeout } from "node:timers/promises";
import { Refusal } from "@toolscope/config-files";
import {
  AS_SAVED,
  argsOf,
  type Catalog,
  changesBetween,
  closestAnswer,
  type Difference,
  type Draft,
  type Evaluation,
  evaluate,
  inputOf,
  isSafeLaunch,
  PINNED_VERSION,
  questionOf,
  registeredFlags,
  type Scenario,
  type Snapshot,
  shownArgs,
  whyInactive,
  whyNotRunnable,
} from "@toolscope/resolver";
import { Bookkeeping } from "../files/bookkeeping.ts";
import { ProjectFiles } from "../files/project-files.ts";
import type { Context } from "../host/context.ts";
import { PiRunner } from "../probe/pi-runner.ts";
import { ProbeScheduler, type SchedulerPorts } from "../probe/probe-scheduler.ts";

interface Options {
  bookkeeping?: Bookkeeping;
  onChange?: () => void;
  /** These take the place of a real Pi and of the clock. */
  run?: SchedulerPorts["run"];
  sleep?: SchedulerPorts["sleep"];
}

/** One project's files and Pi's answers about them. The dashboard and every command see a project through this. */
export class Evaluator {
  readonly files: ProjectFiles;
  readonly scheduler: ProbeScheduler;
  readonly #context: Context;
  readonly #runner: PiRunner;
  readonly #args: string[];

  constructor(
    context: Context,
    folder: string,
    { bookkeeping = new Bookkeeping(), onChange = () => {}, run, sleep = setTimeout }: Options = {},
  ) {
    this.#context = { ...context };
    this.#args = shownArgs([...(context.pi.args ?? []), ...context.args]);
    this.files = new ProjectFiles(context, folder, bookkeeping, (changes) => {
      if (changes.length > 0) {
        this.#runner.dropWarm();
        this.scheduler.filesChanged(changes);
      }
      onChange();
    });
    this.#runner = new PiRunner(this.#context, this.files);
    this.scheduler = new ProbeScheduler({
      run: run ?? ((scenario, options) => this.#runner.run(this.snapshot(), scenario, options, this.#lastCatalog())),
      sleep,
      snapshot: () => this.snapshot(),
      files: this.files,
      bookkeeping,
      onChange,
    });
  }

  #lastCatalog(): Catalog | undefined {
    return closestAnswer(this.snapshot(), AS_SAVED, this.scheduler.cache.answers)?.catalog;
  }

  snapshot(): Snapshot {
    const { disk, fingerprint } = this.files;
    const answered = this.scheduler.cache.answers.findLast(({ catalog }) => catalog.known);
    const version = answered?.version ?? this.#context.pi.version ?? PINNED_VERSION;
    const { mode = "tui", leftOut } = this.#context;
    const snapshot = { setup: disk.setup, fingerprint, version, mode, args: this.#args, leftOut };
    return {
      ...snapshot,
      extensionTrust: closestAnswer(snapshot, AS_SAVED, this.scheduler.cache.answers)?.catalog.trust,
    };
  }

  /** Only what `questionOf` keeps of a scenario reaches Pi, and only if the page may pass it. */
  #checked(scenario: Scenario): Scenario {
    const why = whyNotRunnable(this.snapshot(), scenario);
    if (why) throw new Refusal(why);
    if (!isSafeLaunch(argsOf(scenario), scenario.env, registeredFlags(this.#lastCatalog())))
      throw new Refusal("The page passes Pi only tool flags, the flags of installed extensions and `PI_*` variables.");
    return questionOf(this.snapshot(), scenario);
  }

  ask(scenario: Scenario, always = false): Promise<void> {
    this.files.reread();
    return this.scheduler.ask(this.#checked(scenario), always);
  }

  warm(scenario: Scenario): void {
    this.#runner.warm(this.snapshot(), this.#checked(scenario));
  }

  /** Takes every answer for outdated, and asks again. */
  refresh(inFolder = this.#context.inFolder): void {
    this.#context.inFolder = inFolder;
    this.files.invalidate();
    void this.scheduler.ask(AS_SAVED);
  }

  evaluate(scenario: Scenario): Evaluation {
    return evaluate(this.snapshot(), scenario, this.scheduler.cache.answers);
  }

  /** The tools and skills that saving the draft changes, as far as that is known. A project's edits count as if it were trusted. */
  changesOf(draft: Draft): Difference[] {
    const trust = whyInactive(inputOf(this.snapshot(), AS_SAVED), draft) ? "trusted" : undefined;
    return changesBetween(
      this.evaluate({ ...AS_SAVED, trust }).resolution,
      this.evaluate({ ...AS_SAVED, trust, draft }).resolution,
    );
  }

  async close(): Promise<void> {
    this.scheduler.close();
    await this.#runner.close();
  }
}
