import type { ProjectSnapshot } from "@toolscope/protocol";
import { AS_SAVED, type Evaluation, evaluate, keepsChanging } from "@toolscope/resolver";
import { neededScenarios, type SessionVerdict, sessionJudge } from "@toolscope/resolver/sessions";
import { useMemo } from "react";
import { useEvaluation } from "../../state/use-evaluation.ts";

let collected = { files: "", answered: new Map<string, Evaluation>() };

/** What Pi has answered about these files. It outlasts the view, so that a return runs no Pi again. */
function answeredFor({ setup, fingerprint }: ProjectSnapshot): Map<string, Evaluation> {
  const files = JSON.stringify([setup.project, fingerprint]);
  if (collected.files !== files) collected = { files, answered: new Map() };
  return collected.answered;
}

/** How each listed session differs from a new one, by its id. Pi is asked about one launch at a time, the `shown` session's first. */
export function useVerdicts(
  snapshot: ProjectSnapshot,
  shown: string | undefined,
): Map<string, SessionVerdict | undefined> {
  const verdicts = useMemo(() => {
    const judge = sessionJudge((scenario) => evaluate(snapshot, scenario, snapshot.answers), answeredFor(snapshot));
    const open = new Map(snapshot.live.map((state) => [state.id, state]));
    return new Map(snapshot.sessions?.recent.map((session) => [session.id, judge(session, open.get(session.id))]));
  }, [snapshot]);
  const [needed] = neededScenarios([verdicts.get(shown ?? ""), ...verdicts.values()]);
  // Where each run changes the files, one answer would void the last, without end.
  useEvaluation(snapshot, needed ?? AS_SAVED, needed !== undefined && !keepsChanging(snapshot, snapshot.answers));
  return verdicts;
}
