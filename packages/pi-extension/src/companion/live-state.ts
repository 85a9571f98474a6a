// What the dashboard can see of an open session.

import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { LiveState, LiveTool } from "@toolscope/protocol";
import {
  BUILTIN,
  BUILTIN_TOOLS,
  choosesTools,
  GATEWAYS,
  type Json,
  LOADER,
  profilesOf,
  splitFlags,
  turnsOff,
} from "@toolscope/resolver";
import { factOf, type OpenFacts } from "@toolscope/resolver/sessions";
import { describeExtension, describeTool } from "../describe/describe-tool.ts";
import type { Enforcer, Forecast } from "./enforce.ts";
import { isCodemodeOnly } from "./withheld.ts";

export interface LiveView {
  /** Cheap, and different whenever `state` would be. */
  signature: (context: ExtensionContext) => unknown[];
  state: (context: ExtensionContext) => Omit<LiveState, "waiting">;
}

/** Names only: a value may be a path. The model and the profile can change within a Pi, so they are left out. */
function toolFlags(): string[] {
  return [
    ...new Set(
      splitFlags(process.argv.slice(2))
        .filter(choosesTools)
        .map(({ name }) => name.replace(/=.*/s, "")),
    ),
  ];
}

/** `tool_search` leaves what it loaded in its results. */
function searchedIn({ sessionManager }: ExtensionContext): string[] {
  return sessionManager.getBranch().flatMap((entry) => {
    const fact = factOf(entry as unknown as Json);
    return fact?.kind === "calls" ? (fact.loaded ?? []) : [];
  });
}

function toolsOf(pi: ExtensionAPI, enforcer: Enforcer, forecast: Forecast): LiveTool[] {
  const [active, hidden] = [new Set(forecast.active), new Set(forecast.hidden)];
  const registered = enforcer.tools();
  const leavesToScripts =
    isCodemodeOnly(pi) &&
    active.has("codemode") &&
    registered.some(({ sourceInfo }) => sourceInfo.path === GATEWAYS.codemode);
  const described = registered.map(({ sourceInfo, ...tool }): Pick<LiveTool, "tool" | "extension"> => {
    const builtin = sourceInfo.source === "builtin";
    return {
      tool: describeTool(tool, builtin && BUILTIN_TOOLS.includes(tool.name) ? BUILTIN : sourceInfo.path),
      extension: builtin ? undefined : describeExtension(sourceInfo.path, sourceInfo),
    };
  });
  if (active.has(LOADER) && !registered.some(({ name }) => name === LOADER))
    described.push({ tool: describeTool(enforcer.loader, import.meta.filename) });
  return described.map((one) => {
    const { name, exposure } = one.tool;
    return {
      ...one,
      active: active.has(name),
      declared: active.has(name) && !hidden.has(name) && !(leavesToScripts && exposure === "direct"),
      keptOff: turnsOff(forecast.policy.verdict(name)) || enforcer.unlisted.has(name),
    };
  });
}

export function liveView(pi: ExtensionAPI, enforcer: Enforcer): LiveView {
  const startedAt = Date.now();
  let wasPrompted = false;
  pi.on("before_agent_start", () => {
    wasPrompted = true;
  });

  const factsOf = ({ policy }: Forecast, context: ExtensionContext): OpenFacts => ({
    loaded: [...new Set([...policy.loaded, ...searchedIn(context)])],
    switchedOff: [...policy.off],
    scriptsOnly: isCodemodeOnly(pi),
    settings: pi.getSettings && { defaultTools: pi.getSettings().defaultTools },
    flags: toolFlags(),
    flaggedProfile: enforcer.flagged?.(),
    wasPrompted,
  });

  return {
    signature(context) {
      const { policy, active, hidden } = enforcer.forecast(context);
      const exposures = pi.getAllTools().map(({ exposure }) => exposure);
      // What a search loaded is in the session only once its call has ended, hence `isIdle`.
      return [
        active,
        hidden,
        exposures,
        policy.sources,
        [...policy.off],
        context.model?.id,
        wasPrompted,
        context.isIdle(),
      ];
    },
    state(context) {
      const forecast = enforcer.forecast(context);
      return {
        id: context.sessionManager.getSessionId(),
        mode: context.mode,
        model: context.model?.id,
        startedAt,
        tools: toolsOf(pi, enforcer, forecast),
        facts: factsOf(forecast, context),
        profile: forecast.policy.profile?.name,
        profiles: profilesOf(forecast.policy.sources).map(({ name }) => name),
      };
    },
  };
}
