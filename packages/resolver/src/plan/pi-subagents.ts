// Children ignore `defaultTools`, so where the model can start one, a tool is off only by a rule.

import type { Draft } from "../config/draft.ts";
import { isCompanionLoaded } from "../layers/companion.ts";
import { type Composition, compose, decidingStep } from "../layers/compose.ts";
import { type Input, withDraft } from "../layers/input.ts";
import { canStartChildren, isGrantable, reachedByChildren, rulesReachChildren } from "../layers/pi-subagents.ts";
import { sameJson, stringsIn } from "../model/json.ts";
import { type Attempt, attemptOf, withChanges } from "./attempt.ts";
import { addRules, type Wanted } from "./edit-steps.ts";
import type { Wish } from "./wish.ts";

/** Adds a rule for each tool that is wished off, and that only Pi's own settings keep from the model. */
export function withRulesForChildren(before: Composition, attempt: Attempt, { scope, tools, means }: Wish): Attempt {
  const { input, now } = attempt;
  if (means === "settings" || !canStartChildren(now)) return attempt;
  const reached = reachedByChildren(now);
  const wanted = [...tools].flatMap(([name, state]): Wanted => {
    const tool = now.tools.get(name);
    if (state !== "off" || tool?.state !== "off" || !isGrantable(tool)) return [];
    const goesOff = before.tools.get(name)?.state !== "off" && !now.keptOff.has(name);
    return goesOff || reached.has(name) ? [[tool, state]] : [];
  });
  if (wanted.length === 0) return attempt;
  const ruled = withChanges(attempt, addRules(attempt, scope, wanted));
  const isTooOld = isCompanionLoaded(ruled.now.run) && !rulesReachChildren(ruled.now.run);
  return isTooOld ? attemptOf(input, { ...ruled.draft, installCompanion: true }) : ruled;
}

/** The draft without the companion and its rules, if children are all that it needs them for. */
export function withoutRulesForChildren(input: Input, draft: Draft): Draft | undefined {
  if (!draft.installCompanion || draft.installProjectCompanion || input.setup.companion !== "absent") return undefined;
  const rules = draft.edits.filter(({ path }) => path[0] === "toolscope");
  const plain = { ...draft, installCompanion: false, edits: draft.edits.filter((edit) => !rules.includes(edit)) };
  const now = compose(withDraft({ ...input, trust: "trusted" }, plain));
  const isOffAnyway = (name: string): boolean => {
    const tool = now.tools.get(name);
    return tool?.state === "off" && decidingStep(tool).layer !== "runtime";
  };
  const areForChildren = rules.every(
    ({ path, base, value }) =>
      sameJson(path, ["toolscope", "off"]) &&
      stringsIn(base).every((entry) => stringsIn(value).includes(entry)) &&
      stringsIn(value).every((entry) => stringsIn(base).includes(entry) || isOffAnyway(entry)),
  );
  return rules.length > 0 && areForChildren && canStartChildren(now) ? plain : undefined;
}
