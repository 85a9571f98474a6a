// Some options of `subagent` run a command or write a file with no tool call. They follow `bash` and `write`.

import { HOST_POWERS, type HostPower, isRecord, type Json, type JsonObject } from "@toolscope/resolver";

/** The package offers each child of a workflow to `tool_call` handlers, as a call to this tool. */
export const LAUNCH_TOOL = "subagent_launch";

/** These leave an agent or a schedule behind, which can then do either unseen. */
const DEFINING_ACTIONS = ["create", "update", "schedule.create"];
const WRITING_ACTIONS = [
  "delete",
  "eject",
  "disable",
  "enable",
  "reset",
  "refine",
  "refine.rollback",
  "watchdog.configure",
  "worktree.discard",
  "worktree.cleanup",
];

const isGiven = (value: Json | undefined): boolean => ![undefined, null, false, "false", ""].includes(value as string);

/** The option that would do the work of this tool. */
function optionFor(power: HostPower, call: JsonObject, checksWorkflows: boolean): string | undefined {
  const action = String(call.action ?? "").trim();
  if (DEFINING_ACTIONS.includes(action) || (power === "write" && WRITING_ACTIONS.includes(action))) return action;
  const keys = power === "bash" ? ["gate", "commands"] : ["output", "sessionDir"];
  const unchecked = checksWorkflows || action === "validate" ? [] : ["workflow", "script", "chain", "tasks"];
  const given = [...keys, ...unchecked].find((key) => isGiven(call[key]));
  if (given || power === "write") return given;
  if (String(call.workflow).trim() === "run-ci") return "run-ci";
  return namesCommands(call.acceptance) ? "acceptance.verify" : undefined;
}

/** The package also takes `acceptance` as JSON in a string. */
function namesCommands(acceptance: Json | undefined): boolean {
  return typeof acceptance === "string" ? acceptance.includes("{") : isRecord(acceptance) && isGiven(acceptance.verify);
}

/** Why a call must not run, if it would get around a tool that is off. */
export function hostRefusal(
  input: object,
  isOff: (name: string) => boolean,
  checksWorkflows: boolean,
): string | undefined {
  const { options, ...top } = input as JsonObject;
  // An option may stand in either place.
  const calls = [top, ...(isRecord(options) ? [{ action: top.action ?? null, ...options }] : [])];
  for (const power of HOST_POWERS.filter(isOff)) {
    const option = calls.map((call) => optionFor(power, call, checksWorkflows)).find(Boolean);
    if (option) return `\`${option}\` cannot be used, since ${power} is turned off by the user's Toolscope rules.`;
  }
  return undefined;
}
