import type { ProjectSnapshot } from "@toolscope/protocol";
import { type Evaluation, evaluate, questionOf, type Scenario, type Snapshot } from "@toolscope/resolver";
import { shallow } from "zustand/shallow";

/** Enough for the presets' menu, both sides of Compare and what is on screen. */
const MOST_KEPT = 14;

interface Kept {
  facts: Snapshot;
  /** The one used longest ago comes first. */
  evaluations: Map<string, Evaluation>;
}

const kept = new WeakMap<ProjectSnapshot["answers"], Kept>();

/** The parts of a snapshot that an evaluation rests on, apart from Pi's answers. */
export function factsOf({
  setup,
  fingerprint,
  version,
  mode,
  extensionTrust,
  args,
  leftOut,
  hasUnfollowedFiles,
}: Snapshot): Snapshot {
  return { setup, fingerprint, version, mode, extensionTrust, args, leftOut, hasUnfollowedFiles };
}

/** As `evaluate()`, but the parts of the page that ask for the same scenario share the work. */
export function evaluateOnce(snapshot: ProjectSnapshot, scenario: Scenario): Evaluation {
  const { answers } = snapshot;
  const facts = factsOf(snapshot);
  const earlier = kept.get(answers);
  const evaluations = earlier && shallow(earlier.facts, facts) ? earlier.evaluations : new Map<string, Evaluation>();
  kept.set(answers, { facts, evaluations });
  const key = JSON.stringify({
    ...scenario,
    draft: questionOf(facts, scenario).draft,
    leftOut: scenario.leftOut?.join(" ") || undefined,
  });
  const evaluation = evaluations.get(key) ?? evaluate(facts, scenario, answers);
  evaluations.delete(key);
  evaluations.set(key, evaluation);
  for (const old of [...evaluations.keys()].slice(0, -MOST_KEPT)) evaluations.delete(old);
  return { ...evaluation, scenario };
}
