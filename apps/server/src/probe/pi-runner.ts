import { Refusal } from "@toolscope/config-files";
import type { Overlay, ProbeMessage, Stage } from "@toolscope/protocol";
import {
  type Catalog,
  changesLoading,
  inputOf,
  pendingPart,
  rebase,
  type Scenario,
  type Snapshot,
  withoutLoadingEdits,
} from "@toolscope/resolver";
import { diskAfter } from "../files/disk.ts";
import type { ProjectFiles } from "../files/project-files.ts";
import { sourcesOfRun } from "../files/source-files.ts";
import type { Context } from "../host/context.ts";
import { type Launch, launchFor, overlayFor } from "./launch.ts";
import { type ProbeProcess, startProbe } from "./probe-process.ts";
import type { RunOptions, RunResult } from "./probe-scheduler.ts";
import { failedReply, replyOf } from "./reply.ts";

/** How long a Pi that was started early waits for a draft. */
const WARM_MS = 60_000;
/** How long a Pi gets to stop by itself when its answer is no longer wanted. One that takes longer is stuck in an extension. */
const INTERRUPTED_MS = 5000;
/** The same, when Toolscope ends. */
const CLOSING_MS = 1500;

const STAGES: Partial<Record<ProbeMessage["stage"], Stage>> = { ready: "servers", request: "listing" };

interface Started {
  probe: ProbeProcess;
  trace: Pick<RunResult, "wrote" | "used">;
  /** Hears of the stages, once the Pi runs for someone. */
  onStage?: (stage: Stage) => void;
}

/** Runs a real Pi on a project's saved files, or on a draft of them. */
export class PiRunner {
  readonly #context: Context;
  readonly #files: ProjectFiles;
  readonly #running = new Set<ProbeProcess>();
  #warm?: { key: string; started: Started; timer: NodeJS.Timeout };

  constructor(context: Context, files: ProjectFiles) {
    this.#context = context;
    this.#files = files;
  }

  #start(launch: Launch, hold: boolean, early?: Overlay["files"]): Started {
    const since = Date.now();
    const trace: Started["trace"] = { wrote: [] };
    const onMessage = (message: ProbeMessage): void => {
      const stage = STAGES[message.stage];
      if (stage) started.onStage?.(stage);
      if (message.stage === "writing") trace.wrote?.push(message.path);
      else if (message.stage === "load-failed")
        trace.used = { since, sources: sourcesOfRun(message.used, message.catalog) };
      else if (message.stage === "report")
        trace.used = { since, sources: sourcesOfRun(message.report.used, message.report.catalog) };
    };
    const onExit = (): void => void this.#running.delete(started.probe);
    const started: Started = { trace, probe: startProbe(this.#context, launch, { hold, early, onMessage, onExit }) };
    this.#running.add(started.probe);
    return started;
  }

  #keyOf(launch: Launch): string {
    return JSON.stringify([launch, this.#files.fingerprint]);
  }

  /** Starts Pi early and holds it before any MCP server starts, so that the scenario gets a quicker answer. */
  warm(snapshot: Snapshot, scenario: Scenario): void {
    if (changesLoading(snapshot.setup, scenario.draft)) return;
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
    void this.#warm?.started.probe.stop(INTERRUPTED_MS);
    this.#warm = undefined;
  }

  /** A held Pi will not do if an extension has read a file of the draft while it loaded. */
  async #takeWarm(launch: Launch, overlay: Overlay | undefined): Promise<Started | undefined> {
    const warm = this.#warm;
    if (!overlay || overlay.isEarly || warm?.key !== this.#keyOf(launch)) return undefined;
    clearTimeout(warm.timer);
    this.#warm = undefined;
    const { probe } = warm.started;
    const read = await probe.loaded;
    if (this.#running.has(probe) && read?.every((path) => !(path in overlay.files))) return warm.started;
    void probe.stop(INTERRUPTED_MS);
    return undefined;
  }

  async #run(
    snapshot: Snapshot,
    scenario: Scenario,
    options: RunOptions,
    earlier?: Catalog,
    isTrusted = false,
  ): Promise<RunResult> {
    const { signal, onStage } = options;
    const saved = this.#files.disk;
    const draft = rebase(saved.setup, pendingPart(saved.setup, scenario.draft));
    const drafted = diskAfter(saved, draft);
    const launch = launchFor(this.#context, snapshot, scenario, isTrusted);
    const overlay = overlayFor(saved, drafted, changesLoading(saved.setup, draft));
    const warm = await this.#takeWarm(launch, overlay);
    if (signal.aborted) {
      await warm?.probe.stop(INTERRUPTED_MS);
      return {};
    }
    const started = Object.assign(warm ?? this.#start(launch, false, overlay?.isEarly ? overlay.files : undefined), {
      onStage,
    });
    signal.addEventListener("abort", () => void started.probe.stop(INTERRUPTED_MS));
    const probed = await started.probe.run(overlay);
    if (signal.aborted) return started.trace;
    if ("failure" in probed && probed.isTrusted) return this.#run(snapshot, scenario, options, earlier, true);
    const shown =
      "report" in probed && probed.report.catalog.missedDraft ? diskAfter(saved, withoutLoadingEdits(draft)) : drafted;
    const input = inputOf({ ...snapshot, setup: shown.setup }, scenario, earlier);
    return {
      ...started.trace,
      ...replyOf(
        { ...this.#context, env: { ...this.#context.env, ...scenario.env } },
        drafted,
        input,
        probed,
        launch.cwd === undefined,
      ),
    };
  }

  /** A draft that cannot be applied, or a report that cannot be read, gives a failed reply. */
  run(snapshot: Snapshot, scenario: Scenario, options: RunOptions, earlier?: Catalog): Promise<RunResult> {
    return this.#run(snapshot, scenario, options, earlier).catch((error: Error) => {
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
