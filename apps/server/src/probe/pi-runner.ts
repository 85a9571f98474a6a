import { once } from "node:events";
import { Refusal } from "@toolscope/config-files";
import type { Overlay, ProbeMessage, Stage } from "@toolscope/protocol";
import { inputOf, pendingPart, rebase, type Scenario, type Snapshot } from "@toolscope/resolver";
import { diskAfter } from "../files/disk.ts";
import type { OwnWrites } from "../files/own-writes.ts";
import type { ProjectFiles } from "../files/project-files.ts";
import { type Sources, sourcesOfRun } from "../files/source-files.ts";
import type { Context } from "../host/context.ts";
import { type Launch, launchFor, overlayFor } from "./launch.ts";
import { type ProbeProcess, startProbe } from "./probe-process.ts";
import type { RunOptions, RunResult } from "./probe-scheduler.ts";
import { failedReply, replyOf } from "./reply.ts";

/** How long a Pi that was started early waits for a draft. */
const WARM_MS = 60_000;
/** How long a Pi gets to stop by itself when Toolscope ends. */
const CLOSING_MS = 1500;

const STAGES: Partial<Record<ProbeMessage["stage"], Stage>> = { ready: "servers", request: "listing" };

interface Started {
  probe: ProbeProcess;
  /** Hears of the stages, once the Pi runs for someone. */
  onStage?: (stage: Stage) => void;
}

/** Runs a real Pi on a project's saved files, or on a draft of them. */
export class PiRunner {
  readonly #context: Context;
  readonly #files: ProjectFiles;
  readonly #ownWrites: OwnWrites;
  readonly #running = new Set<ProbeProcess>();
  #warm?: { key: string; started: Started; timer: NodeJS.Timeout };

  constructor(context: Context, files: ProjectFiles, ownWrites: OwnWrites) {
    this.#context = context;
    this.#files = files;
    this.#ownWrites = ownWrites;
  }

  #start(launch: Launch, hold: boolean): Started {
    const began = Date.now();
    const writer = this.#ownWrites.startWriter();
    let used: Sources | undefined;
    const onMessage = (message: ProbeMessage): void => {
      const stage = STAGES[message.stage];
      if (stage) started.onStage?.(stage);
      if (message.stage === "writing") writer.writing(message.path);
      else if (message.stage === "loaded" && hold) writer.rest();
      else if (message.stage === "load-failed") used = sourcesOfRun(message.used, message.catalog);
      else if (message.stage === "report") used = sourcesOfRun(message.report.used, message.report.catalog);
    };
    const onExit = (): void => {
      this.#running.delete(started.probe);
      if (used) this.#files.learn(used, began);
      writer.rest();
    };
    const started: Started = { probe: startProbe(this.#context, launch, { hold, onMessage, onExit }) };
    this.#running.add(started.probe);
    return started;
  }

  #keyOf(launch: Launch): string {
    return JSON.stringify([launch, this.#files.fingerprint, this.#files.writes]);
  }

  /** Starts Pi early and holds it before any MCP server starts, so that the scenario gets a quicker answer. */
  warm(snapshot: Snapshot, scenario: Scenario): void {
    const launch = launchFor(this.#context, snapshot, scenario);
    const key = this.#keyOf(launch);
    if (this.#warm?.key === key) {
      this.#warm.timer.refresh();
      return;
    }
    this.dropWarm();
    this.#warm = { key, started: this.#start(launch, true), timer: setTimeout(() => this.dropWarm(), WARM_MS) };
  }

  dropWarm(): void {
    clearTimeout(this.#warm?.timer);
    void this.#warm?.started.probe.stop();
    this.#warm = undefined;
  }

  /** A held Pi will not do if an extension has read a file of the draft while it loaded. */
  async #takeWarm(launch: Launch, overlay: Overlay | undefined): Promise<Started | undefined> {
    const warm = this.#warm;
    if (!overlay || warm?.key !== this.#keyOf(launch)) return undefined;
    clearTimeout(warm.timer);
    this.#warm = undefined;
    const { probe } = warm.started;
    const read = await probe.loaded;
    if (this.#running.has(probe) && read?.every((path) => !(path in overlay.files))) return warm.started;
    void probe.stop();
    return undefined;
  }

  async #run(
    snapshot: Snapshot,
    scenario: Scenario,
    options: RunOptions,
    isTrusted = false,
  ): Promise<RunResult | undefined> {
    const { signal, onStage } = options;
    const saved = this.#files.disk;
    const draft = rebase(saved.setup, pendingPart(saved.setup, scenario.draft));
    const drafted = diskAfter(saved, draft);
    const launch = launchFor(this.#context, snapshot, scenario, isTrusted);
    const overlay = overlayFor(saved, drafted);
    const warm = await this.#takeWarm(launch, overlay);
    if (signal.aborted) {
      void warm?.probe.stop();
      return undefined;
    }
    const started = Object.assign(warm ?? this.#start(launch, false), { onStage });
    const interrupted = once(signal, "abort").then(() => void started.probe.stop());
    const probed = await Promise.race([started.probe.run(overlay), interrupted]);
    if (probed && "failure" in probed && probed.isTrusted) return this.#run(snapshot, scenario, options, true);
    const input = inputOf({ ...snapshot, setup: drafted.setup }, scenario);
    return probed && replyOf(this.#context, drafted, input, probed, launch.cwd === undefined);
  }

  /** A draft that cannot be applied, or a report that cannot be read, gives a failed reply. */
  run(snapshot: Snapshot, scenario: Scenario, options: RunOptions): Promise<RunResult | undefined> {
    return this.#run(snapshot, scenario, options).catch((error: Error) => {
      const failure = error instanceof Refusal ? error.message : `Toolscope cannot read Pi's answer: ${error.message}.`;
      return { reply: failedReply(snapshot.version, failure) };
    });
  }

  /** Resolves once no Pi is left. */
  async close(): Promise<void> {
    this.dropWarm();
    await Promise.all([...this.#running].map((probe) => probe.stop(CLOSING_MS)));
  }
}
