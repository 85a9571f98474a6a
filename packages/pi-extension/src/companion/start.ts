import { type ExtensionAPI, getAgentDir } from "@earendil-works/pi-coding-agent";
import { PROBING } from "../describe/describe-tool.ts";
import { type Enforcer, enforce } from "./enforce.ts";
import { ruleReader } from "./read-rules.ts";

/** What every copy of the companion does. */
export function startEnforcing(pi: ExtensionAPI): Enforcer {
  return enforce(pi, ruleReader(getAgentDir(), !(PROBING in globalThis)));
}
