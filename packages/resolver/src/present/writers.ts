// What can still write?

import { LOADER } from "../config/rules.ts";
import { type Composition, compose, type Tool } from "../layers/compose.ts";
import type { Input } from "../layers/input.ts";
import { isGateway } from "../model/catalog.ts";
import { READ_ONLY_TOOLS } from "../plan/presets.ts";

/** The gateways and the loader change nothing themselves: what they reach is listed on its own. */
function isHarmless({ name, source, registration }: Tool): boolean {
  if (source === "builtin") return READ_ONLY_TOOLS.includes(name) || isGateway(name);
  return (name === LOADER && !registration.extension) || registration.tool.hints?.readOnlyHint === true;
}

const reachable = ({ tools }: Composition): Tool[] => [...tools.values()].filter((tool) => tool.state !== "off");

export interface Risk {
  when: string;
  /** The writers that this case adds. */
  tools: string[];
  /** Servers that would run, whose tools Pi has not listed. */
  servers: string[];
}

export interface Writers {
  /** Reachable, and not known to be read-only. */
  tools: Tool[];
  /** Reachable, and read-only by their own unverified word. */
  hinted: Tool[];
  risks: Risk[];
}

export function writersOf(input: Input): Writers {
  const now = compose(input);
  const tools = reachable(now).filter((tool) => !isHarmless(tool));
  const known = new Set(tools.map((tool) => tool.name));
  const extensions = input.catalog.extensions.filter(({ role }) => role !== "companion");
  const withoutProject: Input = { ...input, args: [...input.args, "--no-approve"] };
  const cases: [string, Input][] = [
    ["If the project is not trusted", withoutProject],
    ["If Pi starts in a subfolder", withoutProject],
    [
      "If the companion is missing",
      { ...input, setup: { ...input.setup, companion: "absent" }, catalog: { ...input.catalog, extensions } },
    ],
  ];
  const risks = cases.map(([when, other]): Risk => {
    const then = compose(other);
    const started = [...then.mcp.servers.values()].filter(
      ({ name, enabled, seen }) => enabled && !seen && !now.mcp.servers.get(name)?.enabled,
    );
    return {
      when,
      tools: reachable(then).flatMap((tool) => (isHarmless(tool) || known.has(tool.name) ? [] : [tool.name])),
      servers: started.map((server) => server.name),
    };
  });
  return {
    tools,
    hinted: reachable(now).filter((tool) => tool.registration.tool.hints?.readOnlyHint && tool.source !== "builtin"),
    risks,
  };
}
