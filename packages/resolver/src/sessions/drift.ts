import { LOADER } from "../config/rules.ts";
import type { Evaluation } from "../evaluation/evaluate.ts";
import type { Composition } from "../layers/compose.ts";
import { MODES, type Mode } from "../model/mode.ts";
import { TOOL_SEARCH } from "../model/tool-search.ts";

export interface Drift {
  /** A new session would get these, and this one lacks them. */
  missing: string[];
  /** This session has these, and a new one would not. */
  extra: string[];
  /** The lightest command that ends the difference. */
  remedy?: "/reload" | "/new";
}

/** `/reload` adds tools, and removes only those that are no longer registered or that the companion keeps out. */
export function driftOf(declared: readonly string[], fresh: Composition): Drift {
  // Session files record the active set, before `codemode` hides any of it.
  const scripted = (name: string): boolean =>
    fresh.tools.get(name)?.via === "codemode" && fresh.tools.get(name)?.active === true;
  const [has, gets] = [new Set(declared.filter((name) => !scripted(name))), new Set(fresh.declared)];
  const [missing, extra] = [[...gets.difference(has)], [...has.difference(gets)]];
  if (missing.length + extra.length === 0) return { missing, extra };
  const goesOnReload = (name: string): boolean => {
    const tool = fresh.tools.get(name);
    if (!tool || name === LOADER || tool.registration.exposure === "hidden") return true;
    if (name === TOOL_SEARCH && tool.via === LOADER) return true;
    return tool.registration.absent ? tool.registration.absent.layer !== "flags" : fresh.keptOff.has(name);
  };
  // A default tool that the session lacks was not newly listed, so `/reload` does not bring it back.
  const comesOnReload = (name: string): boolean => {
    const steps = fresh.tools.get(name)?.steps ?? [];
    return steps.some(({ layer, effect }) => effect === "on" && layer !== "defaults" && layer !== "flags");
  };
  return { missing, extra, remedy: extra.every(goesOnReload) && missing.every(comesOnReload) ? "/reload" : "/new" };
}

export interface SessionTools {
  declared: readonly string[] | null;
  /** Known only while it is open. */
  mode?: string;
}

export type SessionVerdict = { drift: Drift; against: Evaluation } | { needs: Mode };

/**
 * Sets a session beside a new one in its own mode. A file does not say which that was, so any mode that
 * explains its tools will do. `needs` names a mode that Pi must be asked about first.
 */
export function judgeSession(
  { declared, mode }: SessionTools,
  byMode: (mode: Mode) => Evaluation,
): SessionVerdict | undefined {
  if (!declared) return undefined;
  const sizeOf = ({ missing, extra }: Drift): number => missing.length + extra.length;
  let best: { drift: Drift; against: Evaluation } | undefined;
  for (const one of MODES.filter((other) => other === (mode ?? other))) {
    const against = byMode(one);
    if (!against.answer) return { needs: one };
    if (against.basis === "failed") return best;
    const drift = driftOf(declared, against.resolution);
    if (!best || sizeOf(drift) < sizeOf(best.drift)) best = { drift, against };
    // Without extensions, every mode has the same tools.
    if (!drift.remedy || against.input.catalog.extensions.every(({ role }) => role)) break;
  }
  return best;
}

export function neededModes(verdicts: (SessionVerdict | undefined)[]): Mode[] {
  return MODES.filter((mode) => verdicts.some((verdict) => verdict && "needs" in verdict && verdict.needs === mode));
}
