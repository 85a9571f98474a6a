import type { Difference, ToolState } from "../layers/compose.ts";
import { type Composition, compose, differences } from "../layers/compose.ts";
import type { ContextRow } from "../layers/context.ts";
import { contextOf, tokensIn } from "../layers/context.ts";
import { type Group, groupsOf } from "../layers/groups.ts";
import type { Input } from "../layers/input.ts";
import { findProblems } from "../problems/find-problems.ts";
import type { Problem } from "../problems/problem.ts";

export interface Resolution extends Composition {
  groups: Group[];
  problems: Problem[];
  context: ContextRow[];
  /** The system prompt's tokens, the tools' parts included, once Pi has been seen to send one. */
  promptTokens?: number;
  /** The whole first request, but for the user's own words. */
  totalTokens: number;
}

/** What the rules make of an input. `evaluate()` says how far that can be trusted. */
export function resolve(input: Input): Resolution {
  const composition = compose(input);
  const context = contextOf(composition.run);
  let promptTokens = tokensIn(context.filter(({ isMessage }) => !isMessage));
  for (const tool of composition.tools.values()) promptTokens += tool.promptTokens;
  return {
    ...composition,
    groups: groupsOf(composition),
    problems: findProblems(composition),
    context,
    promptTokens: input.catalog.prompt && promptTokens,
    totalTokens: composition.tokens + tokensIn(context),
  };
}

/** A skill counts as declared unless it is off. */
function skillStates({ context }: Resolution): Map<string, ToolState> {
  return new Map(
    context.flatMap(({ id, kind, state }) => (kind === "skill" ? [[id, state === "off" ? "off" : "declared"]] : [])),
  );
}

/** The state of a tool, or of `skill:NAME`. */
export const stateOfName = (resolution: Resolution, name: string): ToolState =>
  resolution.tools.get(name)?.state ?? skillStates(resolution).get(name) ?? "off";

/** The tools that differ, and then the skills, as `skill:NAME`. */
export function changesBetween(before: Resolution, after: Resolution): Difference[] {
  const [was, is] = [skillStates(before), skillStates(after)];
  const skills = [...new Set([...was.keys(), ...is.keys()])].map((name) => ({
    name,
    from: was.get(name) ?? "off",
    to: is.get(name) ?? "off",
  }));
  return [...differences(before, after), ...skills.filter(({ from, to }) => from !== to)];
}
