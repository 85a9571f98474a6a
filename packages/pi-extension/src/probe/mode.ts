// Pi runs in RPC mode. These make it look to extensions like a Pi in another.

import type { AgentSession, ExtensionUIContext } from "@earendil-works/pi-coding-agent";
import type { ProbeOptions } from "@toolscope/protocol";
import type { Mode } from "@toolscope/resolver";
import { wrap } from "./wrap.ts";

type Bindings = Parameters<AgentSession["bindExtensions"]>[0];

/** Every dialog is dismissed at once. */
export const NO_DIALOGS = {
  select: async () => undefined,
  confirm: async () => false,
  input: async () => undefined,
  editor: async () => undefined,
} satisfies Partial<ExtensionUIContext>;

export function bindingsFor(mode: Mode, bindings: Bindings): Bindings {
  const hasUI = mode === "tui" || mode === "rpc";
  const uiContext = hasUI && bindings.uiContext ? Object.assign(bindings.uiContext, NO_DIALOGS) : undefined;
  return { ...bindings, mode, uiContext, shutdownHandler: () => {} };
}

/** Only over RPC does Pi say that a prompt came by RPC. */
export function promptAs(mode: Mode, session: AgentSession): void {
  if (mode === "rpc") return;
  wrap(session, "prompt", (_session, original, text, options) =>
    original(text, options?.source === "rpc" ? { ...options, source: "interactive" } : options),
  );
}

/** While it loads, an extension has only the command line and the terminal to tell the mode by. */
export function imitateProcess({ mode, argv }: ProbeOptions): void {
  process.argv.splice(2, Infinity, ...argv);
  if (mode !== "tui") return;
  Object.assign(process.stdin, { isTTY: true, setRawMode: () => process.stdin });
  Object.assign(process.stdout, {
    isTTY: true,
    columns: 120,
    rows: 40,
    hasColors: () => false,
    getColorDepth: () => 1,
  });
}
