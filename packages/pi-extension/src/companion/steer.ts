// What the dashboard can see of an open session, and the two things that it can ask of it.

import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { LiveCommand, LiveState, LiveTool } from "@toolscope/protocol";
import { BUILTIN, BUILTIN_TOOLS, profilesOf, turnsOff } from "@toolscope/resolver";
import { describeExtension, describeTool } from "../describe/describe-tool.ts";
import type { Enforcer } from "./enforce.ts";

export interface Steering {
  /** Cheap, and different whenever `state` would be. */
  signature: () => string;
  state: (context: ExtensionContext) => LiveState;
  command: (command: LiveCommand, context: ExtensionContext) => void;
}

function switchTool(pi: ExtensionAPI, { policy, apply }: Enforcer, name: string, on: boolean): void {
  if (on) {
    policy.off.delete(name);
    if (policy.verdict(name)?.key === "onDemand") policy.loaded.add(name);
  } else policy.off.add(name);
  apply([...pi.getActiveTools(), ...(on ? [name] : [])]);
}

export function steer(pi: ExtensionAPI, enforcer: Enforcer): Steering {
  const { policy } = enforcer;
  const startedAt = Date.now();
  const waiting: LiveCommand[] = [];

  let stopWaiting: (() => void) | undefined;

  const flush = (_event: unknown, context: ExtensionContext): void => {
    stopWaiting?.();
    stopWaiting = undefined;
    for (const command of waiting.splice(0)) {
      enforcer.refresh(context);
      if (command.type === "switch") switchTool(pi, enforcer, command.name, command.on);
      else if (command.type === "profile") enforcer.chooseProfile(command.name, context);
      else {
        policy.off.clear();
        policy.loaded.clear();
        enforcer.apply(command.active);
      }
    }
  };
  pi.on("agent_end", flush);
  pi.on("before_agent_start", flush);

  const tools = (): LiveTool[] => {
    const [active, hidden] = [new Set(pi.getActiveTools()), new Set(enforcer.hidden())];
    return enforcer.tools().map(({ sourceInfo, ...tool }) => {
      const builtin = sourceInfo.source === "builtin";
      return {
        tool: describeTool(tool, builtin && BUILTIN_TOOLS.includes(tool.name) ? BUILTIN : sourceInfo.path),
        extension: builtin ? undefined : describeExtension(sourceInfo.path, sourceInfo),
        active: active.has(tool.name),
        declared: active.has(tool.name) && !hidden.has(tool.name),
        keptOff: turnsOff(policy.verdict(tool.name)) || enforcer.unlisted.has(tool.name),
      };
    });
  };

  return {
    signature: () =>
      JSON.stringify([pi.getActiveTools(), pi.getAllTools().length, enforcer.hidden(), policy.sources, waiting]),
    state: (context) => ({
      id: context.sessionManager.getSessionId(),
      mode: context.mode,
      startedAt,
      tools: tools(),
      profile: policy.profile?.name,
      profiles: profilesOf(policy.sources).map(({ name }) => name),
      waiting,
    }),
    command(command, context) {
      waiting.push(command);
      if (context.isIdle()) flush(undefined, context);
      // At the end of a turn its calls have all run. Listening for that costs Pi time, so it is done only now.
      else stopWaiting ??= pi.on("turn_end", flush);
    },
  };
}
