import { TOOL_STATES, type ToolState } from "@toolscope/resolver";
import { STATE_LABELS } from "@toolscope/resolver/present";
import { type ReactNode, type ToggleEvent, useRef } from "react";
import { usePlanner } from "../../state/use-planner.ts";
import { MenuItem, placeBeside } from "../../ui/popover.tsx";

const ID = "state-menu";
const NOTES = {
  declared: "In every request",
  "on-demand": "The model loads it when it needs it",
  off: "The model cannot reach it",
};

let opener: HTMLButtonElement | undefined;

export function StateButton({ name, state }: { name: string; state: ToolState }): ReactNode {
  return (
    <button
      type="button"
      tabIndex={-1}
      popoverTarget={ID}
      value={name}
      aria-label={`${STATE_LABELS[state]}: change the state of ${name}`}
      onClick={({ currentTarget }) => {
        opener = currentTarget;
      }}
    >
      {STATE_LABELS[state]}
    </button>
  );
}

/** One menu serves every row's button, which keeps the rows light. */
export function StateMenu(): ReactNode {
  const planner = usePlanner();
  const menu = useRef<HTMLDivElement>(null);
  const choose = (state: ToolState): void => {
    menu.current?.hidePopover();
    planner.setTool(opener?.value ?? "", state);
  };
  return (
    <div
      ref={menu}
      id={ID}
      popover="auto"
      className="popover narrow"
      onBeforeToggle={(event: ToggleEvent<HTMLDivElement>) => placeBeside(opener, event)}
    >
      {TOOL_STATES.map((state) => (
        <MenuItem key={state} title={STATE_LABELS[state]} note={NOTES[state]} onClick={() => choose(state)} />
      ))}
    </div>
  );
}
