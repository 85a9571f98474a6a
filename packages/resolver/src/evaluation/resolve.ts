import { type Composition, compose } from "../layers/compose.ts";
import { type Group, groupsOf } from "../layers/groups.ts";
import type { Input } from "../layers/input.ts";
import { findProblems } from "../problems/find-problems.ts";
import type { Problem } from "../problems/problem.ts";

export interface Resolution extends Composition {
  groups: Group[];
  problems: Problem[];
}

/** What the rules make of an input. `evaluate()` says how far that can be trusted. */
export function resolve(input: Input): Resolution {
  const composition = compose(input);
  return { ...composition, groups: groupsOf(composition), problems: findProblems(composition) };
}
