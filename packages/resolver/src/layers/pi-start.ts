import { type Flags, parseFlags } from "../flags/parse-flags.ts";
import type { Catalog } from "../model/catalog.ts";
import {
  type ConfigFile,
  FILE_IDS,
  type FileId,
  type Files,
  NO_CONTENTS,
  type Place,
  type Setup,
} from "../model/setup.ts";
import { type Features, featuresOf } from "../model/versions.ts";
import type { Input } from "./input.ts";
import { type Trust, trustOf } from "./trust.ts";

export const LAYERS = ["defaults", "user", "project", "flags", "extensions", "mcp", "runtime"] as const;
export type Layer = (typeof LAYERS)[number];

export interface Step {
  layer: Layer;
  /** `none` marks an entry that names the tool and changes nothing. */
  effect: "on" | "off" | "on-demand" | "none";
  text: string;
  file?: string;
  line?: number;
}

/** One start of Pi, as the layers work through it. */
export interface PiStart {
  setup: Setup;
  version: string;
  catalog: Catalog;
  features: Features;
  flags: Flags;
  trust: Trust;
  /** The files as Pi sees them: empty where it cannot parse, cannot lock or does not trust them. */
  files: Files;
  /** The active tools, in Pi's order. */
  active: Set<string>;
  steps: Map<string, Step[]>;
}

/** Older versions of Pi fail on the byte order mark that Windows editors add. */
export function rejectsBom(id: FileId, file: ConfigFile, features: Features): boolean {
  return file.bom && (id.endsWith("mcp") ? !features.mcpBom : id.endsWith("settings") && !features.settingsBom);
}

function emptied(files: Files, isIgnored: (id: FileId) => boolean): Files {
  const ignored = FILE_IDS.filter(isIgnored).map((id) => [id, { ...files[id], ...NO_CONTENTS }]);
  return { ...files, ...Object.fromEntries(ignored) };
}

export function beginPiStart({ setup, version, args, catalog, trust: choice }: Input): PiStart {
  const features = featuresOf(version);
  const flags = parseFlags(args, features);
  const readable = emptied(
    setup.files,
    (id) => Boolean(setup.locks?.[id]) || rejectsBom(id, setup.files[id], features),
  );
  const trust = trustOf({ ...setup, files: readable }, flags, features, choice, catalog.trust);
  const files = emptied(readable, (id) => id.startsWith("project") && !trust.trusted);
  return { setup, version, catalog, features, flags, trust, files, active: new Set(), steps: new Map() };
}

export function stepOf(layer: Layer, effect: Step["effect"], text: string, place?: Place): Step {
  return { layer, effect, text, file: place?.file, line: place?.line };
}

export function record(run: PiStart, name: string, step: Step): void {
  const steps = run.steps.get(name);
  if (steps) steps.push(step);
  else run.steps.set(name, [step]);
}

/** Records the step, and makes the tool active or inactive to match. */
export function turn(run: PiStart, name: string, step: Step): void {
  record(run, name, step);
  if (step.effect === "on") run.active.add(name);
  else if (step.effect === "off") run.active.delete(name);
}
