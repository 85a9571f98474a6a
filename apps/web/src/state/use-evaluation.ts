import type { ProjectSnapshot, Stage } from "@toolscope/protocol";
import {
  AS_SAVED,
  type Draft,
  type Evaluation,
  isEmptyDraft,
  keepsChanging,
  needsPi,
  questionKey,
  questionOf,
  type Scenario,
} from "@toolscope/resolver";
import { useEffect, useEffectEvent, useMemo, useState } from "react";
import { EXPORTED } from "../api/connection.ts";
import { usePost } from "../api/query-client.ts";
import { evaluateOnce, factsOf } from "./evaluations.ts";

export interface Evaluated {
  evaluation: Evaluation;
  /** Set while Pi is being asked. */
  stage?: Stage;
  /** Has Pi run, even if it has answered before. Missing where it cannot. */
  ask?: () => void;
  /** Why the server did not take the question. */
  error?: string;
}

/** Evaluates in the browser, so it never waits for the network. The scenario must be memoised. */
export function usePlainEvaluation(snapshot: ProjectSnapshot, scenario: Scenario): Evaluation {
  // biome-ignore lint/correctness/useExhaustiveDependencies: the rest of the snapshot, such as its sessions, has no part in it
  return useMemo(
    () => evaluateOnce(snapshot, scenario),
    [scenario, snapshot.answers, ...Object.values(factsOf(snapshot))],
  );
}

/** An evaluation, and the means to have Pi confirm it. With `eager`, Pi is asked whenever it has not answered. */
export function useEvaluation(snapshot: ProjectSnapshot, scenario: Scenario, eager = false): Evaluated {
  const evaluation = usePlainEvaluation(snapshot, scenario);
  const asking = usePost("/api/ask", snapshot.setup.project);
  const key = questionKey(snapshot, scenario);
  const canAsk = !EXPORTED && snapshot.fingerprint !== "" && !evaluation.notRunnable;
  const send = (when: "unanswered" | "always"): void =>
    asking.mutate({ scenario: questionOf(snapshot, scenario), when });

  const [served, setServed] = useState<string>();
  const askIfNeeded = useEffectEvent((now: string) => {
    if (!evaluation.answer) send("unanswered");
    setServed(now);
  });
  // Where Pi's own starts change the files, asking again after each change would never end.
  const files = keepsChanging(snapshot, snapshot.answers) ? "" : snapshot.fingerprint;
  const occasion = eager && canAsk && key + files;
  useEffect(() => {
    if (occasion) askIfNeeded(occasion);
  }, [occasion]);

  const isOwn = (asked: Scenario | undefined): boolean => asked !== undefined && questionKey(snapshot, asked) === key;
  const stage = snapshot.asking.find((one) => isOwn(one.scenario))?.stage;
  const isDue = occasion && occasion !== served && !evaluation.answer;
  const sent = isOwn(asking.variables?.scenario);
  return {
    evaluation,
    stage: evaluation.notRunnable
      ? undefined
      : (stage ?? ((sent && asking.isPending) || isDue ? "starting" : undefined)),
    ask: canAsk ? () => send("always") : undefined,
    error: sent ? asking.error?.message : undefined,
  };
}

/** Has Pi run on a draft that only it can preview. A typed line is left out, since that waits for the user to run it. */
export function useAnswerForDraft(snapshot: ProjectSnapshot, draft: Draft): void {
  const scenario = useMemo(() => ({ ...AS_SAVED, draft }), [draft]);
  const preview = usePlainEvaluation(snapshot, scenario);
  const seen = usePlainEvaluation(snapshot, preview.closest?.scenario ?? AS_SAVED).resolution;
  useEvaluation(snapshot, scenario, !isEmptyDraft(draft) && needsPi(preview, seen));
}
