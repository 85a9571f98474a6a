import { activator } from "../config/profiles.ts";
import {
  isDeferrable,
  LOADER,
  LOADER_PARAMETERS,
  loaderDescription,
  RULES_FORMAT,
  type RuleSources,
  ruleJudge,
  turnsOff,
  type Verdict,
  withProfile,
} from "../config/rules.ts";
import { type TrustFacts, trustsFolder } from "../config/trust-store.ts";
import { type CatalogTool, estimateTokens, placeholderTool } from "../model/catalog.ts";
import type { Json } from "../model/json.ts";
import { ADAPTER } from "../model/pi-mcp-adapter.ts";
import type { Place } from "../model/setup.ts";
import { type ConfigFile, placeOf, type Scope } from "../model/setup.ts";
import { isReplaceableSearch, TOOL_SEARCH } from "../model/tool-search.ts";
import { SINCE } from "../model/versions.ts";
import type { Gate } from "./flags.ts";
import { whyNotLoaded } from "./loading.ts";
import { namePrefixOf } from "./mcp-servers.ts";
import { type PiStart, record, type Step, stepOf, turn } from "./pi-start.ts";
import { isScriptsOnly } from "./reach.ts";
import type { Registry } from "./registration.ts";
import { COMPANION, carrierOf, sourceOf } from "./registry.ts";
import { loadedWithRole } from "./runtime.ts";
import type { Server } from "./server.ts";

export function isCompanionLoaded(run: PiStart): boolean {
  if (loadedWithRole(run, "companion")) return true;
  // A copy that Pi has been seen to leave out does not count.
  const isUnseen = (scope: Scope): boolean =>
    !run.catalog.extensions.some((one) => one.role === "companion" && one.scope === scope);
  const { companion, projectCompanion = "absent" } = run.setup;
  const hasCopy =
    (companion !== "absent" && isUnseen("user")) ||
    (projectCompanion !== "absent" && run.trust.trusted && isUnseen("project"));
  return hasCopy && !run.flags.noExtensions;
}

/**
 * For a broken file, the companion uses what a repair would uncover, or else the rules that it last read.
 * That memory is out of date, and binds nobody, once the companion is gone.
 */
export function ruleSources(run: PiStart): RuleSources {
  const { setup, trust } = run;
  const remembers = isCompanionLoaded(run);
  const rulesIn = ({ data, fault }: ConfigFile, last: Json | undefined): Json | undefined =>
    fault && !fault.repaired ? (remembers ? last : undefined) : (fault?.repaired?.data ?? data).toolscope;
  const facts: TrustFacts = {
    decisions: setup.files.trust.data,
    fallback: run.files["user-settings"].data.defaultProjectTrust,
    approve: trust.chosen ? trust.trusted : undefined,
    platform: setup.platform,
  };
  const rules = {
    user: rulesIn(setup.files["user-settings"], setup.lastRules.user),
    project: trust.trusted ? rulesIn(setup.files["project-settings"], setup.lastRules.project) : undefined,
    parents: setup.parents?.map(({ folder, file, lastRules }) =>
      trustsFolder(folder, facts) ? rulesIn(file, lastRules) : undefined,
    ),
  };
  return withProfile(rules, run.flags.profile);
}

/** The companion reads `--tool-profile`, and Pi refuses a flag that no extension reads. */
export const refusesProfile = (run: PiStart): boolean =>
  run.flags.profile !== undefined && !(isCompanionLoaded(run) && readableFormat(run) > 1);

/** A profile does this as the session starts, so the packages that load after the companion have the last word. */
export function activateProfile(run: PiStart, registry: Registry, gate: Gate): void {
  const { profile } =
    run.flags.profile === undefined || refusesProfile(run) ? { profile: undefined } : ruleSources(run);
  if (!profile) return;
  const activates = activator(profile);
  const step = stepOf(
    "runtime",
    "on",
    `The profile \`${profile.name}\` has it.`,
    placeOfRule(run, profile, ["profiles", profile.name, "tools"]),
  );
  for (const [name, registration] of registry) {
    const isWanted = activates({ name, source: sourceOf(registration) }, registration.exposure);
    if (isWanted && !run.active.has(name) && gate.canActivate(registration)) turn(run, name, step);
  }
}

function placeOfRule({ setup }: PiStart, { scope, parent }: Pick<Verdict, "scope" | "parent">, path: string[]): Place {
  return placeOf(setup.parents?.[parent ?? -1]?.file ?? setup.files[`${scope}-settings`], ["toolscope", ...path]);
}

/** Whether the rules keep off whatever tools a server has. */
export function keepsServerOff(run: PiStart, server: Server): boolean {
  const anyTool = { name: namePrefixOf(server), source: `mcp:${server.name}`, carrier: server.adapter && ADAPTER };
  return isCompanionLoaded(run) && turnsOff(ruleJudge(ruleSources(run))(anyTool));
}

