// What a session can call, from its open Pi or else from its file.

import type { ToolState } from "../layers/compose.ts";
import { type CatalogTool, isGateway, isIndirect } from "../model/catalog.ts";
import type { Json } from "../model/json.ts";
import { ADAPTER_GATEWAYS } from "../model/pi-mcp-adapter.ts";
import { isSearchable, TOOL_SEARCH } from "../model/tool-search.ts";
import type { Features } from "../model/versions.ts";

/** What shapes a session's tools, beside the rules. */
export interface SessionChoices {
  /** The model loaded these, through `tool_search` or the loader. */
  loaded: string[];
  /** The user switched these off for this session. */
  switchedOff: string[];
  /** `codemode` is in its "only" mode. */
  scriptsOnly: boolean;
}

/** What a session's file says about its latest request. */
export interface RecordedTools extends SessionChoices {
  active: string[];
  /** Rules or extensions have been at its tools, so one that it lacks may be in its `defaultTools` all the same. */
  wasLimited: boolean;
}

/** A tool of an open Pi, as its next request will find it. */
export interface OpenTool {
  tool: CatalogTool;
  active: boolean;
  /** Active, and in the next request. */
  declared: boolean;
  /** A rule or the profile keeps it off, so no switch can turn it on. */
  keptOff: boolean;
}

export interface OpenFacts extends SessionChoices {
  /** The setting as this Pi last read it. Missing where Pi does not tell. */
  settings?: { defaultTools?: Json };
  /** The names of the flags on its command line that choose tools. */
  flags: string[];
  /** The profile that its command line names. */
  flaggedProfile?: string;
  /** Extensions have had a prompt at which to choose their tools. */
  wasPrompted: boolean;
}

export interface OpenSession {
  tools: OpenTool[];
  /** Missing for a companion that is too old to tell. */
  facts?: OpenFacts;
}

export interface SessionTools extends SessionChoices {
  /** A tool that is not listed is off, unless `hasUnlisted`. */
  states: Map<string, ToolState>;
  active: Set<string>;
  /** It has a gateway, and the tools behind that are not known. */
  hasUnlisted: boolean;
}

const NO_CHOICES: SessionChoices = { loaded: [], switchedOff: [], scriptsOnly: false };

export function openTools({ tools, facts }: OpenSession, features: Features): SessionTools {
  const { loaded, switchedOff, scriptsOnly } = facts ?? NO_CHOICES;
  const allowed = tools.filter(({ tool, keptOff }) => !keptOff && !switchedOff.includes(tool.name));
  const active = new Set(allowed.flatMap((one) => (one.active ? [one.tool.name] : [])));
  const reaches = (gateway: string): boolean =>
    active.has(gateway) && allowed.some(({ tool }) => tool.name === gateway && tool.reaches);
  const [byScript, bySearch] = [reaches("codemode"), reaches(TOOL_SEARCH)];
  const states = new Map<string, ToolState>();
  for (const { tool, declared } of allowed) {
    const isReached =
      active.has(tool.name) ||
      (byScript && isIndirect(tool.exposure)) ||
      (bySearch && isSearchable(tool.exposure, tool.undeclarable, features));
    if (isReached) states.set(tool.name, declared ? "declared" : "on-demand");
  }
  const hasUnlisted = ADAPTER_GATEWAYS.some((name) => active.has(name));
  return { states, active, hasUnlisted, loaded, switchedOff, scriptsOnly };
}

/** A file names the active tools, and none of those that a gateway reaches. */
export function recordedTools(declared: readonly string[], recorded: RecordedTools): SessionTools {
  const { loaded, switchedOff, scriptsOnly } = recorded;
  const active = recorded.active.filter((name) => !switchedOff.includes(name));
  const sent = new Set(declared);
  return {
    states: new Map(active.map((name) => [name, sent.has(name) ? "declared" : "on-demand"])),
    active: new Set(active),
    hasUnlisted: active.some((name) => isGateway(name) || ADAPTER_GATEWAYS.includes(name)),
    loaded,
    switchedOff,
    scriptsOnly,
  };
}
