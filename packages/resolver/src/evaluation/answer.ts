import type { Catalog } from "../model/catalog.ts";
import { AS_SAVED, questionKey, questionOf, type Scenario, type Snapshot } from "./scenario.ts";

export interface ModelInfo {
  id: string;
  api: string;
  contextWindow: number;
  /** Pi has no model set up, so the probe brought one. */
  placeholder: boolean;
}

/** What one run of a real Pi said. */
export type PiReply = {
  version: string;
  catalog: Catalog;
  model?: ModelInfo;
  /** The models that the user can choose from. */
  models: string[];
  /** Pi ran in an empty folder, in place of a project that it does not trust. */
  approximate: boolean;
} & (
  | {
      /** `startup` is Pi's active set, where no prompt could be sent safely. */
      kind: "request" | "startup";
      declared: string[];
    }
  | { kind: "failed"; declared: null; failure: string }
);

/** Pi's reply to one scenario, for one fingerprint of the files. Lists of answers run from oldest to newest. */
export type Answer = PiReply & {
  id: string;
  scenario: Scenario;
  fingerprint: string;
  /** The files changed under every run, this one too. */
  filesKeptChanging: boolean;
};

function answersTo(snapshot: Snapshot, scenario: Scenario, answers: readonly Answer[]): Answer[] {
  const key = questionKey(snapshot, scenario);
  return answers.filter((answer) => questionKey(snapshot, answer.scenario) === key);
}

/** The answer to this very question, about these very files. */
export function exactAnswer(snapshot: Snapshot, scenario: Scenario, answers: readonly Answer[]): Answer | undefined {
  return answersTo(snapshot, scenario, answers).findLast(({ fingerprint }) => fingerprint === snapshot.fingerprint);
}

/** Whether Pi's own starts keep changing the files, so that asking again unbidden would never end. */
export function keepsChanging(snapshot: Snapshot, answers: readonly Answer[]): boolean {
  return answersTo(snapshot, AS_SAVED, answers).at(-1)?.filesKeptChanging === true;
}

/** The answer that knows the most about a scenario: to as much of its launch and its draft as may be, and to nothing else. */
export function closestAnswer(snapshot: Snapshot, scenario: Scenario, answers: readonly Answer[]): Answer | undefined {
  const launchOf = ({ args, env, mode, model, trust }: Scenario): string =>
    JSON.stringify([args, env, mode, model, trust]);
  const stepsOf = ({ draft }: Scenario): string[] =>
    [
      ...draft.edits,
      ...draft.repairs,
      ...(draft.installCompanion || draft.installProjectCompanion ? ["companion"] : []),
    ].map((step) => JSON.stringify(step));
  const question = questionOf(snapshot, scenario);
  const steps = new Set(stepsOf(question));
  const fitting = answers.flatMap((answer) => {
    const asked = questionOf(snapshot, answer.scenario);
    const launch = [launchOf(AS_SAVED), launchOf(question)].lastIndexOf(launchOf(asked));
    const own = stepsOf(asked);
    const fits = answer.catalog.known && launch >= 0 && own.every((step) => steps.has(step));
    return fits ? [{ answer, launch, shared: own.length }] : [];
  });
  return fitting.sort((a, b) => a.launch - b.launch || a.shared - b.shared).at(-1)?.answer;
}
