// Each step changes one kind of setting so that some tools get their wish. `plan()` tries them and keeps what works.

import { type Change, listChange } from "../config/draft.ts";
import { withCover } from "../config/rule-entries.ts";
import { type RuleKey, ruleList, setRules } from "../config/rules.ts";
import type { Tool } from "../layers/compose.ts";
import { isIndirect } from "../model/catalog.ts";
import { stringsIn } from "../model/json.ts";
import type { Scope } from "../model/setup.ts";
import type { Attempt } from "./attempt.ts";
import { listWith } from "./edit-list.ts";
import type { WishedState } from "./wish.ts";
export type Wanted = [tool: Tool, state: WishedState][];
export type EditStep = (attempt: Attempt, scope: Scope, wanted: Wanted) => Change[];

const wanting = (wanted: Wanted, ...states: WishedState[]): Tool[] =>
  wanted.flatMap(([tool, state]) => (states.includes(state) ? [tool] : []));

export function rulesOf({ now }: Attempt, scope: Scope, key: RuleKey): string[] | undefined {
  return ruleList(now.run.files[`${scope}-settings`].data.toolscope, key);
}

/** Takes back what this scope has put in the way. A rule keeps covering all else, future tools too. */
export const liftRules: EditStep = (attempt, scope, wanted) => {
  const reachable = wanting(wanted, "on", "declared", "on-demand");
  const lifts: [RuleKey, Tool[], boolean][] = [
    ["off", reachable, false],
    ["only", reachable, true],
    ["onDemand", wanting(wanted, "declared"), false],
  ];
  const changes = lifts.flatMap(([key, tools, covered]) => {
    const entries = rulesOf(attempt, scope, key);
    return entries && tools.length > 0 ? [setRules(scope, key, withCover(entries, tools, covered))] : [];
  });
  const disabled = scope === "user" ? stringsIn(attempt.now.run.files["disable-tools"].data.disabled) : [];
  const names = new Set(reachable.map(({ name }) => name));
  const kept = disabled.filter((name) => !names.has(name));
  return kept.length < disabled.length
    ? [...changes, { file: "disable-tools", path: ["disabled"], value: kept }]
    : changes;
};

const RULE_FOR = [
  ["off", "off"],
  ["onDemand", "on-demand"],
] as const;

/** A tool that was let out of a rule goes back under it. */
export const dropExceptions: EditStep = (attempt, scope, wanted) =>
  RULE_FOR.flatMap(([key, state]) => {
    const entries = rulesOf(attempt, scope, key) ?? [];
    const exceptions = new Set(wanting(wanted, state).map(({ name }) => `!${name}`));
    const kept = entries.filter((entry) => !exceptions.has(entry));
    return kept.length < entries.length ? [setRules(scope, key, kept)] : [];
  });

export const addRules: EditStep = (attempt, scope, wanted) =>
  RULE_FOR.flatMap(([key, state]) => {
    const tools = wanting(wanted, state);
    return tools.length > 0 ? [setRules(scope, key, withCover(rulesOf(attempt, scope, key) ?? [], tools, true))] : [];
  });

/** Selects what is to be reachable in `defaultTools`. A tool with an indirect exposure is on demand unselected. */
export const editDefaultTools: EditStep = ({ now }, scope, wanted) => {
  const wishes = wanted.flatMap(([{ name, registration }, state]): [string, boolean][] => {
    const isSelected = state === "on-demand" ? !isIndirect(registration.exposure) : state !== "off";
    return registration.server ? [] : [[name, isSelected]];
  });
  return wishes.length > 0 ? [listChange(scope, listWith(now.run, scope, new Map(wishes)))] : [];
};

export const stopAutoCodemode: EditStep = (_attempt, scope, wanted) =>
  wanting(wanted, "off").some(({ name }) => name === "codemode")
    ? [{ file: `${scope}-mcp`, path: ["autoEnableCodemode"], value: false }]
    : [];

export const resumeAutoCodemode: EditStep = ({ now }, scope, wanted) => {
  const isStopped = now.run.files[`${scope}-mcp`].data.autoEnableCodemode === false;
  return isStopped && wanting(wanted, "on").some(({ name }) => name === "codemode")
    ? [{ file: `${scope}-mcp`, path: ["autoEnableCodemode"] }]
    : [];
};

/** Opens a gateway to an extension's `codemode` or `deferred` tool. */
export const openGateway: EditStep = ({ now }, scope, wanted) => {
  const needed = wanting(wanted, "on-demand").some(
    ({ registration }) => registration.extension && isIndirect(registration.exposure),
  );
  return needed ? [listChange(scope, listWith(now.run, scope, new Map([["tool_search", true]])))] : [];
};
