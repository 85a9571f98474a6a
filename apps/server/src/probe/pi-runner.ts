import { Refusal } from "@toolscope/config-files";
import type { Overlay, ProbeMessage, Question, SentRequest } from "@toolscope/protocol";
import {
  type Answer,
  beginPiStart,
  estimateTokens,
  figure,
  type Input,
  LIMITS,
  mapStrings,
  NO_CATALOG,
  NO_DRAFT,
  readCommand,
  reconcileWithRequest,
} from "@toolscope/resolver";
import { type Disk, diskAfter, inputOf } from "../files/disk.ts";
import type { Context } from "../host/context.ts";
import { shipped } from "../host/shipped.ts";
import { type Launch, type ProbeProcess, type ProbeResult, startProbe } from "./probe-process.ts";
import { scrubbersFor, scrubCatalog } from "./scrub.ts";

export const AS_SAVED: Question = { draft: NO_DRAFT, command: "" };

export interface Result {
  answer: Answer;
  request?: SentRequest;
}

interface Options {
  signal?: AbortSignal;
  onStage?: (stage: ProbeMessage["stage"]) => void;
}

/** How long a Pi that was started early waits for a draft. */
const WARM_MS = 60_000;

function launchFor(context: Context, disk: Disk, question: Question): Launch {
  const command = readCommand(question.command);
  if (command.error) throw new Refusal(command.error);
  const input = inputOf(context, disk);
  const { trust, flags } = beginPiStart({ ...input, args: [...input.args, ...command.args] });
  const ignored = trust.needed && !trust.trusted;
  const borrowsCompanion =
    question.draft.installCompanion && disk.setup.companion !== "installed" && !flags.noExtensions;
  return {
    // Some extensions start a project's servers whether or not it is trusted.
    cwd: ignored && !context.inFolder ? undefined : disk.setup.project,
    args: [
      ...(borrowsCompanion ? ["-e", shipped("companion", "index.js")] : []),
      ...(ignored ? ["--no-approve"] : []),
      ...context.args,
      ...command.args,
    ],
    env: command.env,
  };
}

function overlayFor(disk: Disk, after: Disk, input: Input): Overlay | undefined {
  const { trusted } = beginPiStart(input).trust;
  const changed = Object.entries(after.reads).flatMap(([id, { file, text }]) => {
    const counts = text !== disk.reads[id as keyof Disk["reads"]].text && (trusted || !id.startsWith("project"));
    return counts && text !== undefined ? [[file.path, text]] : [];
  });
  const settings = { user: disk.paths["user-settings"], project: disk.paths["project-settings"] };
  return changed.length > 0 ? { files: Object.fromEntries(changed), settings } : undefined;
}

function resultOf(context: Context, disk: Disk, input: Input, outcome: ProbeResult, approximate: boolean): Result {
  const seen = "report" in outcome ? outcome.report.catalog : (outcome.catalog ?? NO_CATALOG);
  const version = outcome.version ?? input.version;
  const common = { id: `${process.pid}-${performance.now()}`, version, approximate, models: [] };
  if (seen.tools.length > LIMITS.tools) {
    const failure = `Pi has ${figure(seen.tools.length)} tools, and Toolscope's limit is ${figure(LIMITS.tools)}.`;
    return { answer: { ...common, kind: "failed", declared: null, catalog: NO_CATALOG, failure } };
  }
  const scrub = scrubbersFor(context, disk, seen.tools);
  const catalog = scrubCatalog(seen, scrub);
  if ("failure" in outcome)
    return { answer: { ...common, kind: "failed", declared: null, catalog, failure: scrub.error(outcome.failure) } };

  const { request, active, model, models } = outcome.report;
  const tools =
    request?.tools ??
    active.map((name) => ({ name, tokens: catalog.tools.find((tool) => tool.name === name)?.tokens ?? 0 }));
  const sent = { tools, promptTokens: request && estimateTokens(request.systemPrompt) };
  return {
    answer: {
      ...common,
      kind: request ? "request" : "startup",
      declared: tools.map(({ name }) => name),
      catalog: reconcileWithRequest({ ...input, version, catalog }, sent),
      model,
      models,
    },
    request: request && {
      ...request,
      systemPrompt: scrub.prose(request.systemPrompt),
      tools: request.tools.map((tool) => ({ ...tool, declaration: mapStrings(tool.declaration, scrub.prose) })),
    },
  };
}

/** Runs a real Pi on the saved files, or on a draft of them. */
export class Asker {
  readonly #running = new Set<ProbeProcess>();
  #warm?: { key: string; probe: ProbeProcess; timer: NodeJS.Timeout };

  #start(context: Context, launch: Launch, hold: boolean): ProbeProcess {
    const probe = startProbe(context, launch, hold);
    this.#running.add(probe);
    void probe.exited.then(() => this.#running.delete(probe));
    return probe;
  }

  /** Starts Pi early and holds it before any MCP server starts, so that the question gets a quicker answer. */
  warm(context: Context, disk: Disk, question: Question): void {
    const launch = launchFor(context, disk, question);
    const key = JSON.stringify([launch, disk.reads]);
    if (this.#warm?.key === key) {
      this.#warm.timer.refresh();
      return;
    }
    this.dropWarm();
    this.#warm = { key, probe: this.#start(context, launch, true), timer: setTimeout(() => this.dropWarm(), WARM_MS) };
  }

  dropWarm(): void {
    clearTimeout(this.#warm?.timer);
    void this.#warm?.probe.stop();
    this.#warm = undefined;
  }

  #takeWarm(launch: Launch, disk: Disk, { draft }: Question): ProbeProcess | undefined {
    const warm = this.#warm;
    // An extension may have read its own file while it loaded, before there was a draft.
    const loadedTooEarly = draft.edits.some(({ file }) => file === "disable-tools");
    if (warm?.key !== JSON.stringify([launch, disk.reads]) || loadedTooEarly || !this.#running.has(warm.probe))
      return undefined;
    clearTimeout(warm.timer);
    this.#warm = undefined;
    return warm.probe;
  }

  async ask(context: Context, disk: Disk, question: Question, { signal, onStage }: Options = {}): Promise<Result> {
    const after = diskAfter(disk, question.draft);
    const launch = launchFor(context, disk, question);
    const base = inputOf(context, after);
    const input = { ...base, args: [...base.args, ...readCommand(question.command).args] };
    const probe = this.#takeWarm(launch, disk, question) ?? this.#start(context, launch, false);
    signal?.addEventListener("abort", () => void probe.stop());
    const outcome = await probe.run(overlayFor(disk, after, input), onStage);
    return resultOf(context, after, input, outcome, launch.cwd === undefined);
  }

  /** Resolves once no Pi is left. */
  async close(): Promise<void> {
    this.dropWarm();
    await Promise.all([...this.#running].map((probe) => probe.stop(3000)));
  }
}
