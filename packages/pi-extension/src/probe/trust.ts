// An extension can decide whether Pi trusts a project. That is honoured, and never stored.

import {
  type AgentSession,
  type Extension,
  type ExtensionAPI,
  ProjectTrustStore,
} from "@earendil-works/pi-coding-agent";
import { type Catalog, getIn, type Json, type Mode } from "@toolscope/resolver";
import { NO_DIALOGS } from "./mode.ts";
import { wrap } from "./wrap.ts";

/** False where this Pi lacks a hook. */
export function forbidTrustWrites(): boolean {
  const methods = ["set", "setMany"] as const;
  return methods.map((name) => wrap(ProjectTrustStore?.prototype, name, () => undefined)).every(Boolean);
}

type Decision = NonNullable<Catalog["trust"]>;
type Handler = (event: object, context: object) => unknown;

/** Asks in Pi's order, in which the first yes or no wins and a handler that throws is passed over. They must be under watch, which gives each a deadline. */
export async function askExtensions(extensions: Extension[], cwd: string, mode: Mode): Promise<Decision | undefined> {
  const context = { cwd, mode, hasUI: mode === "tui", ui: { ...NO_DIALOGS, notify: (): void => {} } };
  for (const { path, handlers } of extensions) {
    for (const handler of (handlers.get("project_trust") ?? []) as Handler[]) {
      const ask = async (): Promise<unknown> => handler({ type: "project_trust", cwd }, context);
      const result = await ask().catch(() => undefined);
      const trusted = getIn(result as Json, ["trusted"]);
      if (trusted !== undefined && trusted !== "undecided") return { trusted: trusted === "yes", extension: path };
    }
  }
  return undefined;
}

/**
 * Where Pi asks the extensions itself, it asks the probe first, and looks in its store only if none decides.
 * Returns the function that gives their decision, once the session exists.
 */
export function followTrustDecision(
  pi: ExtensionAPI,
  mode: Mode,
): (session: AgentSession, extensions: Extension[]) => Decision | undefined {
  let isDecided = false;
  pi.on("project_trust", (_event, context) => {
    // Every handler gets this same object.
    Object.assign(context, { mode, hasUI: mode === "tui" });
    isDecided = true;
    return { trusted: "undecided" };
  });
  wrap(ProjectTrustStore?.prototype, "get", (_store, original, folder) => {
    isDecided = false;
    return original(folder);
  });
  return ({ settingsManager }, extensions) => {
    const decider = extensions.slice(1).find(({ handlers }) => handlers.has("project_trust"));
    return isDecided && decider ? { trusted: settingsManager.isProjectTrusted(), extension: decider.path } : undefined;
  };
}
