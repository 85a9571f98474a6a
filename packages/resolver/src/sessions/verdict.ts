// Sets a session beside a new one, and says what ends the difference.

import type { Evaluation } from "../evaluation/evaluate.ts";
import type { Scenario } from "../evaluation/scenario.ts";
import { splitFlags } from "../flags/parse-flags.ts";
import type { Composition } from "../layers/compose.ts";
import { driftOf, isMissing, type ToolDrift } from "./drift.ts";
import { applyEnds, newlyListedFor, newlyListedSince, reloadEnds } from "./remedy.ts";
import type { OpenSession, RecordedTools, SessionTools } from "./session-tools.ts";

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
  /** The model to restart on, where its tools are not the default model's. */
  model?: string;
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
  provider?: string;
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

export function compare(session: JudgedSession, tools: SessionTools, against: Evaluation, open?: OpenSession): Drift {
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

/** Nothing differs, and nothing is unknown on either side. */
export function isAllClear({ drift, against }: Comparison): boolean {
  return !drift.remedy && drift.unknown.length === 0 && against.basis === "confirmed";
}
