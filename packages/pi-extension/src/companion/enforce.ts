// No one hook keeps a tool off, so this uses all of them.

import {
  type ExtensionAPI,
  type ExtensionContext,
  type ToolDefinition,
  type ToolInfo,
  VERSION,
} from "@earendil-works/pi-coding-agent";
import {
  ADAPTER,
  featuresOf,
  isGateway,
  isIndirect,
  LOADER,
  loaderDescription,
  type Subject,
  sameJson,
} from "@toolscope/resolver";
import { SESSION_ENTRY } from "@toolscope/resolver/sessions";
import { sourceOfTool } from "../describe/describe-tool.ts";
import { isAdapterTool } from "../describe/pi-mcp-adapter.ts";
import { cleanRequest, pointToLoader } from "./clean-request.ts";
import { loadableIn } from "./loadable.ts";
import { loaderTool } from "./loader.ts";
import { guardAdapterCalls } from "./pi-mcp-adapter.ts";
import { Policy } from "./policy.ts";
import { showProfile, withoutProfile, withProfileTools } from "./profile.ts";
import type { RuleReader } from "./read-rules.ts";
import { recordOf, restoreRecord } from "./session-record.ts";
import { isCodemodeOnly, withheldBy } from "./withheld.ts";

/** The session as its next request will find it, once that has read the saved rules. */
export interface Forecast {
  policy: Policy;
  active: string[];
  /** The active tools that the request leaves out. */
  hidden: string[];
}

export interface Enforcer {
  policy: Policy;
  /** Reads the rules again and applies them. */
  refresh: (context: ExtensionContext) => void;
  /** Applies the policy, to this active set if one is given. */
  apply: (active?: string[]) => void;
  /** Switches the session to a profile, or with no name back to its own tools. */
  chooseProfile: (name: string | undefined, context: ExtensionContext) => void;
  /** Calls `listener` whenever the policy may have changed. */
  onApply: (listener: () => void) => void;
  /** The active tools that the next request leaves out. */
  hidden: () => string[];
  /** Changes nothing, so a rule that is saved and taken back before the next request leaves no trace. */
  forecast: (context: ExtensionContext) => Forecast;
  /** Writes the session's own choices to its file, so that they outlast a `/reload`. */
  record: () => void;
  /** The profile that Pi's command line names. */
  flagged?: () => string | undefined;
  loader: ToolDefinition;
  /** The tools as their owners registered them. */
  tools: () => ToolInfo[];
  /** Tools whose names the companion took over, which only `/reload` gives back. */
  unlisted: Map<string, ToolInfo>;
}

const offMessage = (name: string): string => `Tool ${name} is turned off by the user's Toolscope rules.`;

interface Options {
  sourceOf?: typeof sourceOfTool;
  /** Leaves the loader and the session's record to another copy. */
  onlyKeepsOff?: boolean;
  /** The profile that Pi's command line names. */
  flagged?: () => string | undefined;
}

