import { LOADER } from "../config/rules.ts";
import type { Composition } from "../layers/compose.ts";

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
    return tool.registration.absent ? tool.registration.absent.layer !== "flags" : fresh.keptOff.has(name);
  };
  // A default tool that the session lacks was not newly listed, so `/reload` does not bring it back.
  const comesOnReload = (name: string): boolean => {
    const steps = fresh.tools.get(name)?.steps ?? [];
    return steps.some(({ layer, effect }) => effect === "on" && layer !== "defaults" && layer !== "flags");
  };
  return { missing, extra, remedy: extra.every(goesOnReload) && missing.every(comesOnReload) ? "/reload" : "/new" };
}
