import { type Draft, type Elsewhere, gapsOf } from "@toolscope/resolver";
import { gapText } from "@toolscope/resolver/present";
import { type ReactNode, useMemo } from "react";
import { changeDraft } from "../../state/drafts.ts";
import { useModel } from "../../state/model.tsx";
import { inputToPlan } from "../../state/use-planner.ts";
import { Prose } from "../../ui/prose.tsx";

const MENDS: Partial<Record<Elsewhere, string>> = {
  subfolder: "Add a rule that holds there",
  clone: "Put the companion in the project",
};

/** Where the project's edits will not hold. */
export function Gaps({ draft }: { draft: Draft }): ReactNode {
  const model = useModel();
  const gaps = useMemo(() => gapsOf(inputToPlan(model), draft), [model, draft]);
  if (gaps.length === 0) return null;
  return (
    <ul className="gaps" aria-label="Where this does not hold">
      {gaps.map(({ mended, ...gap }) => (
        <li key={gap.place}>
          <p>
            <Prose text={gapText(gap)} />
          </p>
          {mended && (
            <button type="button" className="button" onClick={() => changeDraft(model.snapshot.setup, mended)}>
              {MENDS[gap.place]}
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}
