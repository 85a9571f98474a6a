// The hooks around Pi's start: after its extensions have loaded, and before its session begins.

import {
  AgentSession,
  DefaultResourceLoader,
  type LoadExtensionsResult,
  ModelRuntime,
} from "@earendil-works/pi-coding-agent";
import type { Mode } from "@toolscope/resolver";
import { bindingsFor, promptAs } from "./mode.ts";
import { wrap } from "./wrap.ts";

/**
 * Holds Pi, once its extensions have loaded, until `onLoaded` resolves. Pi refreshes its models at that point,
 * before it chooses its tools or starts any MCP server.
 */
export function holdAfterLoading(onLoaded: (loaded: LoadExtensionsResult) => Promise<void>): boolean {
  let held: Promise<void> | undefined;
  const seesLoading = wrap(DefaultResourceLoader?.prototype, "getExtensions", (_loader, original) => {
    const loaded = original();
    held ??= onLoaded(loaded);
    return loaded;
  });
  const holds = wrap(ModelRuntime?.prototype, "refresh", async (_runtime, original, ...args) => {
    const result = await original(...args);
    await held;
    return result;
  });
  return seesLoading && holds;
}

export function aroundSessionStart(mode: Mode, before: (session: AgentSession) => void, after: () => void): boolean {
  return wrap(AgentSession?.prototype, "bindExtensions", async (session, original, bindings) => {
    before(session);
    promptAs(mode, session);
    await original(bindingsFor(mode, bindings));
    after();
  });
}
