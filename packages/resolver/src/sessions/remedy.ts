// Which ways lead from a session's tools to a new session's. Each says yes only where it is sure.

import { LOADER } from "../config/rules.ts";
import type { Composition } from "../layers/compose.ts";
import { mergeLists, selectNames } from "../layers/tool-list.ts";
import { BUILTIN_MCP, isGateway, isIndirect } from "../model/catalog.ts";
import { driftOf, type ToolDrift, usesScriptsOnly } from "./drift.ts";
import { type OpenSession, type OpenTool, openTools, type SessionTools } from "./session-tools.ts";

/** Whether `defaultTools` names a tool that it did not name when the session's Pi last read it. */
export type NewlyListed = (name: string) => boolean;

export function newlyListedFor({ facts }: OpenSession, { run, selection }: Composition): NewlyListed {
  if (!facts?.settings) return () => false;
  const before = selectNames(mergeLists(facts.settings.defaultTools, undefined, run.features), run.features);
  return (name) => selection.includes(name) && !before.includes(name);
}

/** A file does not hold the setting. It is taken to have changed where a list names a tool and nothing took it away. */
export function newlyListedSince(wasLimited: boolean, { tools }: Composition): NewlyListed {
  return (name) =>
    !wasLimited &&
    (tools.get(name)?.steps ?? []).some(({ layer, effect }) => effect === "on" && ["user", "project"].includes(layer));
}

/**
 * `/reload` registers every tool anew. It keeps the active ones active, and adds those that their extension or server
 * turns on and those that `defaultTools` newly lists. The session's own switches outlast it.
 */
export function reloadEnds(
  drift: ToolDrift[],
  session: SessionTools,
  fresh: Composition,
  isNewlyListed: NewlyListed,
): boolean {
  const goes = (name: string): boolean => {
    const registration = fresh.tools.get(name)?.registration;
    if (!registration || registration.exposure === "hidden" || fresh.keptOff.has(name)) return true;
    if (registration.absent) return registration.absent.layer !== "flags";
    return isIndirect(registration.exposure) && session.loaded.includes(name) && fresh.tools.get(name)?.state !== "off";
  };
  const comes = (name: string): boolean =>
    isNewlyListed(name) ||
    (fresh.tools.get(name)?.steps ?? []).some(
      ({ layer, effect }) => effect === "on" && ["extensions", "mcp", "runtime"].includes(layer),
    );
  return drift.every(({ name }) => {
    if (session.switchedOff.includes(name)) return false;
    const isActive = session.active.has(name);
    if (isActive === fresh.run.active.has(name)) return true;
    return isActive ? goes(name) : comes(name);
  });
}

/** Applying sets the active tools and clears the session's switches. It cannot register a tool or change its exposure. */
export function applyEnds({ tools, facts }: OpenSession, fresh: Composition): boolean {
  if (!facts) return false;
  const isExposedAlike = ({ tool }: OpenTool): boolean => {
    const other = fresh.tools.get(tool.name);
    if (!other || other.state === "off" || tool.name === LOADER) return true;
    const { exposure } = other.registration;
    return exposure === tool.exposure || (isIndirect(exposure) && isIndirect(tool.exposure));
  };
  // Built-in MCP turns a gateway back on for as long as it runs a server that needs one.
  const dropsGateway = tools.some(
    ({ tool, active }) => active && isGateway(tool.name) && !fresh.run.active.has(tool.name),
  );
  if (dropsGateway && tools.some(({ tool }) => tool.owner === BUILTIN_MCP && isIndirect(tool.exposure))) return false;
  const scriptsOnly = facts.scriptsOnly && fresh.run.active.has("codemode");
  if (scriptsOnly !== usesScriptsOnly(fresh) || !tools.every(isExposedAlike)) return false;
  const applied = tools.map((one) => {
    const { name } = one.tool;
    const active = fresh.run.active.has(name);
    return { ...one, active, declared: active && fresh.tools.get(name)?.state === "declared" };
  });
  const after = openTools({ tools: applied, facts: { ...facts, loaded: [], switchedOff: [] } }, fresh.run.features);
  return driftOf(after, fresh, true).length === 0;
}
