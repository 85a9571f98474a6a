import { LAYER_LABELS, LAYERS, type Layer, type Step, statesByLayer, type Tool } from "@toolscope/resolver";
import type { CSSProperties, ReactNode } from "react";
import { Icon, type IconName } from "../ui/icon.tsx";

export const MARKS: Record<Step["effect"], [icon: IconName, meaning: string]> = {
  on: ["plus", "turned on"],
  off: ["minus", "turned off"],
  "on-demand": ["ring", "reachable, not declared"],
  none: ["alert", "has no effect"],
};

export function Mark({ effect }: { effect: Step["effect"] }): ReactNode {
  return (
    <span className="mark" data-effect={effect}>
      <Icon name={MARKS[effect][0]} />
    </span>
  );
}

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

/** A cell for each layer, with the line that shows where the tool is on. */
export function Track({ tool, selected, onSelect }: Props): ReactNode {
  const states = statesByLayer(tool);
  return LAYERS.map((layer, index) => {
    const step = markedStep(tool, layer);
    return (
      // biome-ignore lint/a11y/useSemanticElements lint/a11y/useFocusableInteractive: see ToolTable
      <div
        key={layer}
        role="gridcell"
        className="layer"
        style={{ "--column": index } as CSSProperties}
        data-in={states[index - 1] ?? "off"}
        data-out={states[index]}
      >
        {step && (
          <button
            type="button"
            tabIndex={-1}
            aria-label={`${LAYER_LABELS[layer]}: ${tool.name} ${MARKS[step.effect][1]}`}
            aria-current={layer === selected}
            title={step.text.replaceAll("`", "")}
            onClick={() => onSelect(tool.name, layer)}
          >
            <Mark key={step.effect} effect={step.effect} />
          </button>
        )}
      </div>
    );
  });
}
