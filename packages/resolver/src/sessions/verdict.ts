// Sets a session beside a new one that is started in the same way.

import { PROFILE_FLAG } from "../config/profiles.ts";
import type { Evaluation } from "../evaluation/evaluate.ts";
import { AS_SAVED, type Scenario } from "../evaluation/scenario.ts";
import { splitFlags } from "../flags/parse-flags.ts";
import type { Composition } from "../layers/compose.ts";
import { MODES, type Mode } from "../model/mode.ts";
import { driftOf, isMissing, type ToolDrift } from "./drift.ts";
import { applyEnds, newlyListedFor, newlyListedSince, reloadEnds } from "./remedy.ts";
import { type OpenSession, openTools, type RecordedTools, recordedTools, type SessionTools } from "./session-tools.ts";

export interface Drift {
  differences: ToolDrift[];
  /** Of those, the tools that a new session has nearer to hand: declared rather than on demand, or there at all. */
  missing: string[];
  /** And the tools that this session has nearer to hand. */
  extra: string[];
  /** The lightest way that is sure to end the difference. */
  remedy?: "/reload" | "/new" | "restart";
  /** The command that gives the new session this one's profile. */
  followUp?: string;
  /** The flags that call for a restart, since Pi keeps them for every session. */
  flags?: string[];
  /** Applying the saved settings ends the difference too. */
  canApply: boolean;
  /** What is not known about this session, a sentence each. */
  unknown: string[];
}

export interface JudgedSession {
  declared: readonly string[] | null;
  recorded?: RecordedTools;
  /** Known only while it is open. */
  mode?: string;
  model?: string;
  profile?: string;
}

export interface Comparison {
  drift: Drift;
  against: Evaluation;
}

export type SessionVerdict = Comparison | { needs: Scenario };

type Advice = Pick<Drift, "remedy" | "followUp" | "flags">;

function unknownOf(tools: SessionTools, open: OpenSession | undefined, unsettled: string[]): string[] {
  return [
    tools.hasUnlisted && !open && "Its file does not say which tools it could reach on demand.",
    tools.hasUnlisted && open && "Pi does not list the tools that it reaches through pi-mcp-adapter.",
    open && !open.facts && "Its companion is too old to tell all. Update it, and run `/reload`.",
    unsettled.length > 0 && "Extensions choose some of its tools at its next prompt.",
  ].filter((reason) => typeof reason === "string");
}

/** The tools that extensions switch only once there is a prompt. */
function chosenAtPrompt({ run }: Composition): Set<string> {
  const late = run.catalog.changes.filter(({ event }) => ["input", "before_agent_start"].includes(event));
  return new Set(late.flatMap(({ added, removed }) => [...added, ...removed]));
}

function adviceFor(reloads: boolean, { profile }: JudgedSession, { input }: Evaluation, open?: OpenSession): Advice {
  const given = splitFlags(input.args).map(({ name }) => name);
  const flags = open?.facts?.flags.filter((name) => !given.includes(name)) ?? [];
  if (flags.length > 0) return { remedy: "restart", flags };
  if (reloads) return { remedy: "/reload" };
  // A new session starts with the command line's profile, whichever this one chose.
  const isKept = profile === open?.facts?.flaggedProfile;
  return { remedy: "/new", followUp: isKept ? undefined : `/toolscope use ${profile ?? ""}`.trim() };
}

function compare(session: JudgedSession, tools: SessionTools, against: Evaluation, open?: OpenSession): Drift {
  const fresh = against.resolution;
  const found = driftOf(tools, fresh, open !== undefined);
  const waiting = open?.facts?.wasPrompted === false ? chosenAtPrompt(fresh) : new Set<string>();
  const differences = found.filter(({ name }) => !waiting.has(name));
  const namesOf = (list: ToolDrift[]): string[] => list.map(({ name }) => name);
  const drift: Drift = {
    differences,
    missing: namesOf(differences.filter(isMissing)),
    extra: namesOf(differences.filter((one) => !isMissing(one))),
    canApply: false,
    unknown: unknownOf(tools, open, namesOf(found.filter(({ name }) => waiting.has(name)))),
  };
  if (differences.length === 0) return drift;
  const isNew = open ? newlyListedFor(open, fresh) : newlyListedSince(session.recorded?.wasLimited ?? true, fresh);
  return {
    ...drift,
    ...adviceFor(reloadEnds(differences, tools, fresh, isNew), session, against, open),
    canApply: open !== undefined && applyEnds(open, fresh),
  };
}

function scenarioFor(mode: Mode, profile: string | undefined): Scenario {
  return { ...AS_SAVED, mode, args: profile === undefined ? [] : [`--${PROFILE_FLAG}`, profile] };
}

/** Only extensions make the tools depend on the mode or the model. */
const hasExtensions = ({ input }: Evaluation): boolean => input.catalog.extensions.some(({ role }) => !role);

/** The same launch on the session's model, if that is another and can still be chosen. A session names no provider. */
function onOwnModel({ scenario, answer }: Evaluation, own: string | undefined): Scenario | undefined {
  const isOwn = (id: string): boolean => id.slice(id.indexOf("/") + 1) === own;
  const model = isOwn(answer?.model?.id ?? "") ? undefined : answer?.models.find(isOwn);
  return model === undefined ? undefined : { ...scenario, model };
}

/**
 * Evaluates each scenario once, however many sessions call for it. A session that calls for one past the first `most`
 * gets no verdict.
 */
export function sessionJudge(
  evaluate: (scenario: Scenario) => Evaluation,
  most = Infinity,
): (session: JudgedSession, open?: OpenSession) => SessionVerdict | undefined {
  const evaluations = new Map<string, Evaluation>();
  const evaluated = (scenario: Scenario): Evaluation | undefined => {
    const key = JSON.stringify(scenario);
    if (!evaluations.has(key) && evaluations.size < most) evaluations.set(key, evaluate(scenario));
    return evaluations.get(key);
  };
  return (session, open) => {
    const { declared, recorded, mode, model, profile } = session;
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
      if (!against?.answer) return against && { needs: against.scenario };
      const found = compareWith(against);
      if (!found) return best;
      if (!best || found.drift.differences.length < best.drift.differences.length) best = found;
      if (!found.drift.remedy || !hasExtensions(against)) return best;
    }
    const scenario = best && onOwnModel(best.against, model);
    if (!scenario) return best;
    const against = evaluated(scenario);
    return against?.answer ? (compareWith(against) ?? best) : against && { needs: against.scenario };
  };
}

/** What Pi must be asked before these sessions can be judged, in their order. */
export function neededScenarios(verdicts: Iterable<SessionVerdict | undefined>): Scenario[] {
  return [...new Set([...verdicts].flatMap((verdict) => (verdict && "needs" in verdict ? [verdict.needs] : [])))];
}

/** Nothing differs, and nothing is unknown on either side. */
export function isAllClear({ drift, against }: Comparison): boolean {
  return !drift.remedy && drift.unknown.length === 0 && against.basis === "confirmed";
}
