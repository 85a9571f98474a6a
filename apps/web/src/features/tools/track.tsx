import { LAYERS, type Layer, type Step } from "@toolscope/resolver";
import { LAYER_LABELS, statesByLayer } from "@toolscope/resolver/present";
import type { ReactNode } from "react";
import { MARKS } from "../../ui/mark.tsx";

/** The step that a layer's mark stands for. A tool that no default turns on starts with no mark. */
function markedStep(steps: Step[], layer: Layer): Step | undefined {
  const own = steps.filter((step) => step.layer === layer && !(layer === "defaults" && step.effect === "off"));
  return own.findLast(({ effect }) => effect !== "none") ?? own.at(-1);
}

interface Props {
  name: string;
  steps: Step[];
  selected?: Layer;
  /** Without it, the marks are only drawn. */
  onSelect?: (name: string, layer: Layer) => void;
}

/** The line that shows where a tool is on, with its marks. One cell for all layers keeps a row quick to draw. */
export function Track({ name, steps, selected, onSelect }: Props): ReactNode {
  const states = statesByLayer({ steps });
  const stretches = states.flatMap((state, from) => {
    if (state === "off" || state === states[from - 1]) return [];
    const to = states.findIndex((other, at) => at > from && other !== state);
    return [
      <span
        key={`line ${LAYERS[from]}`}
        className="stretch"
        data-state={state}
        data-column={from}
        data-to={to < 0 ? undefined : to}
      />,
    ];
  });
  const marks = LAYERS.map((layer, column) => {
    const step = markedStep(steps, layer);
    if (!step) return null;
    const [glyph, meaning] = MARKS[step.effect];
    const look = {
      className: "mark",
      "data-effect": step.effect,
      "data-in": states[column - 1] ?? "off",
      "data-column": column,
    };
    return onSelect ? (
      <button
        key={layer + step.effect}
        {...look}
        type="button"
        tabIndex={-1}
        aria-label={`${LAYER_LABELS[layer]}: ${name} ${meaning}`}
        aria-current={layer === selected}
        title={step.text.replaceAll("`", "")}
        onClick={() => onSelect(name, layer)}
      >
        {glyph}
      </button>
    ) : (
      <span key={layer + step.effect} {...look} aria-hidden="true">
        {glyph}
      </span>
    );
  });
  return (
    // biome-ignore lint/a11y/useSemanticElements lint/a11y/useFocusableInteractive: see ToolTable
    <div role="gridcell" className="track" aria-colspan={LAYERS.length}>
      {stretches}
      {marks}
    </div>
  );
}
