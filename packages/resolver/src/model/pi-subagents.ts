// pi-subagents starts child agents, whose tools come from their agent files and not from `defaultTools`.

import type { Place } from "./setup.ts";

export const SUBAGENTS = "pi-subagents";
export const SUBAGENT_TOOL = "subagent";
/** For some models the package keeps `subagent` inactive until the model calls this. */
export const SUBAGENT_ENABLER = "subagents_enable";
/** The package's own tools for a child, which the parent need not have. */
export const CHILD_ONLY_TOOLS = [
  "contact_supervisor",
  "intercom",
  "structured_output",
  "subagent_command",
  "watchdog_diff",
];
/** What `subagent` can do in the parent's own process: run a gate's command, and write an output file. */
export const HOST_POWERS = ["bash", "write"] as const;
export type HostPower = (typeof HOST_POWERS)[number];

/** The first format whose companion carries the rules into children. */
export const CHILDREN_FORMAT = 2;

export interface CatalogAgent {
  name: string;
  /** It comes with the package. */
  bundled: boolean;
  /** Its file, at the line of its `tools`. */
  place?: Place;
  /** The names that it asks for. Without a list it gets the defaults, and in the background extensions' tools. */
  tools?: string[];
  excluded: string[];
  /** Its `mcp:` entries: a server, or `server/tool`. */
  mcp: string[];
  /** It names extensions to load, which the parent may not have. */
  ownExtensions: boolean;
  /** Where it runs, if that is not a plain Pi on this machine. */
  runner?: { kind: "command" | "job" | "machine" | "launcher"; name: string };
  /** Its command or its launcher is missing, or another extension forbids it. */
  unavailable: boolean;
}

export interface CatalogChildren {
  /** The path of the package's extension. */
  owner: string;
  /** Missing where the package did not list them. */
  agents?: CatalogAgent[];
  /** The companion could not hand its rules to children, so it lets none start. */
  blocked: boolean;
  /** Where agent files are looked for, whether or not the folder exists. */
  folders: string[];
}
