import { type Draft, withoutRulesForChildren } from "@toolscope/resolver";
import type { ReactNode } from "react";
import { changeDraft } from "../../state/drafts.ts";
import { useModel } from "../../state/model.tsx";
import { inputToPlan } from "../../state/use-planner.ts";
import { Note } from "../../ui/controls.tsx";

/** Lets the user decline the companion, where only child agents call for it. */
export function CompanionForChildren({ draft }: { draft: Draft }): ReactNode {
  const model = useModel();
  const declined = withoutRulesForChildren(inputToPlan(model), draft);
  return (
    declined && (
      <Note text="The companion and its rule are needed only for child agents, which ignore `defaultTools`. Without them, children keep what you turn off here.">
        <button type="button" className="button" onClick={() => changeDraft(model.snapshot.setup, declined)}>
          Leave out the companion
        </button>
      </Note>
    )
  );
}
