// Runs extensions' event handlers under watch.
import { AsyncLocalStorage } from "node:async_hooks";
import type { Extension } from "@earendil-works/pi-coding-agent";

export interface Running {
  extension: Extension;
  event: string;
}

/** Whose handler this code descends from, through timers and promises too. */
export const running = new AsyncLocalStorage<Running>();

export const isBuiltin = (extension: Extension): boolean => extension.path.startsWith("builtin:");

/** These act on finished work, as by committing it. */
const NEVER_RUN = ["turn_end", "agent_end", "agent_before_settle", "agent_settled", "session_shutdown"];

type Handler = (...args: unknown[]) => Promise<unknown>;

export interface Watch {
  patienceMs: number;
  /** Called before a handler. What it returns is called with the handler's result. */
  observe: (running: Running, event: unknown) => ((result: unknown) => void) | undefined;
  onStall: (running: Running) => void;
  /** An input handler tried to keep the prompt from the model. */
  onSwallow: () => void;
}

/** A prompt that becomes a command would run that command. */
function swallows(result: unknown): boolean {
  const { action, text = "" } = (result ?? {}) as { action?: string; text?: string };
  return action === "handled" || (action === "transform" && /^\s*[/!]/.test(text));
}

function watched(handler: Handler, context: Running, { patienceMs, observe, onStall, onSwallow }: Watch): Handler {
  if (isBuiltin(context.extension)) return (...args) => running.run(context, handler, ...args);
  if (NEVER_RUN.includes(context.event)) return async () => undefined;
  return async (...args) => {
    const after = observe(context, args[0]);
    const deadline = Promise.withResolvers<undefined>();
    const timer = setTimeout(() => {
      onStall(context);
      deadline.resolve(undefined);
    }, patienceMs);
    try {
      const result = await Promise.race([running.run(context, handler, ...args), deadline.promise]);
      after?.(result);
      if (context.event !== "input" || !swallows(result)) return result;
      onSwallow();
      return undefined;
    } finally {
      clearTimeout(timer);
    }
  };
}

/** Wraps at each look-up, so that handlers added later are covered too. */
export function watchHandlers(extension: Extension, watch: Watch): void {
  const wrappers = new WeakMap<Handler, Handler>();
  const { handlers } = extension;
  handlers.get = (event) => {
    const list = Map.prototype.get.call(handlers, event) as Handler[] | undefined;
    for (const [index, handler] of list?.entries() ?? []) {
      const wrapper = wrappers.get(handler) ?? watched(handler, { extension, event }, watch);
      wrappers.set(handler, wrapper).set(wrapper, wrapper);
      list?.splice(index, 1, wrapper);
    }
    // Unsubscribing looks for the original.
    if (list) list.indexOf = (handler) => Array.prototype.indexOf.call(list, wrappers.get(handler));
    return list;
  };
}
