import { count } from "@toolscope/resolver";
import type { ReactNode } from "react";
import { usePlanner } from "../../state/use-planner.ts";
import { MenuItem, Popover } from "../../ui/popover.tsx";
import type { GroupFacts } from "./group-facts.ts";

interface Props {
  sources: NonNullable<GroupFacts["skills"]>;
  tabIndex: number;
}

/** What can be done to all the skills of each source. */
export function SkillsMenu({ sources, tabIndex }: Props): ReactNode {
  const planner = usePlanner();
  return (
    <Popover label="" name="Set all skills of a source" className="result-menu" tabIndex={tabIndex}>
      {() =>
        sources.map(({ name, count: amount, isOff }) => (
          <MenuItem
            key={name}
            title={`Turn ${{ user: "your skills", project: "the project's skills" }[name] ?? `the skills of ${name}`} ${isOff ? "on" : "off"}`}
            note={count(amount, "skill")}
            onClick={() => planner.load({ kind: "skills", name, on: isOff })}
          />
        ))
      }
    </Popover>
  );
}
