import { join } from "node:path";
import { getAgentDir } from "@earendil-works/pi-coding-agent";
import { PROBING } from "../describe/describe-tool.ts";
import type { Election } from "./election.ts";
import { type Enforcer, enforce } from "./enforce.ts";
import { bindChildren } from "./pi-subagents/parent.ts";
import { registerProfileFlag } from "./profile.ts";
import { ruleReader } from "./read-rules.ts";

/** What every copy of the companion does. */
export function startEnforcing({ pi, isBehindOldCopy }: Election): Enforcer {
  const agentDir = getAgentDir();
  const probing = PROBING in globalThis;
  const enforcer = enforce(pi, ruleReader(agentDir, !probing), {
    onlyKeepsOff: isBehindOldCopy,
    flagged: registerProfileFlag(pi),
  });
  bindChildren(pi, enforcer, { agentDir, entry: join(import.meta.dirname, "index.js"), probing });
  return enforcer;
}
