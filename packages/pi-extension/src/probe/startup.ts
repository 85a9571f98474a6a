// The hooks around Pi's start: after its extensions have loaded, and before its session begins.
import {
  AgentSession,
  DefaultResourceLoader,
  type ExtensionUIContext,
  type LoadExtensionsResult,
  ModelRuntime,
  ProjectTrustStore,
} from "@earendil-works/pi-coding-agent";
import { wrap } from "./wrap.ts";

/** An extension can decide trust and have Pi remember it. Looking must not. False where this Pi lacks a hook. */
export function forbidTrustWrites(): boolean {
  const methods = ["set", "setMany"] as const;
  return methods.map((name) => wrap(ProjectTrustStore?.prototype, name, () => undefined)).every(Boolean);
}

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

/** Every dialog is dismissed at once. */
const NO_DIALOGS: Partial<ExtensionUIContext> = {
  select: async () => undefined,
  confirm: async () => false,
  input: async () => undefined,
  editor: async () => undefined,
};

export function aroundSessionStart(before: (session: AgentSession) => void, after: () => void): boolean {
  return wrap(AgentSession?.prototype, "bindExtensions", async (session, original, bindings) => {
    before(session);
    const uiContext = bindings.uiContext && Object.assign(bindings.uiContext, NO_DIALOGS);
    await original({ ...bindings, uiContext, shutdownHandler: () => {} });
    after();
  });
}
