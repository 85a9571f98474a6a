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

interface Props {
  source: string;
  label: string;
  /** Set for a package. */
  isLoaded?: boolean;
  tabIndex: number;
}

export const SourceMenu = memo(function SourceMenu({ source, label, isLoaded, tabIndex }: Props): ReactNode {
  const planner = usePlanner();
  const menu = (close: () => void): ReactNode => {
    const item = (title: string, act: () => void, note?: string): ReactNode => (
      <MenuItem
        key={title}
        title={title}
        note={note}
        onClick={() => {
          close();
          act();
        }}
      />
    );
    const load = (): void => planner.load({ kind: "package", name: source, on: !isLoaded });
    if (isLoaded === false) return item("Load it again", load);
    return [
      ...Object.entries(GROUP_ACTIONS).map(([state, title]) =>
        item(title, () => planner.setSource(source, state as WishedState)),
      ),
      isLoaded && item("Don't load it", load, "Its commands, skills and providers go too"),
    ];
  };
  return (
    <Popover label="" name={`Set all of ${label}`} className="result-menu" tabIndex={tabIndex}>
      {menu}
    </Popover>
  );
});
