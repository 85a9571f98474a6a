import { type Draft, NO_DRAFT, pendingPart } from "../config/draft.ts";
import type { Command } from "../flags/command.ts";
import { modeOf, splitFlags } from "../flags/parse-flags.ts";
import { type Input, withDraft } from "../layers/input.ts";
import { beginPiStart } from "../layers/pi-start.ts";
import type { Trust, TrustChoice } from "../layers/trust.ts";
import { type Catalog, NO_CATALOG } from "../model/catalog.ts";
import type { Mode } from "../model/mode.ts";
import type { Setup } from "../model/setup.ts";
/** The files at one moment, and how Toolscope was told to start Pi. */
export interface Snapshot {
  setup: Setup;
  /** Changes whenever anything that bears on the request does. */
  fingerprint: string;
  /** The version of the user's Pi. */
  version: string;
  /** The mode that Toolscope's command line names, or else the interactive one. */
  mode: Mode;
  /** What an extension last decided about trust. */
  extensionTrust?: Catalog["trust"];
  /** The flags from Toolscope's command line that bear on tools. */
  args: string[];
  /** Those that may bear on the request, and that Pi is not given. */
  leftOut: string[];
  /** There are more files than are followed, so the fingerprint may miss a change. */
  hasUnfollowedFiles?: boolean;
}

/** One way to start Pi, on top of a snapshot. */
export interface Scenario {
  draft: Draft;
  args: string[];
  env: Record<string, string>;
  mode?: Mode;
  trust?: TrustChoice;
  model?: string;
  /** Another Pi to predict for. */
  version?: string;
  /** The flags and variables of a typed line that are not part of it. */
  leftOut?: string[];
  /** Why a typed line could not be read. The rest then describes something else than the user meant. */
  unreadable?: string;
}

export const AS_SAVED: Scenario = { draft: NO_DRAFT, args: [], env: {} };

/** The scenario that a typed `pi …` line stands for. */
export function scenarioOf({ args, env, leftOut, error }: Command): Scenario {
  const flags = splitFlags(args);
  const models = flags.filter(({ name, words }) => name === "--model" && words.length === 2);
  return {
    draft: NO_DRAFT,
    args: flags.flatMap((flag) => (models.includes(flag) || flag.kind === "mode" ? [] : flag.words)),
    env,
    mode: modeOf(flags).mode,
    model: models.at(-1)?.words[1],
    leftOut,
    unreadable: error,
  };
}

/** The flags, but for the mode's, that the scenario adds to Pi's command line. */
export function argsOf({ args, model }: Scenario): string[] {
  return model === undefined ? args : ["--model", model, ...args];
}

/** What the rules are given. The draft is not applied. */
export function inputOf(
  snapshot: Snapshot,
  scenario: Scenario,
  catalog: Catalog = { ...NO_CATALOG, trust: snapshot.extensionTrust },
): Input {
  return {
    setup: snapshot.setup,
    version: scenario.version ?? snapshot.version,
    args: [...snapshot.args, ...argsOf(scenario)],
    mode: scenario.mode ?? snapshot.mode,
    trust: scenario.trust,
    catalog,
  };
}

/** Whether Pi trusts the project once the draft is saved. */
export function trustIn(snapshot: Snapshot, scenario: Scenario): Trust {
  return beginPiStart(withDraft(inputOf(snapshot, scenario), scenario.draft)).trust;
}

/** What a Pi is asked for the scenario: without whatever is so already. Equal questions get equal answers. */
export function questionOf(snapshot: Snapshot, scenario: Scenario): Scenario {
  const { args, env, mode, model, trust, version } = scenario;
  const { edits, repairs, installCompanion, installProjectCompanion } = pendingPart(snapshot.setup, scenario.draft);
  const isSoAlready = trust === "trusted" && trustIn(snapshot, { ...scenario, trust: undefined }).trusted;
  return {
    draft: {
      edits: edits.map(({ file, path, value }) => ({ file, path, value })),
      repairs,
      installCompanion,
      installProjectCompanion,
    },
    args,
    env,
    mode: mode === snapshot.mode ? undefined : mode,
    model,
    trust: isSoAlready ? undefined : trust,
    version: version === snapshot.version ? undefined : version,
  };
}

export const questionKey = (snapshot: Snapshot, scenario: Scenario): string =>
  JSON.stringify(questionOf(snapshot, scenario));

/** Why no Pi may be run for the scenario, if none may. */
export function whyNotRunnable(snapshot: Snapshot, scenario: Scenario): string | undefined {
  const { trust, version } = questionOf(snapshot, scenario);
  if (scenario.unreadable) return "The command line cannot be read.";
  if (version) return `Toolscope runs only your own Pi, and not Pi ${version}.`;
  return trust === "trusted"
    ? "Toolscope never grants trust, so Pi has not run as if it trusted the project."
    : undefined;
}
