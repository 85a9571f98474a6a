import type { Evaluation } from "../evaluation/evaluate.ts";
import type { Resolution } from "../evaluation/resolve.ts";
import { type Composition, type Difference, decidingStep, type Tool, type ToolState } from "../layers/compose.ts";
import { sentTokens } from "../layers/cost.ts";
import { LAYERS, type Layer } from "../layers/pi-start.ts";
import { compareRecords, offeredRecords, type RecordChange, type RecordField, type ToolRecord } from "./tool-record.ts";

/** The tool's state as it leaves each layer. */
export function statesByLayer(tool: Pick<Tool, "steps"> | undefined): ToolState[] {
  let state: ToolState = "off";
  return LAYERS.map((layer) => {
    for (const step of tool?.steps ?? []) {
      if (step.layer === layer && step.effect !== "none") state = step.effect === "on" ? "declared" : step.effect;
    }
    return state;
  });
}

export interface Parting extends Difference {
  /** The layer from which the two sides stay apart. */
  layer: Layer;
  /** What the tool adds to the right side's request. */
  tokens: number;
  /** What differs besides the state, where both sides have it. */
  fields: RecordField[];
}

function partingLayer(a: Tool | undefined, b: Tool | undefined): Layer {
  if (a?.state === b?.state) return a?.registration.server && b?.registration.server ? "mcp" : "extensions";
  const [before, after] = [statesByLayer(a), statesByLayer(b)];
  const together = before.findLastIndex((state, index) => state === after[index]);
  // A flag can keep a tool off before the layer that would turn it on.
  const bar = [a, b]
    .flatMap((tool) => (tool?.state === "off" ? [LAYERS.indexOf(decidingStep(tool).layer)] : []))
    .find((at) => at === LAYERS.indexOf("flags") && at <= together);
  return LAYERS[bar ?? together + 1] ?? "runtime";
}

const otherFields = ({ kind, fields }: RecordChange): RecordField[] =>
  kind === "changed" ? fields.filter((field) => field !== "state") : [];

export function partings(left: Composition, right: Composition): Parting[] {
  const sent = (tool: Tool | undefined): number => (tool ? sentTokens(tool) : 0);
  return compareRecords(offeredRecords(left), offeredRecords(right)).map((change) => {
    const [a, b] = [left.tools.get(change.id), right.tools.get(change.id)];
    return {
      name: change.id,
      from: a?.state ?? "off",
      to: b?.state ?? "off",
      layer: partingLayer(a, b),
      tokens: sent(b) - sent(a),
      fields: otherFields(change),
    };
  });
}

function skillRecords({ context, run }: Resolution): ToolRecord[] {
  const hashes = new Map(run.catalog.skills?.map(({ path, descriptionHash }) => [path, descriptionHash]));
  return context.flatMap(({ id, kind, source, state, file = "" }) =>
    kind === "skill" && state !== "off" ? [{ id, source, state, descriptionHash: hashes.get(file) }] : [],
  );
}

function skillPartings(left: Resolution, right: Resolution): Parting[] {
  return compareRecords(skillRecords(left), skillRecords(right)).map((change) => {
    const [a, b] = [left, right].map(({ context }) => context.find(({ id }) => id === change.id));
    const deciding = [a, b].find((row) => row && row.state !== "sent") ?? b ?? a;
    return {
      name: change.id,
      from: change.before ? "declared" : "off",
      to: change.after ? "declared" : "off",
      layer: deciding?.step.layer ?? "runtime",
      tokens: (b?.tokens ?? 0) - (a?.tokens ?? 0),
      fields: otherFields(change),
    };
  });
}

export interface Comparison {
  rows: Parting[];
  /** Each is named `skill:NAME`. */
  skills: Parting[];
  /** Pi confirmed both sides, so no other tool differs. */
  certain: boolean;
  /** What the right side's request costs more. */
  tokens: number;
}

export const NO_COMPARISON: Comparison = { rows: [], skills: [], certain: false, tokens: 0 };

/** A Pi that fails or refuses sends nothing, and one that has not listed its tools would seem to lack them all. */
export function hasNoTools({ basis, resolution, scenario }: Evaluation): boolean {
  return basis === "failed" || Boolean(resolution.refusal ?? scenario.unreadable) || !resolution.run.catalog.known;
}

export function compareSides(left: Evaluation, right: Evaluation): Comparison {
  if (hasNoTools(left) || hasNoTools(right)) return NO_COMPARISON;
  return {
    rows: partings(left.resolution, right.resolution),
    skills: skillPartings(left.resolution, right.resolution),
    certain: left.basis === "confirmed" && right.basis === "confirmed",
    tokens: right.resolution.totalTokens - left.resolution.totalTokens,
  };
}
