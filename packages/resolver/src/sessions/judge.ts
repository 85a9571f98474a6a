// Finds the launch that a session is to be set beside, and what Pi must be asked for that.

import { PROFILE_FLAG } from "../config/profiles.ts";
import type { Evaluation } from "../evaluation/evaluate.ts";
import { AS_SAVED, type Scenario } from "../evaluation/scenario.ts";
import { differences } from "../layers/compose.ts";
import { MODES, type Mode } from "../model/mode.ts";
import { type OpenSession, openTools, recordedTools } from "./session-tools.ts";
import { type Comparison, compare, type JudgedSession, type SessionVerdict } from "./verdict.ts";

function scenarioFor(mode: Mode, profile: string | undefined): Scenario {
  return { ...AS_SAVED, mode, args: profile === undefined ? [] : [`--${PROFILE_FLAG}`, profile] };
}

/** Only extensions make the tools depend on the mode or the model. */
const hasExtensions = ({ input }: Evaluation): boolean => input.catalog.extensions.some(({ role }) => !role);

/** The same launch on the session's model, if that is another, can still be chosen, and is not one of several namesakes. */
function onOwnModel({ scenario, answer }: Evaluation, { provider, model }: JudgedSession): Scenario | undefined {
  const isOwn = (id: string): boolean => id === `${provider ?? id.split("/")[0]}/${model}`;
  const [own, namesake] = answer?.models.filter(isOwn) ?? [];
  return own === undefined || namesake || own === answer?.model?.id ? undefined : { ...scenario, model: own };
}

/** `/new` goes back to the model that Pi was started with, which is not known. */
function keepingModel({ drift, against }: Comparison): Comparison {
  const restart = { remedy: "restart", followUp: undefined, model: against.scenario.model } as const;
  return { against, drift: drift.remedy === "/new" ? { ...drift, ...restart } : drift };
}

/**
 * Evaluates each scenario once, however many sessions call for it. They may call for more answers than the server
 * keeps, so `answered` collects them, for every judge of the same files.
 */
export function sessionJudge(
  evaluate: (scenario: Scenario) => Evaluation,
  answered: Map<string, Evaluation>,
): (session: JudgedSession, open?: OpenSession) => SessionVerdict | undefined {
  const evaluations = new Map<string, Evaluation>();
  const evaluated = (scenario: Scenario): Evaluation => {
    const key = JSON.stringify(scenario);
    const evaluation = evaluations.get(key) ?? evaluate(scenario);
    evaluations.set(key, evaluation);
    if (evaluation.answer) answered.set(key, evaluation);
    return answered.get(key) ?? evaluation;
  };
  return (session, open) => {
    const { declared, recorded, mode, profile } = session;
    const inFile = declared && recorded ? recordedTools(declared, recorded) : undefined;
    if (!open && !inFile) return undefined;
    const compareWith = (against: Evaluation): Comparison | undefined => {
      const tools = open ? openTools(open, against.resolution.run.features) : inFile;
      return against.basis === "failed" || !tools
        ? undefined
        : { drift: compare(session, tools, against, open), against };
    };
    let best: Comparison | undefined;
    // A file does not say which mode it ran in, so any mode that explains its tools will do.
    for (const one of MODES.filter((other) => other === (mode ?? other))) {
      const against = evaluated(scenarioFor(one, profile));
      if (!against.answer) return { needs: against.scenario };
      const found = compareWith(against);
      if (!found) break;
      if (!best || found.drift.differences.length < best.drift.differences.length) best = found;
      if (!found.drift.remedy || !hasExtensions(against)) break;
    }
    const scenario = best && hasExtensions(best.against) ? onOwnModel(best.against, session) : undefined;
    if (!best || !scenario) return best;
    const against = evaluated(scenario);
    if (!against.answer) return { needs: scenario };
    const own = compareWith(against);
    const isAlike =
      against.basis === best.against.basis && differences(best.against.resolution, against.resolution).length === 0;
    return isAlike ? best : own && keepingModel(own);
  };
}

/** What Pi must be asked before these sessions can be judged, in their order. */
export function neededScenarios(verdicts: Iterable<SessionVerdict | undefined>): Scenario[] {
  return [...new Set([...verdicts].flatMap((verdict) => (verdict && "needs" in verdict ? [verdict.needs] : [])))];
}
