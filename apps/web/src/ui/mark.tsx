import type { Step } from "@toolscope/resolver";
import type { ReactNode } from "react";

export const MARKS: Record<Step["effect"], [glyph: string, meaning: string]> = {
  on: ["+", "turned on"],
  off: ["−", "turned off"],
  "on-demand": ["•", "reachable, not declared"],
  none: ["!", "has no effect"],
};

export function Mark({ effect }: { effect: Step["effect"] }): ReactNode {
  return (
    <span className="mark" data-effect={effect} aria-hidden="true">
      {MARKS[effect][0]}
    </span>
  );
}
