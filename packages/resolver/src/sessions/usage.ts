import { LOADER } from "../config/rules.ts";
import type { Composition, Tool } from "../layers/compose.ts";
import { DEFAULT_TOOLS, isGateway } from "../model/catalog.ts";

export interface ToolUse {
  calls: number;
  /** The sessions in which it was called. */
  sessions: number;
  /** The sessions in which it was declared. */
  offered: number;
}

export interface Usage {
  /** The sessions counted: those with at least one response of their own. */
  sessions: number;
  tools: [name: string, use: ToolUse][];
}

/** With fewer chances than this, not being called says little. */
export const FAIR_TRIAL = 3;

/** The declared tools that had a fair trial and were never called, dearest first. Pi's four are never among them. */
export function unusedTools({ tools }: Composition, usage: Usage): Tool[] {
  return usage.tools
    .flatMap(([name, { calls, offered }]) => (calls === 0 && offered >= FAIR_TRIAL ? (tools.get(name) ?? []) : []))
    .filter(
      ({ name, state }) => state === "declared" && name !== LOADER && !isGateway(name) && !DEFAULT_TOOLS.includes(name),
    )
    .sort((a, b) => b.cost - a.cost);
}
