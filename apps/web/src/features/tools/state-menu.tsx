import { TOOL_STATES, type ToolState } from "@toolscope/resolver";
import { STATE_LABELS } from "@toolscope/resolver/present";
import { createRef, type ReactNode } from "react";
import { useModel } from "../../state/model.tsx";
import { usePlanner } from "../../state/use-planner.ts";
import { MenuItem, PopoverPanel } from "../../ui/popover.tsx";

const ID = "state-menu";
const NOTES = {
  declared: "In every request",
  "on-demand": "The model loads it when it needs it",
  off: "The model cannot reach it",
};

/** The button that was pressed last. Its value is the name of its tool. */
const opener = createRef<HTMLButtonElement>();

export function StateButton({
  name,
  state,
  isHeldBack,
}: {
  name: string;
  state: ToolState;
  isHeldBack: boolean;
}): ReactNode {
  const label = isHeldBack ? "Held back" : STATE_LABELS[state];
  return (
    <button
      type="button"
      tabIndex={-1}
      popoverTarget={ID}
      value={name}
      title={isHeldBack ? "Its own extension keeps it inactive, and can load it for the model." : undefined}
      aria-label={`${label}: change the state of ${name}`}
      onClick={({ currentTarget }) => {
        opener.current = currentTarget;
      }}
    >
      {label}
    </button>
  );
}

function States({ name }: { name: string }): ReactNode {
  const planner = usePlanner();
  const current = useModel().now.tools.get(name)?.state;
  return TOOL_STATES.map((state) => (
    <MenuItem
      key={state}
      title={STATE_LABELS[state]}
      note={NOTES[state]}
      isCurrent={state === current}
      onClick={() => planner.setTool(opener.current?.value ?? "", state)}
    />
  ));
}

/** One menu serves every row's button, which keeps the rows light. */
export function StateMenu(): ReactNode {
  return (
    <PopoverPanel id={ID} className="popover narrow" anchor={opener}>
      {() => <States name={opener.current?.value ?? ""} />}
    </PopoverPanel>
  );
}
