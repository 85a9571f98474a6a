import type { WishedState } from "@toolscope/resolver";
import { memo, type ReactNode } from "react";
import { usePlanner } from "../../state/use-planner.ts";
import { MenuItem, Popover } from "../../ui/popover.tsx";

const GROUP_ACTIONS = {
  on: "Turn all on",
  declared: "Declare all",
  "on-demand": "Set all on demand",
  off: "Turn all off",
};

export const SourceMenu = memo(function SourceMenu({
  source,
  label,
  tabIndex,
}: {
  source: string;
  label: string;
  tabIndex: number;
}): ReactNode {
  const planner = usePlanner();
  return (
    <Popover label="Set all" name={`Set all of ${label}`} className="button quiet small" tabIndex={tabIndex}>
      {(close) =>
        Object.entries(GROUP_ACTIONS).map(([state, title]) => (
          <MenuItem
            key={state}
            title={title}
            onClick={() => {
              close();
              planner.setSource(source, state as WishedState);
            }}
          />
        ))
      }
    </Popover>
  );
});
