import { count, figure, type Plan, PRESETS, type PresetId, planPreset } from "@toolscope/resolver";
import { offeredText } from "@toolscope/resolver/present";
import { type ReactNode, useDeferredValue, useMemo } from "react";
import { evaluateOnce } from "../../state/evaluations.ts";
import { type Model, useModel } from "../../state/model.tsx";
import { inputToPlan, usePlanner } from "../../state/use-planner.ts";
import { MenuItem } from "../../ui/popover.tsx";

/** The preset's plan, and what the headline would then say. */
function outcomeOf(model: Model, id: PresetId): { plan: Plan; text?: string } {
  const { snapshot, draft, scope, evaluation } = model;
  const plan = planPreset(inputToPlan(model), draft, scope, id);
  const { resolution } = evaluateOnce(snapshot, { ...evaluation.scenario, draft: plan.draft });
  const isKnown = resolution.run.catalog.known && !resolution.refusal && evaluation.basis !== "failed";
  return { plan, text: isKnown ? `${offeredText(resolution)}, ${count(resolution.totalTokens, "token")}` : undefined };
}

/** It is planned once the menu is painted, so that it can say what it leaves, and a click has only to show that. */
export function PresetItem({ id }: { id: PresetId }): ReactNode {
  const model = useModel();
  const planner = usePlanner();
  const plannedFor = useDeferredValue<Model | null>(model, null);
  const outcome = useMemo(() => plannedFor && outcomeOf(plannedFor, id), [plannedFor, id]);
  const { label, description } = PRESETS[id];
  const left = outcome?.plan.left.length ?? 0;
  return (
    <MenuItem
      title={label}
      note={left > 0 ? `${description}, except ${figure(left)}` : description}
      aside={outcome?.text ?? ""}
      onClick={() => (outcome && plannedFor === model ? planner.adopt(outcome.plan) : planner.preset(id))}
    />
  );
}