function ruleStep(run: PiStart, verdict: Verdict, effect: Step["effect"], consequence: string): Step {
  const { key, scope, parent, entry, profile } = verdict;
  const says = entry ? `says \`${entry.text}\`` : "leaves it out";
  if (profile !== undefined) {
    const place = placeOfRule(run, verdict, [
      "profiles",
      profile,
      key === "only" ? "tools" : key,
      String(entry?.index),
    ]);
    return stepOf(
      "runtime",
      effect,
      `The profile \`${profile}\` ${entry ? `${says} in \`onDemand\`` : says}${consequence}.`,
      place,
    );
  }
  const whose = scope === "user" ? "Your" : parent === undefined ? "The project's" : "A parent folder's";
  return stepOf(
    "runtime",
    effect,
    `${whose} \`toolscope.${key}\` ${says}${consequence}.`,
    placeOfRule(run, verdict, [key, String(entry?.index)]),
  );
}

function loaderTool(deferred: string[], searches: boolean): CatalogTool {
  const declaration = {
    name: LOADER,
    description: loaderDescription(deferred, searches),
    parameters: LOADER_PARAMETERS,
  };
  return { ...placeholderTool(LOADER, COMPANION, "model-only"), ...declaration, tokens: estimateTokens(declaration) };
}

/** A companion of the first format has a loader that knows nothing of `tool_search`, and keeps it if it loads first. */
function hasSearchingLoader(run: PiStart): boolean {
  const first = run.catalog.extensions.find((one) => one.role === "companion" && !whyNotLoaded(run, one));
  const isUpdated = first?.scope === "user" && first.origin !== "package" && run.setup.companion === "installed";
  return (first && !isUpdated ? (first.rulesFormat ?? 1) : readableFormat(run)) > 1;
}

const TAKES_PLACE = `While any tool is on demand, \`${LOADER}\` takes its place in the request and finds the same tools.`;

export interface Enforced {
  off: Set<string>;
  /** Active, and left out of the request for the loader. */
  deferred: Set<string>;
  /** The loader takes the place of `tool_search`. */
  searches: boolean;
}

/** The companion has the last word on the active set, since it acts again after every change to it. */
export function applyCompanion(run: PiStart, registry: Registry, gate: Gate): Enforced {
  const enforced: Enforced = { off: new Set(), deferred: new Set(), searches: false };
  const judge = ruleJudge(ruleSources(run));
  const loaded = isCompanionLoaded(run);
  const onDemand: [string, string, Verdict][] = [];
  // One entry can cover thousands of tools, and says the same of each.
  const steps = new Map<Verdict, Step>();
  const sharedStep = (verdict: Verdict, effect: Step["effect"], consequence: string): Step => {
    const step = steps.get(verdict) ?? ruleStep(run, verdict, effect, consequence);
    steps.set(verdict, step);
    return step;
  };
  for (const [name, registration] of registry) {
    const { absent, exposure } = registration;
    const verdict =
      absent || exposure === "hidden"
        ? undefined
        : judge({ name, source: sourceOf(registration), carrier: carrierOf(registration) });
    if (!verdict) continue;
    if (!loaded) record(run, name, ruleStep(run, verdict, "none", ". This has no effect: the companion is not loaded"));
    else if (verdict.key === "onDemand") onDemand.push([name, exposure, verdict]);
    else {
      enforced.off.add(name);
      turn(run, name, sharedStep(verdict, "off", ", so the companion keeps it off"));
    }
  }

  const scriptsOnly = isScriptsOnly(run, registry);
  for (const [name, exposure, verdict] of onDemand) {
    if (!run.active.has(name) || !isDeferrable(name, exposure, scriptsOnly)) continue;
    if (!run.features.requestFilter) {
      record(run, name, ruleStep(run, verdict, "none", `. This has no effect before Pi ${SINCE.requestFilter}`));
    } else if (gate.blocks(LOADER)) {
      record(run, name, ruleStep(run, verdict, "none", `. This has no effect: the flags leave out \`${LOADER}\``));
    } else {
      enforced.deferred.add(name);
      record(run, name, sharedStep(verdict, "on-demand", `, so the model loads it through \`${LOADER}\``));
    }
  }

  if (enforced.deferred.size > 0) {
    enforced.searches =
      run.active.has(TOOL_SEARCH) &&
      isReplaceableSearch(registry.get(TOOL_SEARCH)?.tool.owner, run.features) &&
      hasSearchingLoader(run);
    if (enforced.searches) {
      enforced.deferred.add(TOOL_SEARCH);
      record(run, TOOL_SEARCH, stepOf("runtime", "on-demand", TAKES_PLACE));
    }
    const waiting = [...run.active].filter((name) => enforced.deferred.has(name));
    const tool = loaderTool(waiting, enforced.searches);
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

/** A companion of the first format cannot stop a call that goes through pi-mcp-adapter's gateways. */
export const guardsAdapter = (run: PiStart): boolean => readableFormat(run) > 1;

/** The newest format of rules that a companion of this start can read. */
export function readableFormat({ setup, catalog }: PiStart): number {
  if (setup.companion === "installed" || setup.projectCompanion === "installed") return RULES_FORMAT;
  const loaded = catalog.extensions.flatMap(({ role, rulesFormat = 1 }) => (role === "companion" ? [rulesFormat] : []));
  return Math.max(setup.companionFormat ?? 1, ...loaded);
}
