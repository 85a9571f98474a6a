// The companion inside a child. Its own children load it too, with the same handover.

import { type ExtensionAPI, type ExtensionContext, getAgentDir } from "@earendil-works/pi-coding-agent";
import {
  type Json,
  type JsonObject,
  type RuleSources,
  ruleJudge,
  ruleList,
  SUBAGENT_TOOL,
  sameJson,
  turnsOff,
} from "@toolscope/resolver";
import { sourceOfTool } from "../../describe/describe-tool.ts";
import { outrankAll } from "../election.ts";
import { enforce } from "../enforce.ts";
import { ruleReader } from "../read-rules.ts";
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
  const readOwnRules = ruleReader(getAgentDir(), false, handover.approve);
  const readRules = ruleReader(getAgentDir(), false, handover.approve);
  let last: RuleSources = {};
  const sourceOf: typeof sourceOfTool = (tool) =>
    (Object.hasOwn(handover.sources, tool.name) ? handover.sources[tool.name] : undefined) ?? sourceOfTool(tool);

  /** A child in another project follows that one's rules as well. */
  const offWhereItRuns = (context: ExtensionContext): string[] => {
    if (context.cwd === handover.cwd) return [];
    const judge = ruleJudge(readOwnRules(context));
    const subjects = pi.getAllTools().map((tool) => ({ name: tool.name, source: sourceOf(tool) }));
    return subjects.flatMap((tool) => (tool.name !== ANSWER_TOOL && turnsOff(judge(tool)) ? [tool.name] : []));
  };

  const read = (context: ExtensionContext): RuleSources => {
    try {
      handover = readHandover(path);
    } catch {
      // It was removed under a running child, which keeps what it last read.
    }
    const { cwd, trusted, off } = handover;
    const { user, project, parents = [] } = readRules({ ...context, cwd, isProjectTrusted: () => trusted });
    const next = {
      user: forChild(user, [...off, ...offWhereItRuns(context)]),
      project: forChild(project, []),
      parents: parents.map((rules) => forChild(rules, [])),
    };
    if (!sameJson(next, last)) last = next;
    return last;
  };

  const { policy } = enforce(pi, read, sourceOf);
  pi.on("tool_call", ({ toolName, input }) => {
    const reason = toolName === SUBAGENT_TOOL && hostRefusal(input, (name) => policy.isOff(name), false);
    return reason ? { block: true, reason } : undefined;
  });
}
