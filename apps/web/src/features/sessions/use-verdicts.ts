import type { ProjectSnapshot } from "@toolscope/protocol";
import { AS_SAVED, type Evaluation, evaluate, MODES, type Mode } from "@toolscope/resolver";
import { judgeSession, neededModes, type SessionVerdict } from "@toolscope/resolver/sessions";
import { useMemo } from "react";
import { useEvaluation } from "../../state/use-evaluation.ts";

const SCENARIOS = MODES.map((mode) => ({ ...AS_SAVED, mode }));

/** How each listed session differs from a new one, by its id. Pi is asked about as many modes as that takes. */
export function useVerdicts(snapshot: ProjectSnapshot): Map<string, SessionVerdict | undefined> {
  const verdicts = useMemo(() => {
    const evaluations = SCENARIOS.map((scenario) => evaluate(snapshot, scenario, snapshot.answers));
    const byMode = (mode: Mode): Evaluation => evaluations[MODES.indexOf(mode)] as Evaluation;
    return new Map(snapshot.sessions?.recent.map((session) => [session.id, judgeSession(session, byMode)]));
  }, [snapshot]);
  const [needed] = neededModes([...verdicts.values()]);
  useEvaluation(snapshot, SCENARIOS.find(({ mode }) => mode === needed) ?? AS_SAVED, needed !== undefined);
  return verdicts;
}
