// What one answer shows of the tools and skills themselves, apart from all that the user's settings do with them.

import type { Evaluation } from "../evaluation/evaluate.ts";
import type { Tool } from "../layers/compose.ts";
import { promptLines } from "../layers/cost.ts";
import { whyBuiltinNotLoaded, whyNotLoaded } from "../layers/loading.ts";
import { adapterInCharge } from "../layers/pi-mcp-adapter-servers.ts";
import type { PiStart } from "../layers/pi-start.ts";
import { skillSource } from "../layers/skills.ts";
import { BUILTIN, BUILTIN_MCP, type CatalogTool, estimateTokens, extensionLabel } from "../model/catalog.ts";
import { isRecord, type JsonObject } from "../model/json.ts";
import { ADAPTER } from "../model/pi-mcp-adapter.ts";
import { type CatalogSkill, skillId } from "../model/prompt.ts";
import { SCOPES, type Scope } from "../model/setup.ts";
import { isStockTool, type ToolRecord } from "./tool-record.ts";

export interface SeenRecord extends ToolRecord {
  /** All that Pi must load to list it: its source, its extension's path, and the marks below. */
  origins: string[];
  /** Set where an extension registers it within the session, and so may have looked at the model. */
  model?: string;
}

export interface Sighting {
  records: SeenRecord[];
  /** The origins that are there, and that Pi did not list: they are off, untrusted, failed or slow. */
  unlisted: string[];
  model: string;
}

const TRUSTED_PROJECT = "<project>";
/** Pi does not say exactly which extension adds a skill. */
const EVERY_EXTENSION = "<extensions>";

/** Gateways, resource tools and the loader come, go and are worded by the settings. A model decides what is injected. */
function followsSettings(tool: Tool): boolean {
  const { owner, injected, proxyFor } = tool.registration.tool;
  return (isStockTool(tool) && owner !== BUILTIN) || tool.source === ADAPTER || Boolean(injected || proxyFor);
}

/** pi-mcp-adapter adds to a tool that it declares, so only what it also has behind its gateway counts. */
function asListedByAdapter(tool: CatalogTool): CatalogTool {
  const { $schema, additionalProperties, ...parameters }: JsonObject = isRecord(tool.parameters) ? tool.parameters : {};
  return { ...tool, parameters, hints: undefined, snippet: undefined, guidelines: undefined };
}

/** The adapter's filters unregister a tool that its server still lists. */
const isListed = ({ registration: { absent, server } }: Tool): boolean =>
  !absent || Boolean(server?.adapter && server.enabled);

function toolRecord({ name, source, carrier, registration }: Tool, model: string): SeenRecord {
  const { extension, server } = registration;
  const tool = carrier ? asListedByAdapter(registration.tool) : registration.tool;
  const { description, parameters, hints, owner, late } = tool;
  const origins = [
    source,
    owner,
    server?.seen?.registered?.extension,
    (server?.scope ?? extension?.scope) === "project" ? TRUSTED_PROJECT : undefined,
  ];
  return {
    id: name,
    source,
    description,
    schema: parameters,
    hints,
    // Not its size in the request, which follows the model and `codemode`.
    cost: estimateTokens({ name, description, parameters }) + estimateTokens(promptLines(tool).join("\n")),
    origins: [...new Set(origins)].filter((origin) => origin !== undefined),
    model: late && !source.startsWith("mcp:") ? model : undefined,
  };
}

/** Skills of one name make one record, since a filter decides which of them Pi loads. */
function skillRecord(run: PiStart, name: string, namesakes: CatalogSkill[]): SeenRecord {
  const each = (read: (skill: CatalogSkill) => string): string[] => [...new Set(namesakes.map(read))].sort();
  const sources = each((skill) => skillSource(run, skill));
  return {
    id: skillId(name),
    source: sources.join(", "),
    descriptionHash: each(({ descriptionHash = "" }) => descriptionHash).join(),
    cost: Math.max(...namesakes.map(({ tokens, ownTokens = tokens }) => ownTokens)),
    origins: [
      ...sources,
      ...(namesakes.some(({ scope }) => scope === "project") ? [TRUSTED_PROJECT] : []),
      ...(namesakes.some(({ source }) => source.startsWith("extension:")) ? [EVERY_EXTENSION] : []),
    ],
  };
}

/** The sources that may have tools which were not seen, as their tools would name them. */
export function sourcesInDoubt({ unknown, resolution }: Evaluation): string[] {
  const missing = resolution.run.catalog.missingPackages;
  return [
    ...unknown.map(({ source }) => source),
    ...missing.map(({ source }) => extensionLabel({ path: source, source, origin: "package" })),
  ];
}

function unlistedOrigins(evaluation: Evaluation): string[] {
  const { run, groups, mcp } = evaluation.resolution;
  const stopped = groups.filter(({ server, package: from, empty }) => server?.enabled === false || (from && empty));
  const unloaded = run.catalog.extensions.filter((extension) => whyNotLoaded(run, extension));
  return [
    ...sourcesInDoubt(evaluation),
    ...stopped.map(({ source }) => source),
    ...mcp.skipped.flatMap(({ name }) => (mcp.servers.has(name) ? [] : [`mcp:${name}`])),
    ...unloaded.flatMap(({ path }) => [path, EVERY_EXTENSION]),
    ...(whyBuiltinNotLoaded(run, BUILTIN_MCP) ? [BUILTIN_MCP] : []),
    ...(run.trust.trusted ? [] : [TRUSTED_PROJECT]),
  ];
}

/** Nothing without a request from Pi, or while Pi ignores a config file, which may name any source. */
export function sightingOf(evaluation: Evaluation): Sighting | undefined {
  const { answer, resolution } = evaluation;
  const { run, tools } = resolution;
  const { files, locks } = run.setup;
  const isIgnoringFile = SCOPES.some(
    (scope) => files[`${scope}-settings`].fault || locks?.[`${scope}-settings`] || isBrokenMcp(run, scope),
  );
  if (answer?.kind !== "request" || isIgnoringFile) return undefined;
  const model = answer.model?.id ?? "";
  const listed = [...tools.values()].filter((tool) => isListed(tool) && !followsSettings(tool));
  const skills = [...Map.groupBy(run.catalog.skills ?? [], ({ name }) => name)];
  return {
    records: [
      ...listed.map((tool) => toolRecord(tool, model)),
      ...skills.map(([name, namesakes]) => skillRecord(run, name, namesakes)),
    ],
    unlisted: [...new Set(unlistedOrigins(evaluation))],
    model,
  };
}

/** pi-mcp-adapter reads a file with comments, and Pi does not. */
function isBrokenMcp(run: PiStart, scope: Scope): boolean {
  const { fault } = run.setup.files[`${scope}-mcp`];
  return fault !== undefined && !(fault.repaired && adapterInCharge(run));
}
