// Children ignore `defaultTools`, and in another folder the project's MCP files. Only a rule keeps a tool from them.

import type { Change, Draft } from "../config/draft.ts";
import { withStandingSteps } from "../config/draft.ts";
import { sourceEntry, withSourceOff } from "../config/rule-entries.ts";
import { setRules } from "../config/rules.ts";
import { isCompanionLoaded } from "../layers/companion.ts";
import { type Composition, compose, decidingStep } from "../layers/compose.ts";
import { type Input, withDraft } from "../layers/input.ts";
import { canStartChildren, reachedByChildren, rulesReachChildren } from "../layers/pi-subagents.ts";
import { offerToChildren } from "../layers/pi-subagents-offer.ts";
import { sameJson, stringsIn } from "../model/json.ts";
import type { Scope } from "../model/setup.ts";
import { type Attempt, attemptOf, withChanges } from "./attempt.ts";
import { addRules, rulesOf, type Wanted } from "./edit-steps.ts";
import type { Wish } from "./wish.ts";

function sourceRules(attempt: Attempt, scope: Scope, sources: string[]): Change[] {
  const toolsOf = Map.groupBy(attempt.now.tools.values(), ({ source }) => source);
  const entries = sources.reduce(
    (list, source) => withSourceOff(list, source, toolsOf.get(source) ?? [], true),
    rulesOf(attempt, scope, "off") ?? [],
  );
  return sources.length > 0 ? [setRules(scope, "off", entries)] : [];
}

/** Adds a rule for each tool or server that is wished off, and that only Pi's own settings keep from the model. */
export function withRulesForChildren(
  before: Composition,
  attempt: Attempt,
  { scope, tools, sources, means }: Wish,
): Attempt {
  const { input, now } = attempt;
  if (means === "settings" || !canStartChildren(now)) return attempt;
  const reached = reachedByChildren(now);
  const offer = offerToChildren(now);
  const servers = offer.revived.map(({ name }) => `mcp:${name}`).filter((source) => sources?.get(source) === "off");
  const wanted = [...tools].flatMap(([name, state]): Wanted => {
    const tool = now.tools.get(name);
    if (state !== "off" || tool?.state !== "off" || !offer.tools.has(name) || servers.includes(tool.source)) return [];
    const goesOff = before.tools.get(name)?.state !== "off" && !now.keptOff.has(name);
    return goesOff || reached.has(name) ? [[tool, state]] : [];
  });
  if (wanted.length + servers.length === 0) return attempt;
  const named = withChanges(attempt, addRules(attempt, scope, wanted));
  const ruled = withChanges(named, sourceRules(named, scope, servers));
  const isTooOld = isCompanionLoaded(ruled.now.run) && !rulesReachChildren(ruled.now.run);
  return isTooOld ? attemptOf(input, { ...ruled.draft, installCompanion: true }) : ruled;
}

/** The draft without the companion and its rules, if children are all that it needs them for. */
export function withoutRulesForChildren(input: Input, draft: Draft): Draft | undefined {
  if (!draft.installCompanion || draft.installProjectCompanion || input.setup.companion !== "absent") return undefined;
  const rules = draft.edits.filter(({ path }) => path[0] === "toolscope");
  const plain = { ...draft, installCompanion: false, edits: draft.edits.filter((edit) => !rules.includes(edit)) };
  const now = compose(withDraft({ ...input, trust: "trusted" }, plain));
  const stopped = [...now.mcp.servers.values()].flatMap(({ name, enabled }) =>
    enabled ? [] : [sourceEntry(`mcp:${name}`)],
  );
  const isOffAnyway = (entry: string): boolean => {
    const tool = now.tools.get(entry);
    return stopped.includes(entry) || (tool?.state === "off" && decidingStep(tool).layer !== "runtime");
  };
  const areForChildren = rules.every(
    ({ path, base, value }) =>
      sameJson(path, ["toolscope", "off"]) &&
      stringsIn(base).every((entry) => stringsIn(value).includes(entry)) &&
      stringsIn(value).every((entry) => stringsIn(base).includes(entry) || isOffAnyway(entry)),
  );
  return rules.length > 0 && areForChildren && canStartChildren(now)
    ? withStandingSteps(input.setup, plain)
    : undefined;
}
