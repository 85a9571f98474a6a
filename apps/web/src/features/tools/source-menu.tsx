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
  const load = (): void => planner.load({ kind: "package", name: source, on: !isLoaded });
  const menu = (): ReactNode =>
    isLoaded === false ? (
      <MenuItem title="Load it again" onClick={load} />
    ) : (
      <>
        {Object.entries(GROUP_ACTIONS).map(([state, title]) => (
          <MenuItem key={state} title={title} onClick={() => planner.setSource(source, state as WishedState)} />
        ))}
        {isLoaded && <MenuItem title="Don't load it" note="Its commands, skills and providers go too" onClick={load} />}
      </>
    );
  return (
    <Popover label="" name={`Set all of ${label}`} className="result-menu" tabIndex={tabIndex}>
      {menu}
    </Popover>
  );
});
