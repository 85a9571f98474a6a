import type { Fix } from "@toolscope/resolver";
import type { ReactNode } from "react";
import { usePlanner } from "../state/use-planner.ts";

/** A fix goes into the draft, so it is previewed like any other edit. */
export function FixButton({ fix }: { fix: Fix }): ReactNode {
  const planner = usePlanner();
  return (
    <button type="button" className="button" onClick={() => planner.fix(fix)}>
      {fix.label}
    </button>
  );
}
