import type { ProjectSnapshot } from "@toolscope/protocol";
import { AS_SAVED, evaluate } from "@toolscope/resolver";
import { neededScenarios, type SessionVerdict, sessionJudge } from "@toolscope/resolver/sessions";
import { useMemo } from "react";
import { useEvaluation } from "../../state/use-evaluation.ts";

/** How each listed session differs from a new one, by its id. Pi is asked about one mode and profile at a time. */
export function useVerdicts(snapshot: ProjectSnapshot): Map<string, SessionVerdict | undefined> {
  const verdicts = useMemo(() => {
    const judge = sessionJudge((scenario) => evaluate(snapshot, scenario, snapshot.answers));
    const open = new Map(snapshot.live.map((state) => [state.id, state]));
    return new Map(snapshot.sessions?.recent.map((session) => [session.id, judge(session, open.get(session.id))]));
  }, [snapshot]);
  const [needed] = neededScenarios(verdicts.values());
  useEvaluation(snapshot, needed ?? AS_SAVED, needed !== undefined);
  return verdicts;
}
