// What the dashboard can ask of an open session.

import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { LiveCommand, LiveState } from "@toolscope/protocol";
import { isGateway, isIndirect } from "@toolscope/resolver";
import type { Enforcer } from "./enforce.ts";
import { liveView } from "./live-state.ts";

export interface Steering {
  /** Cheap, and different whenever `state` would be. */
  signature: (context: ExtensionContext) => string;
  state: (context: ExtensionContext) => LiveState;
  command: (command: LiveCommand, context: ExtensionContext) => void;
}

/** A tool that was on demand before it was switched off is so again. */
function switchTool(pi: ExtensionAPI, { policy, apply, tools }: Enforcer, name: string, on: boolean): void {
  const active = pi.getActiveTools();
  if (!on) {
    policy.off.add(name);
    policy.loaded.delete(name);
    apply(active);
    return;
  }
  const isBehindGateway =
    active.some(isGateway) && tools().some((tool) => tool.name === name && isIndirect(tool.exposure));
  const wasOff = policy.off.delete(name);
  apply(wasOff && isBehindGateway ? active : [...active, name]);
}

export function steer(pi: ExtensionAPI, enforcer: Enforcer): Steering {
  const { policy } = enforcer;
  const view = liveView(pi, enforcer);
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
      enforcer.record();
    }
  };
  pi.on("agent_end", flush);
  pi.on("before_agent_start", flush);

  return {
    signature: (context) => JSON.stringify([view.signature(context), waiting]),
    state: (context) => ({ ...view.state(context), waiting }),
    command(command, context) {
      waiting.push(command);
      if (context.isIdle()) flush(undefined, context);
      // At the end of a turn its calls have all run. Listening for that costs Pi time, so it is done only now.
      else stopWaiting ??= pi.on("turn_end", flush);
    },
  };
}
