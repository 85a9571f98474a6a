import type { ProjectSnapshot } from "@toolscope/protocol";
import { AS_SAVED, LIMITS } from "@toolscope/resolver";
import { neededScenarios, type SessionVerdict, sessionJudge } from "@toolscope/resolver/sessions";
import { useMemo } from "react";
import { evaluateOnce } from "../../state/evaluations.ts";
import { useEvaluation } from "../../state/use-evaluation.ts";

/** How each listed session differs from a new one, by its id. Pi is asked about one launch at a time, the `shown` session's first. */
export function useVerdicts(
  snapshot: ProjectSnapshot,
  shown: string | undefined,
): Map<string, SessionVerdict | undefined> {
  const verdicts = useMemo(() => {
    const judge = sessionJudge((scenario) => evaluateOnce(snapshot, scenario), LIMITS.sessionLaunches);
    const open = new Map(snapshot.live.map((state) => [state.id, state]));
    const sessions = snapshot.sessions?.recent.toSorted((a, b) => Number(b.id === shown) - Number(a.id === shown));
    return new Map(sessions?.map((session) => [session.id, judge(session, open.get(session.id))]));
  }, [snapshot, shown]);
  const [needed] = neededScenarios(verdicts.values());
  useEvaluation(snapshot, needed ?? AS_SAVED, needed !== undefined);
  return verdicts;
}
