// Turns what the probe reported into a reply that is safe to show.

import {
  type Catalog,
  figure,
  type Input,
  LIMITS,
  mapStrings,
  NO_CATALOG,
  type PiReply,
  reconcileWithPrompt,
  reconcileWithRequest,
  withoutProject,
  withRowsOfStoppedServers,
} from "@toolscope/resolver";
import type { Disk } from "../files/disk.ts";
import type { Context } from "../host/context.ts";
import type { ProbeResult } from "./probe-process.ts";
import type { RunResult } from "./probe-scheduler.ts";
import { scrubbersFor, scrubCatalog } from "./scrub.ts";
export function failedReply(version: string, failure: string, catalog: Catalog = NO_CATALOG): PiReply {
  return { kind: "failed", declared: null, version, catalog, failure, models: [], approximate: false };
}

/** `input` and `disk` are the files as Pi was shown them, with the catalog of an earlier answer. */
export function replyOf(
  context: Context,
  disk: Disk,
  input: Input,
  probed: ProbeResult,
  approximate: boolean,
): RunResult {
  const seen = "report" in probed ? probed.report.catalog : (probed.catalog ?? NO_CATALOG);
  const version = probed.version ?? input.version;
  if (seen.tools.length > LIMITS.tools) {
    return {
      reply: failedReply(
        version,
        `Pi has ${figure(seen.tools.length)} tools, and Toolscope's limit is ${figure(LIMITS.tools)}.`,
      ),
    };
  }
  const scrub = scrubbersFor(context, disk, seen.tools);
  const catalog = scrubCatalog(seen, scrub);
  if ("failure" in probed)
    return { reply: { ...failedReply(version, scrub.error(probed.failure), catalog), approximate } };

  const { request, active, model, models } = probed.report;
  const tools =
    request?.tools ??
    active.map((name) => ({ name, tokens: catalog.tools.find((tool) => tool.name === name)?.tokens ?? 0 }));
  const seenBy = (known: Catalog): Input => ({ ...input, version, catalog: known });
  const withTools = reconcileWithRequest(seenBy({ ...catalog, api: model?.api }), { tools }, approximate);
  // The tools' lines are matched in the prompt after both have been scrubbed.
  const [text, origins] = mapStrings(
    [request && { systemPrompt: request.systemPrompt, messages: request.messages }, probed.report.origins] as const,
    scrub.prose,
  );
  const withText =
    text && reconcileWithPrompt(approximate ? withoutProject(seenBy(withTools)) : seenBy(withTools), text, origins);
  const { skills, prompt } = withText?.catalog ?? withTools;
  return {
    reply: {
      kind: request ? "request" : "startup",
      declared: tools.map(({ name }) => name),
      version,
      catalog: withRowsOfStoppedServers(seenBy({ ...withTools, skills, prompt }), input.catalog),
      model,
      models,
      approximate,
    },
    request: request &&
      withText && {
        ...request,
        ...text,
        parts: withText.parts,
        tools: request.tools.map((tool) => ({ ...tool, declaration: mapStrings(tool.declaration, scrub.prose) })),
      },
  };
}
