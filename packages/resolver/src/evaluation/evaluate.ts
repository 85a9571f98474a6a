import { isSafeLaunch } from "../flags/safe-launch.ts";
import { registeredFlags } from "../layers/extension-flags.ts";
import { type Input, withDraft } from "../layers/input.ts";
import type { Catalog } from "../model/catalog.ts";
import type { Problem } from "../problems/problem.ts";
import { type Answer, closestAnswer, exactAnswer } from "./answer.ts";
import { type Resolution, resolve } from "./resolve.ts";
import { AS_SAVED, inputOf, type Scenario, type Snapshot, whyNotRunnable } from "./scenario.ts";
import { withSkippedRows } from "./skipped-rows.ts";
import { type Unknown, unknownInRun, unknownSources } from "./unknown.ts";
/**
 * - `confirmed`: Pi built this request, for this scenario and these files, and every source was seen.
 * - `partial`: the same, but something was not seen, Pi ran in another folder, or no prompt could be sent.
 * - `preview`: from the rules and the closest answer.
 * - `prediction`: for a Pi version that is not run.
 * - `failed`: Pi gave no answer.
 */
export type Basis = "confirmed" | "partial" | "preview" | "prediction" | "failed";

export interface Evaluation {
  scenario: Scenario;
  basis: Basis;
  resolution: Resolution;
  unknown: Unknown[];
  /** What the rules were given, before the draft. */
  input: Input;
  /** Pi's answer to this very question. */
  answer?: Answer;
  /** The answer whose tools are shown: that one, or else the closest. */
  closest?: Answer;
  /** Why Pi cannot be asked. */
  notRunnable?: string;
}

function basisOf(snapshot: Snapshot, input: Input, answer: Answer | undefined, unknown: Unknown[]): Basis {
  if (input.version !== snapshot.version) return "prediction";
  if (!answer) return "preview";
  if (answer.kind === "failed") return "failed";
  return answer.kind === "request" && !answer.approximate && unknown.length === 0 ? "confirmed" : "partial";
}

/** With Pi's own order, or with why Pi failed. */
function withAnswer(resolution: Resolution, answer: Answer | undefined): Resolution {
  if (answer?.catalog.missedDraft && answer.kind !== "failed") return resolution;
  if (answer?.kind !== "failed") return { ...resolution, declared: answer?.declared ?? resolution.declared };
  if (resolution.refusal) return resolution;
  const failure: Problem = { code: "pi-failed", severity: "error", message: answer.failure };
  return { ...resolution, problems: [failure, ...resolution.problems] };
}

/** A flag that no extension has is previewed, so that the rules refuse it, but never passed to Pi. */
function whyNotPassed({ args }: Scenario, saved: Catalog | undefined): string | undefined {
  return isSafeLaunch(args, {}, registeredFlags(saved)) ? undefined : "Pi has not been seen to take these flags.";
}

/** What the model is offered in a scenario, and how that is known. Nothing else decides the basis. */
export function evaluate(snapshot: Snapshot, scenario: Scenario, answers: readonly Answer[]): Evaluation {
  const saved = scenario.args.length > 0 ? closestAnswer(snapshot, AS_SAVED, answers)?.catalog : undefined;
  const notRunnable = whyNotRunnable(snapshot, scenario) ?? whyNotPassed(scenario, saved);
  const answer = notRunnable ? undefined : exactAnswer(snapshot, scenario, answers);
  const closest = answer?.catalog.known ? answer : closestAnswer(snapshot, scenario, answers);
  const input = inputOf(snapshot, scenario, closest && withSkippedRows(closest.catalog, scenario, saved));
  const resolution = withAnswer(resolve(withDraft(input, scenario.draft)), answer);
  const unknown = [...unknownSources(resolution), ...unknownInRun(snapshot, scenario, answer)];
  return {
    scenario,
    basis: basisOf(snapshot, input, answer, unknown),
    resolution,
    unknown,
    input,
    answer,
    closest,
    notRunnable,
  };
}