export function enforce(
  pi: ExtensionAPI,
  readRules: RuleReader,
  { sourceOf = sourceOfTool, onlyKeepsOff, flagged }: Options = {},
): Enforcer {
  const features = featuresOf(VERSION);
  const listeners: (() => void)[] = [];
  const unlisted = new Map<string, ToolInfo>();
  const tools = (): ToolInfo[] => pi.getAllTools().map((tool) => unlisted.get(tool.name) ?? tool);
  const originOf = (tool: ToolInfo): Omit<Subject, "name"> => ({
    source: sourceOf(tool),
    carrier: isAdapterTool(tool) ? ADAPTER : undefined,
  });
  const subjects = (): (ToolInfo & Subject)[] => tools().map((tool) => ({ ...tool, ...originOf(tool) }));
  let sources: Map<string, Omit<Subject, "name">> | undefined;
  const policy = new Policy((name) => {
    if (!sources?.has(name)) sources = new Map(tools().map((tool) => [tool.name, originOf(tool)]));
    return sources.get(name);
  });
  let recorded = recordOf(policy, []);
  let [engaged, queued, ended] = [false, false, false];
  /** Other extensions are still choosing their tools. What they would choose is what leaving a profile gives back. */
  let isStarting = false;
  const mustGo = (name: string): boolean => policy.isOff(name) && !(isStarting && policy.isOutsideProfile(name));

  const withheld = withheldBy(pi, policy, onlyKeepsOff);
  const { searches } = withheld;
  const deferred = (): ToolInfo[] => withheld.deferred(pi.getActiveTools());
  const hidden = (): string[] => withheld.hidden(pi.getActiveTools());

  /** Scripts and `tool_search` list every indirect tool, active or not, unless a hidden one takes its name. */
  const needsUnlisting = (name: string, exposure: string): boolean =>
    isIndirect(exposure) && policy.isKeptOff(name) && !unlisted.has(name);
  const unlist = (): void => {
    for (const tool of pi.getAllTools()) {
      const { name, exposure } = tool;
      if (!needsUnlisting(name, exposure)) continue;
      unlisted.set(name, tool);
      const execute = (): Promise<never> => Promise.reject(new Error(offMessage(name)));
      pi.registerTool({
        name,
        label: name,
        description: "",
        parameters: { type: "object" },
        exposure: "hidden",
        execute,
      });
    }
  };

  const apply: Enforcer["apply"] = (wanted) => {
    for (const listener of listeners) listener();
    if (!engaged && !policy.isIdle) {
      engaged = true;
      // An older Pi cannot leave an active tool out of the request, the loader included.
      if (features.requestFilter && !onlyKeepsOff) pi.registerTool(loader);
    }
    if (!engaged && !wanted) return;
    const active = wanted ?? pi.getActiveTools();
    const allowed = active.filter((name) => !mustGo(name));
    for (const name of active) if (!isStarting && policy.isOutsideProfile(name)) policy.profile?.suspended.add(name);
    // The loader comes back if it is dropped. It reveals only what is active, so that undoes no one's limit.
    const lacksLoader = engaged && !allowed.includes(LOADER) && pi.getAllTools().some(({ name }) => name === LOADER);
    if (wanted || lacksLoader || allowed.length < active.length)
      pi.setActiveTools(lacksLoader ? [...allowed, LOADER] : allowed);
    if (allowed.some(isGateway)) unlist();
  };

  /** Pi calls this on every change to its tools, which is how late and re-added ones are caught. */
  const prepareLoadout: ToolDefinition["prepareLoadout"] = ({ declared, registered, getExposure }) => {
    if (sources) policy.forgetVerdicts();
    sources = undefined;
    const active = declared.map(({ name }) => name);
    const slipped =
      active.some(mustGo) ||
      (active.some(isGateway) && registered.some(({ name }) => needsUnlisting(name, getExposure(name))));
    if (slipped && !queued) {
      queued = true;
      queueMicrotask(() => {
        if (!ended) apply();
        queued = false;
      });
    }
    const waiting = policy.deferred(active, getExposure, () => isCodemodeOnly(pi));
    const isSearching = searches(active, waiting);
    return {
      hiddenDeclarations: policy.hidden(active, waiting, isSearching),
      descriptions: { [LOADER]: loaderDescription(waiting, isSearching) },
    };
  };

  const record = (hiddenNow: string[]): void => {
    if (onlyKeepsOff) return;
    const next = recordOf(policy, hiddenNow);
    if (!sameJson(next, recorded)) pi.appendEntry(SESSION_ENTRY, next);
    recorded = next;
  };

  /** A tool that `tool_search` could load joins the active set, which Pi itself keeps in the session. */
  const load = (found: ToolInfo[]): void => {
    const joining: string[] = [];
    for (const { name, exposure } of found) {
      if (isIndirect(exposure)) joining.push(name);
      else policy.loaded.add(name);
    }
    apply([...pi.getActiveTools(), ...joining]);
    record(hidden());
  };
  const loader: ToolDefinition = { ...loaderTool(() => loadableIn(pi, policy, withheld), load), prepareLoadout };

  const applyProfile = (
    name: string | undefined,
    context: ExtensionContext,
    own = withoutProfile(pi.getActiveTools(), policy),
  ): void => {
    policy.profile = name === undefined ? undefined : { name, activated: new Set(), suspended: new Set(), order: own };
    policy.adoptRules(readRules(context));
    apply(withProfileTools(own, policy, subjects()));
    showProfile(context, policy);
  };

  const chooseProfile: Enforcer["chooseProfile"] = (name, context) => {
    policy.loaded.clear();
    policy.hasLeftProfile = name === undefined;
    applyProfile(name, context);
    record(hidden());
  };

  /** Returns whether the rules changed. Only a change to the profile itself turns its tools on again. */
  const follow = (context: ExtensionContext): boolean => {
    const before = policy.sources.profile;
    if (!policy.adoptRules(readRules(context))) return false;
    if (policy.profile && !sameJson(before, policy.sources.profile)) applyProfile(policy.profile.name, context);
    else apply(engaged ? pi.getActiveTools() : undefined);
    return true;
  };

  const refresh: Enforcer["refresh"] = (context) => {
    isStarting = false;
    if (!follow(context)) apply();
  };

  const forecast: Enforcer["forecast"] = (context) => {
    const next = policy.withRules(readRules(context));
    const now = pi.getActiveTools();
    const wanted =
      next.profile && !sameJson(next.sources.profile, policy.sources.profile)
        ? withProfileTools(withoutProfile(now, policy), next, subjects())
        : now;
    const gainsLoader = !engaged && !next.isIdle && features.requestFilter;
    const active = [...wanted.filter((name) => !next.isOff(name)), ...(gainsLoader ? [LOADER] : [])];
    return { policy: next, active, hidden: withheldBy(pi, next, onlyKeepsOff).hidden(active) };
  };

  const restore = ({ reason }: { type: string; reason?: string }, context: ExtensionContext): void => {
    const left = policy.profile && withoutProfile(pi.getActiveTools(), policy);
    const found = restoreRecord(policy, context);
    recorded = found ?? recordOf(policy, []);
    // The flag is for the session that Pi starts with, and for those that have made no choice of their own.
    const hasChosen = policy.profile !== undefined || policy.hasLeftProfile;
    const name = (reason === "startup" || !hasChosen ? flagged?.() : undefined) ?? policy.profile?.name;
    isStarting = reason !== undefined;
    if (name !== undefined || left) {
      applyProfile(name, context, left);
      record(hidden());
      return;
    }
    policy.adoptRules(readRules(context));
    apply(engaged ? pi.getActiveTools() : undefined);
  };

  pi.on("session_start", restore);
  pi.on("session_tree", restore);
  pi.on("resources_discover", () => {
    isStarting = false;
    if (policy.profile) apply();
  });
  pi.on("session_shutdown", () => {
    ended = true;
  });
  pi.on("before_agent_start", ({ systemPromptOptions: { toolSnippets = {}, toolGuidelines = {} } }, context) => {
    refresh(context);
    // Under `--tools` the loader may not be registered, and then nothing else keeps these lines out.
    for (const lines of engaged ? [toolSnippets, toolGuidelines] : []) {
      for (const name of Object.keys(lines)) if (policy.isOff(name)) delete lines[name];
    }
  });
  pi.on("context_with_system", ({ messages }, context) => {
    // Rules that were saved in the middle of a run hold from its next request.
    follow(context);
    if (!engaged && recorded.hidden.length === 0) return undefined;
    const names = hidden();
    record(names);
    const left = new Set(names);
    const isOff = (name: string): boolean => policy.isOff(name);
    const cleaned = cleanRequest(messages, (name) => left.has(name) || isOff(name), isOff);
    return { messages: searches(pi.getActiveTools(), deferred()) ? pointToLoader(cleaned) : cleaned };
  });
  pi.on("tool_call", ({ toolName }) => {
    // Without the loader, this is the last moment to deactivate a tool before the next prompt is written.
    if (engaged) apply();
    return policy.isOff(toolName) ? { block: true, reason: offMessage(toolName) } : undefined;
  });

  guardAdapterCalls(pi, policy);

  return {
    policy,
    refresh,
    apply,
    chooseProfile,
    onApply: (listener) => listeners.push(listener),
    hidden,
    forecast,
    record: () => record(hidden()),
    flagged,
    loader,
    tools,
    unlisted,
  };
}
