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

const UNKNOWN_MODEL = "Pi cannot be asked about its model, by which extensions may choose tools.";

/** The session's `model`, where it counts and is not the default one. It is unknown if none, or several, have its name. */
function modelOf(usual: Evaluation, { provider, model }: JudgedSession): { model?: string; isUnknown?: boolean } {
  if (model === undefined || !hasExtensions(usual)) return {};
  const { model: { id: usualId = "" } = {}, models = [] } = usual.answer ?? {};
  const [own, namesake] = [...new Set([usualId, ...models])].filter(
    (id) => id === `${provider ?? id.split("/")[0]}/${model}`,
  );
  if (own === undefined || namesake) return { isUnknown: true };
  return own === usualId ? {} : { model: own };
}

/** `/new` goes back to the model that Pi was started with, so it serves only where the `usual` one has the same tools. */
function keepingModel(own: Comparison, usual: Evaluation): SessionVerdict {
  const { drift, against } = own;
  if (!usual.answer) return { needs: usual.scenario };
  if (usual.basis === against.basis && differences(usual.resolution, against.resolution).length === 0) return own;
  return { against, drift: { ...drift, remedy: "restart", followUp: undefined, model: against.scenario.model } };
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
    const modes = MODES.filter((other) => other === (mode ?? other));
    const usual = evaluated(scenarioFor(modes[0] ?? "tui", profile));
    if (!usual.answer) return { needs: usual.scenario };
    const { model, isUnknown } = modelOf(usual, session);
    let best: Comparison | undefined;
    // A file does not say which mode it ran in, so any mode that explains its tools will do.
    for (const one of modes) {
      const against = evaluated({ ...scenarioFor(one, profile), model });
      if (!against.answer) return { needs: against.scenario };
      const tools = open ? openTools(open, against.resolution.run.features) : inFile;
      if (against.basis === "failed" || !tools) break;
      const drift = compare(session, tools, against, open);
      if (isUnknown) drift.unknown.push(UNKNOWN_MODEL);
      if (!best || drift.differences.length < best.drift.differences.length) best = { drift, against };
      if (!drift.remedy || !hasExtensions(against)) break;
    }
    if (model === undefined || best?.drift.remedy !== "/new") return best;
    return keepingModel(best, evaluated({ ...best.against.scenario, model: undefined }));
  };
}

/** What Pi must be asked before these sessions can be judged, in their order. */
export function neededScenarios(verdicts: Iterable<SessionVerdict | undefined>): Scenario[] {
  return [...new Set([...verdicts].flatMap((verdict) => (verdict && "needs" in verdict ? [verdict.needs] : [])))];
}
