import type { ProjectSnapshot } from "@toolscope/protocol";
import { AS_SAVED, type Evaluation, evaluate } from "@toolscope/resolver";
import { neededScenarios, type SessionVerdict, sessionJudge } from "@toolscope/resolver/sessions";
import { useMemo } from "react";
import { useEvaluation } from "../../state/use-evaluation.ts";

/** How each listed session differs from a new one, by its id. Pi is asked about one launch at a time, the `shown` session's first. */
export function useVerdicts(
  snapshot: ProjectSnapshot,
  shown: string | undefined,
): Map<string, SessionVerdict | undefined> {
  // biome-ignore lint/correctness/useExhaustiveDependencies: answers hold for one state of the files
  const answered = useMemo(() => new Map<string, Evaluation>(), [snapshot.setup.project, snapshot.fingerprint]);
  const verdicts = useMemo(() => {
    const judge = sessionJudge((scenario) => evaluate(snapshot, scenario, snapshot.answers), answered);
    const open = new Map(snapshot.live.map((state) => [state.id, state]));
    return new Map(snapshot.sessions?.recent.map((session) => [session.id, judge(session, open.get(session.id))]));
  }, [snapshot, answered]);
  const [needed] = neededScenarios([verdicts.get(shown ?? ""), ...verdicts.values()]);
  useEvaluation(snapshot, needed ?? AS_SAVED, needed !== undefined);
  return verdicts;
}
