import type { Evaluation } from "../evaluation/evaluate.ts";
import {
  type Composition,
  type Difference,
  decidingStep,
  differences,
  type Tool,
  type ToolState,
} from "../layers/compose.ts";
import { sentTokens } from "../layers/cost.ts";
import { LAYERS, type Layer } from "../layers/pi-start.ts";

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
}

export function partings(left: Composition, right: Composition): Parting[] {
  const sent = (tool: Tool | undefined): number => (tool ? sentTokens(tool) : 0);
  return differences(left, right).map((difference) => {
    const [a, b] = [left.tools.get(difference.name), right.tools.get(difference.name)];
    const [before, after] = [statesByLayer(a), statesByLayer(b)];
    const together = before.findLastIndex((state, index) => state === after[index]);
    // A flag can keep a tool off before the layer that would turn it on.
    const bar = [a, b]
      .flatMap((tool) => (tool?.state === "off" ? [LAYERS.indexOf(decidingStep(tool).layer)] : []))
      .find((at) => at === LAYERS.indexOf("flags") && at <= together);
    return { ...difference, layer: LAYERS[bar ?? together + 1] ?? "runtime", tokens: sent(b) - sent(a) };
  });
}

export interface Comparison {
  rows: Parting[];
  /** Pi confirmed both sides, so no other tool differs. */
  certain: boolean;
  /** What the right side's request costs more. */
  tokens: number;
}

export const NO_COMPARISON: Comparison = { rows: [], certain: false, tokens: 0 };

/** A Pi that failed sends nothing, so there is nothing to set beside the other. */
export function compareSides(left: Evaluation, right: Evaluation): Comparison {
  if (left.basis === "failed" || right.basis === "failed") return NO_COMPARISON;
  return {
    rows: partings(left.resolution, right.resolution),
    certain: left.basis === "confirmed" && right.basis === "confirmed",
    tokens: right.resolution.totalTokens - left.resolution.totalTokens,
  };
}
