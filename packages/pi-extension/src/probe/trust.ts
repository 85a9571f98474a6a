// An extension can decide whether Pi trusts a project. That is honoured, and never stored.

import { setTimeout } from "node:timers/promises";
import {
  DefaultResourceLoader,
  type Extension,
  type LoadExtensionsResult,
  ProjectTrustStore,
} from "@earendil-works/pi-coding-agent";
import type { ProbeOptions } from "@toolscope/protocol";
import { type Catalog, getIn, type Json } from "@toolscope/resolver";
import { NO_DIALOGS } from "./mode.ts";
import { wrap } from "./wrap.ts";

/** False where this Pi lacks a hook. */
export function forbidTrustWrites(): boolean {
  const methods = ["set", "setMany"] as const;
  return methods.map((name) => wrap(ProjectTrustStore?.prototype, name, () => undefined)).every(Boolean);
}

type Decision = NonNullable<Catalog["trust"]>;
type Handler = (event: object, context: object) => unknown;

/** Asks in Pi's order, in which the first yes or no wins and a handler that throws is passed over. */
export async function askExtensions(
  extensions: Extension[],
  cwd: string,
  { mode, patienceMs }: ProbeOptions,
): Promise<Decision | undefined> {
  const context = { cwd, mode, hasUI: mode === "tui", ui: { ...NO_DIALOGS, notify: (): void => {} } };
  for (const { path, handlers } of extensions) {
    for (const handler of (handlers.get("project_trust") ?? []) as Handler[]) {
      const ask = async (): Promise<unknown> => handler({ type: "project_trust", cwd }, context);
      const result = await Promise.race([
        ask().catch(() => undefined),
        setTimeout(patienceMs, undefined, { ref: false }),
      ]);
      const trusted = getIn(result as Json, ["trusted"]);
      if (trusted !== undefined && trusted !== "undecided") return { trusted: trusted === "yes", extension: path };
    }
  }
  return undefined;
}

interface TrustLoader {
  loadProjectTrustExtensions: () => Promise<LoadExtensionsResult>;
}

/** Where Pi asks the extensions itself, it would tell them of RPC mode. So it asks one handler, which asks them. */
export function noteTrustDecision(options: ProbeOptions, onDecision: (decision: Decision) => void): void {
  wrap(
    DefaultResourceLoader?.prototype as unknown as TrustLoader,
    "loadProjectTrustExtensions",
    async (_loader, original) => {
      const loaded = await original();
      const [probe, ...others] = loaded.extensions;
      const decision = await askExtensions(others, process.cwd(), options);
      for (const { handlers } of others) handlers.delete("project_trust");
      if (decision) {
        onDecision(decision);
        probe?.handlers.set("project_trust", [async () => ({ trusted: decision.trusted ? "yes" : "no" })]);
      }
      return loaded;
    },
  );
}
