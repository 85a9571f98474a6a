// The companion inside a child. Its own children load it too, with the same handover.

import { type ExtensionAPI, type ExtensionContext, getAgentDir } from "@earendil-works/pi-coding-agent";
import { type Json, type JsonObject, type RuleSources, ruleList, SUBAGENT_TOOL, sameJson } from "@toolscope/resolver";
import { sourceOfTool } from "../../describe/describe-tool.ts";
import { outrankAll } from "../election.ts";
import { enforce } from "../enforce.ts";
import { ruleReader } from "../read-rules.ts";
import { folderRuleReader, keepsBuiltinOff, rulesOfCall } from "./folder-rules.ts";
import { type Handover, readHandover } from "./handover.ts";
import { hostRefusal } from "./host-powers.ts";

/** A child with an output schema answers through this, and can do nothing else with it. */
const ANSWER_TOOL = "structured_output";

/** Without `onDemand`: a child has few tools, and its list leaves out the loader. */
function forChild(rules: Json | undefined, alsoOff: string[]): JsonObject {
  const only = ruleList(rules, "only");
  return { off: [...alsoOff, ...(ruleList(rules, "off") ?? [])], ...(only && { only: [...only, ANSWER_TOOL] }) };
}

/** Throws where the handover cannot be read, and pi-subagents then does not start the child. */
export function inChild(pi: ExtensionAPI, path: string): void {
  let handover: Handover = readHandover(path);
  // A background child also loads the installed copies, which know nothing of its parent.
  outrankAll(pi);
  const readFolder = folderRuleReader(getAgentDir(), handover.approve);
  const readRules = ruleReader(getAgentDir(), false, handover.approve);
  let last: RuleSources = {};
  const sourceOf: typeof sourceOfTool = (tool) =>
    (Object.hasOwn(handover.sources, tool.name) ? handover.sources[tool.name] : undefined) ?? sourceOfTool(tool);

  const read = (context: ExtensionContext): RuleSources => {
    try {
      handover = readHandover(path);
    } catch {
      // It was removed under a running child, which keeps what it last read.
    }
    const { cwd, trusted, off, profile } = handover;
    const { user, project, parents = [] } = readRules({ ...context, cwd, isProjectTrusted: () => trusted });
    const own = context.cwd === cwd ? [] : readFolder(context, context.cwd, context.isProjectTrusted());
    const next = {
      user: forChild(user, off),
      project: forChild(project, []),
      parents: [...parents, ...own, profile && { only: profile }].map((rules) => forChild(rules, [])),
    };
    if (!sameJson(next, last)) last = next;
    return last;
  };

  const { policy } = enforce(pi, read, { sourceOf });
  pi.on("tool_call", ({ toolName, input }, context) => {
    if (toolName !== SUBAGENT_TOOL) return undefined;
    const there = rulesOfCall(readFolder, context, input);
    const reason = hostRefusal(input, (name) => policy.isOff(name) || keepsBuiltinOff(there, name), false);
    return reason ? { block: true, reason } : undefined;
  });
}
