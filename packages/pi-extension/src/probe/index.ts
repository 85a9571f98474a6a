// The probe: a throwaway extension that reports what a new session of this Pi would send, and sends nothing.

import {
  type AgentSession,
  type Extension,
  type ExtensionAPI,
  getAgentDir,
  type LoadExtensionsResult,
  VERSION,
} from "@earendil-works/pi-coding-agent";
import { type Overlay, PROBE_VARIABLE, type ProbeOptions, type SentRequest } from "@toolscope/protocol";
import type { Catalog } from "@toolscope/resolver";
import { PROBING } from "../describe/describe-tool.ts";
import { batchMcpRegistration } from "./batch-mcp.ts";
import { blockModelCalls } from "./block-models.ts";
import { captureTurn } from "./capture.ts";
import { catalogOf, type Notes, providersOf } from "./catalog.ts";
import { logChanges } from "./changes.ts";
import { listen, send } from "./channel.ts";
import { isBuiltin, running, watchHandlers } from "./handlers.ts";
import { serverStates } from "./mcp-status.ts";
import { imitateProcess } from "./mode.ts";
import { describeModels, ensureModel } from "./model.ts";
import { applyOverlay } from "./overlay.ts";
import { OVERLAID_EARLY, prepareOverlay } from "./overlay-files.ts";
import { notLoaded } from "./packages.ts";
import { isolateAdapterState } from "./pi-mcp-adapter.ts";
import { watchAdapter } from "./pi-mcp-adapter-servers.ts";
import { childrenOf, hideSchedules } from "./pi-subagents.ts";
import { logText } from "./prompt-origins.ts";
import { templatesOf } from "./skills.ts";
import { aroundSessionStart, holdAfterLoading } from "./startup.ts";
import { cleanUpAtExit, stop } from "./stop.ts";
import { traceFiles } from "./trace-files.ts";
import { askExtensions, followTrustDecision, forbidTrustWrites } from "./trust.ts";

export default async function probe(pi: ExtensionAPI): Promise<void> {
  const given = process.env[PROBE_VARIABLE];
  if (!given) return;
  delete process.env[PROBE_VARIABLE];
  Reflect.set(globalThis, PROBING, true);
  const options: ProbeOptions = JSON.parse(given);
  const { hold, patienceMs, scratch, asksTrustFor } = options;
  cleanUpAtExit(scratch);
  const started = send({ stage: "started", version: VERSION, agentDir: getAgentDir(), argv: process.argv.slice(2) });
  if (options.locate) await started.then(() => process.exit(0));
  imitateProcess(options);

  const trace = traceFiles(scratch, (path) => void send({ stage: "writing", path }));
  isolateAdapterState(getAgentDir(), scratch);
  hideSchedules();
  const surveyAdapter = watchAdapter(pi, options);

  let trust: Catalog["trust"];
  let loaded: LoadExtensionsResult | undefined;
  let session: AgentSession | undefined;
  let reporting = false;
  const extensions = (): Extension[] => loaded?.extensions ?? [];
  const notes = new Map<Extension, Notes>();
  const log = logChanges(extensions);

  const text = logText();
  let missedDraft: true | undefined;

  const watch = (extension: Extension, providers: string[]): void => {
    const own: Notes = { late: new Map(), stalled: new Set(), providers };
    notes.set(extension, own);
    watchHandlers(extension, {
      patienceMs,
      observe(by, event) {
        const afters = [log.observe(by, event), text.observe(by, event)];
        return (result) => {
          for (const after of afters) after?.(result);
        };
      },
      onStall: ({ event }) => own.stalled.add(event),
      onSwallow: () => {
        own.swallowsInput = true;
      },
    });
    for (const { definition } of extension.tools.values()) log.watchLoadout(extension, definition);
    extension.tools.set = (name, tool) => {
      const late = isBuiltin(extension) ? undefined : (running.getStore()?.event ?? "start");
      if (!extension.tools.has(name)) own.late.set(name, { late, tooLate: reporting || undefined });
      log.watchLoadout(extension, tool.definition);
      return Map.prototype.set.call(extension.tools, name, tool);
    };
  };

  const report = async (turn?: Promise<SentRequest>): Promise<void> => {
    if (reporting || !session || !loaded) return;
    reporting = true;
    const active = session.getActiveToolNames();
    const request = await turn;
    const changes = structuredClone(log.changes.filter(({ added, removed }) => added.length + removed.length > 0));
    void send({ stage: "request" });
    const [servers, absent, children, withAdapter] = await Promise.all([
      serverStates(pi, session, patienceMs),
      notLoaded(session, options.argv),
      childrenOf(session, extensions(), patienceMs),
      surveyAdapter(session, extensions()),
    ]);
    const own = catalogOf(loaded, notes);
    const catalog = {
      ...own,
      ...absent,
      extensions: [...own.extensions, ...absent.extensions],
      servers,
      changes,
      trust,
      children,
      templates: templatesOf(session),
      missedDraft,
    };
    await send({
      stage: "report",
      report: {
        catalog: withAdapter(catalog),
        request,
        origins: text.origins(session),
        active,
        ...describeModels(session),
        used: trace.used(),
      },
    });
    await stop(session, extensions());
  };

  prepareOverlay();
  const order = Promise.withResolvers<Overlay | undefined>();
  const end = (): Promise<never> => stop(session, extensions());
  process.on("SIGTERM", end);
  listen((record) => {
    if (record.type === "toolscope_start") order.resolve(record.overlay);
    else if (record.type === "toolscope_report") void report();
  }, end);

  const overlaid = order.promise.then((overlay) => {
    if (overlay?.isEarly && !(OVERLAID_EARLY in globalThis)) missedDraft = true;
    if (overlay && !applyOverlay(overlay)) {
      console.error(`Error: Pi ${VERSION} cannot be shown a draft before it is saved.`);
      process.exit(1);
    }
  });
  const keepsTrust = forbidTrustWrites();
  const decisionOf = followTrustDecision(pi, options.mode);
  const apis = blockModelCalls();
  const captures =
    apis !== undefined &&
    captureTurn({ apis, sessionId: () => session?.sessionId, ownName: log.ownName }, (turn) => void report(turn));
  const holds = holdAfterLoading(async (result) => {
    loaded = result;
    for (const extension of result.extensions) watch(extension, providersOf(result, extension));
    if (result.errors.length > 0)
      await send({ stage: "load-failed", catalog: catalogOf(result, notes), used: trace.used() });
    if (asksTrustFor) trust = await askExtensions(result.extensions, asksTrustFor, options.mode);
    if (asksTrustFor && trust?.trusted) await send({ stage: "trusted" }).then(end);
    void send({ stage: "loaded", read: trace.readByExtensions() });
    await overlaid;
  });
  const begin = (started: AgentSession): void => {
    session = started;
    trust ??= decisionOf(started, extensions());
    ensureModel(started);
    if (loaded) batchMcpRegistration(loaded.runtime);
  };
  // A prompt is safe only with every hook in place. Without `loaded`, no handler is held back.
  const ready = (): void => {
    const canPrompt = captures && keepsTrust && holds && loaded !== undefined;
    loaded ??= session?.resourceLoader.getExtensions();
    void send({ stage: "ready", canPrompt });
  };
  if (!aroundSessionStart(options.mode, begin, ready)) {
    console.error(`Error: Pi ${VERSION} lacks the hooks that Toolscope looks through.`);
    process.exit(1);
  }
  if (hold && !holds) void send({ stage: "loaded", read: [] });
  if (!hold || !holds) await overlaid;
}
