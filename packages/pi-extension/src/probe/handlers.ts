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
}

function watched(handler: Handler, context: Running, { patienceMs, observe, onStall }: Watch): Handler {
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
      // An input handler may swallow the prompt, or turn it into a command.
      return context.event === "input" ? undefined : result;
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
