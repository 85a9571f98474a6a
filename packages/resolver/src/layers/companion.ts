import {
  isDeferrable,
  LOADER,
  LOADER_PARAMETERS,
  loaderDescription,
  loaderTokens,
  RULES_FORMAT,
  type RuleSources,
  ruleJudge,
  type Verdict,
} from "../config/rules.ts";
import { type CatalogTool, placeholderTool } from "../model/catalog.ts";
import { placeOf, SCOPES } from "../model/setup.ts";
import type { Gate } from "./flags.ts";
import { type PiStart, record, type Step, stepOf, turn } from "./pi-start.ts";
import { isScriptsOnly } from "./reach.ts";
import type { Registry } from "./registry.ts";
import { COMPANION, sourceOf } from "./registry.ts";
import { loadedWithRole } from "./runtime.ts";

export function isCompanionLoaded(run: PiStart): boolean {
  if (run.catalog.extensions.some((extension) => extension.role === "companion"))
    return loadedWithRole(run, "companion");
  return run.setup.companion !== "absent" && !run.flags.noExtensions;
}

/**
 * For a broken file, the companion uses what a repair would uncover, or else the rules that it last read.
 * That memory is out of date, and binds nobody, once the companion is gone.
 */
export function ruleSources(run: PiStart): RuleSources {
  const { setup, trust } = run;
  const remembered = isCompanionLoaded(run) ? setup.lastRules : {};
  const sources: RuleSources = {};
  for (const scope of SCOPES) {
    const { data, fault } = setup.files[`${scope}-settings`];
    if (scope === "project" && !trust.trusted) continue;
    sources[scope] = fault && !fault.repaired ? remembered[scope] : (fault?.repaired?.data ?? data).toolscope;
  }
  return sources;
}

function ruleStep(run: PiStart, { key, scope, entry }: Verdict, effect: Step["effect"], consequence: string): Step {
  const place = placeOf(run.setup.files[`${scope}-settings`], ["toolscope", key, String(entry?.index)]);
  const rule = `${scope === "user" ? "Your" : "The project's"} \`toolscope.${key}\` ${entry ? `says \`${entry.text}\`` : "leaves it out"}`;
  return stepOf("runtime", effect, `${rule}${consequence}.`, place);
}

function loaderTool(deferred: string[]): CatalogTool {
  const described = {
    description: loaderDescription(deferred),
    parameters: LOADER_PARAMETERS,
    tokens: loaderTokens(deferred),
  };
  return { ...placeholderTool(LOADER, COMPANION, "model-only"), ...described };
}

export interface Enforced {
  off: Set<string>;
  deferred: Set<string>;
}

/** The companion has the last word on the active set, since it acts again after every change to it. */
export function applyCompanion(run: PiStart, registry: Registry, gate: Gate): Enforced {
  const enforced: Enforced = { off: new Set(), deferred: new Set() };
  const judge = ruleJudge(ruleSources(run));
  const loaded = isCompanionLoaded(run);
  const onDemand: [string, string, Verdict][] = [];
  for (const [name, registration] of registry) {
    const { absent, exposure } = registration;
    const verdict = absent || exposure === "hidden" ? undefined : judge({ name, source: sourceOf(registration) });
    if (!verdict) continue;
    if (!loaded) record(run, name, ruleStep(run, verdict, "none", ". This has no effect: the companion is not loaded"));
    else if (verdict.key === "onDemand") onDemand.push([name, exposure, verdict]);
    else {
      enforced.off.add(name);
      turn(run, name, ruleStep(run, verdict, "off", ", so the companion keeps it off"));
    }
  }

  const scriptsOnly = isScriptsOnly(run, registry);
  for (const [name, exposure, verdict] of onDemand) {
    if (!run.active.has(name) || !isDeferrable(name, exposure, scriptsOnly)) continue;
    if (gate.blocks(LOADER)) {
      record(run, name, ruleStep(run, verdict, "none", `. This has no effect: the flags leave out \`${LOADER}\``));
    } else {
      enforced.deferred.add(name);
      record(run, name, ruleStep(run, verdict, "on-demand", `, so the model loads it through \`${LOADER}\``));
    }
  }

  if (enforced.deferred.size > 0) {
    const tool = loaderTool([...run.active].filter((name) => enforced.deferred.has(name)));
    registry.set(LOADER, {
      tool,
      configured: tool.exposure,
      exposure: tool.exposure,
      rivals: [],
      order: registry.size,
    });
    turn(run, LOADER, stepOf("runtime", "on", "The companion adds its loader while any tool is on demand."));
  }
  return enforced;
}

/** The newest format of rules that a companion of this start can read. */
export function readableFormat({ setup, catalog }: PiStart): number {
  if (setup.companion === "installed") return RULES_FORMAT;
  const loaded = catalog.extensions.flatMap(({ role, rulesFormat = 1 }) => (role === "companion" ? [rulesFormat] : []));
  return Math.max(setup.companionFormat ?? 1, ...loaded);
}
