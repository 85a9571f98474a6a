import { LAYERS, type Layer, type Step, type Tool } from "@toolscope/resolver";
import { LAYER_LABELS, statesByLayer } from "@toolscope/resolver/present";
import type { CSSProperties, ReactNode } from "react";
import { MARKS } from "../../ui/mark.tsx";

/** The step that a layer's mark stands for. A tool that no default turns on starts with no mark. */
function markedStep({ steps }: Tool, layer: Layer): Step | undefined {
  const own = steps.filter((step) => step.layer === layer && !(layer === "defaults" && step.effect === "off"));
  return own.findLast(({ effect }) => effect !== "none") ?? own.at(-1);
}

interface Props {
  tool: Tool;
  selected?: Layer;
  onSelect: (name: string, layer: Layer) => void;
}

/** The line that shows where a tool is on, with its marks. One cell for all layers keeps a row quick to draw. */
export function Track({ tool, selected, onSelect }: Props): ReactNode {
  const states = statesByLayer(tool);
  const stretches = states.flatMap((state, from) => {
    if (state === "off" || state === states[from - 1]) return [];
    const to = states.findIndex((other, at) => at > from && other !== state);
    const style = { "--column": from, "--length": (to < 0 ? LAYERS.length - 0.5 : to) - from } as CSSProperties;
    return [<span key={`line ${LAYERS[from]}`} className="stretch" data-state={state} style={style} />];
  });
  return (
    // biome-ignore lint/a11y/useSemanticElements lint/a11y/useFocusableInteractive: see ToolTable
    <div role="gridcell" className="track" aria-colspan={LAYERS.length}>
      {stretches}
      {LAYERS.map((layer, column) => {
        const step = markedStep(tool, layer);
        return (
          step && (
            <button
              key={layer + step.effect}
              type="button"
              className="mark"
              tabIndex={-1}
              data-effect={step.effect}
              style={{ "--column": column } as CSSProperties}
              data-in={states[column - 1] ?? "off"}
              aria-label={`${LAYER_LABELS[layer]}: ${tool.name} ${MARKS[step.effect][1]}`}
              aria-current={layer === selected}
              title={step.text.replaceAll("`", "")}
              onClick={() => onSelect(tool.name, layer)}
            >
              {MARKS[step.effect][0]}
            </button>
          )
        );
      })}
    </div>
  );
}
