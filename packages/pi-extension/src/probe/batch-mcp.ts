import type { ExtensionRuntime } from "@earendil-works/pi-coding-agent";
import { BUILTIN_MCP } from "@toolscope/resolver";
import { running } from "./handlers.ts";
import { wrap } from "./wrap.ts";

/**
 * Pi rebuilds its whole registry for each tool that a server lists, which takes seconds with thousands.
 * One rebuild after the server's last tool gives the same registry.
 */
export function batchMcpRegistration(runtime: ExtensionRuntime): void {
  let rebuild: (() => void) | undefined;
  const flush = (): void => {
    const pending = rebuild;
    rebuild = undefined;
    pending?.();
  };
  wrap(runtime, "refreshTools", (_runtime, original) => {
    if (running.getStore()?.extension.path !== BUILTIN_MCP) return original();
    if (!rebuild) queueMicrotask(flush);
    rebuild = original;
  });
  for (const reader of ["getActiveTools", "getAllTools"] as const) {
    wrap(runtime, reader, (_runtime, original) => {
      flush();
      return original();
    });
  }
}
