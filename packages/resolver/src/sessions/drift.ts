// How a session's tools differ from a new session's.

import { LOADER } from "../config/rules.ts";
import { type Composition, TOOL_STATES, type ToolState } from "../layers/compose.ts";
import { PROXIED } from "../layers/pi-mcp-adapter.ts";
import { isScriptsOnly } from "../layers/reach.ts";
import { TOOL_SEARCH } from "../model/tool-search.ts";
import type { SessionTools } from "./session-tools.ts";

export interface ToolDrift {
  name: string;
  /** Its state in the session. */
  has: ToolState;
  /** Its state in a new one. */
  gets: ToolState;
}

export const isMissing = ({ has, gets }: ToolDrift): boolean => TOOL_STATES.indexOf(has) > TOOL_STATES.indexOf(gets);

export function usesScriptsOnly({ run, tools }: Composition): boolean {
  const codemode = tools.get("codemode")?.registration;
  return codemode !== undefined && isScriptsOnly(run, new Map([["codemode", codemode]]));
}

/** `isListed` says whether the tools behind Pi's own gateways are known, as they are for an open Pi. */
export function driftOf(session: SessionTools, fresh: Composition, isListed: boolean): ToolDrift[] {
  const bothScripted = session.scriptsOnly && usesScriptsOnly(fresh);
  const rewritten = new Set(
    fresh.run.catalog.changes.flatMap(({ via, added, removed }) => (via === "request" ? [...added, ...removed] : [])),
  );
  const isFault = ({ name, has, gets }: ToolDrift): boolean => {
    // The loader comes and goes with the tools that wait for it, and trades places with `tool_search`.
    if (has === gets || name === LOADER) return false;
    if (name === TOOL_SEARCH && has !== "off" && gets !== "off") return false;
    if (has === "declared" && gets === "on-demand" && session.loaded.includes(name)) return false;
    const tool = fresh.tools.get(name);
    if (!tool) return true;
    const { exposure } = tool.registration;
    // Neither a file nor the companion sees what an extension does to the request itself.
    if (rewritten.has(name) && tool.active === session.active.has(name)) return false;
    // A server's tool is in the first request and in no later one, which is no difference between sessions.
    if (bothScripted && exposure === "direct" && tool.active && session.active.has(name)) return false;
    const mayBeUnlisted = isListed ? exposure === PROXIED : !tool.active && !session.switchedOff.includes(name);
    return !(has === "off" && gets === "on-demand" && session.hasUnlisted && mayBeUnlisted);
  };
  return [...new Set([...session.states.keys(), ...fresh.tools.keys()])]
    .map((name) => ({ name, has: session.states.get(name) ?? "off", gets: fresh.tools.get(name)?.state ?? "off" }))
    .filter(isFault);
}
