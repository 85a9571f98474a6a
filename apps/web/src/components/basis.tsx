import type { Stage } from "@toolscope/protocol";
import { type Basis, isEmptyDraft } from "@toolscope/resolver";
import { basisLabel, doubtsOf, toneOf } from "@toolscope/resolver/present";
import type { ReactNode } from "react";
import type { Evaluated } from "../state/use-evaluation.ts";
import { Note } from "../ui/controls.tsx";
import { Icon, type IconName } from "../ui/icon.tsx";

const STAGES: Record<Stage, string> = {
  starting: "Starting Pi…",
  servers: "Pi is starting its servers…",
  listing: "Pi is listing its tools…",
};

const ICONS: Partial<Record<Basis, IconName>> = { confirmed: "check", partial: "alert", failed: "close" };

/** Says how an evaluation is known. */
export function BasisPill({
  evaluated: { evaluation, stage },
  name,
}: {
  evaluated: Evaluated;
  name: string;
}): ReactNode {
  const { basis, answer, scenario } = evaluation;
  const unsaved = answer !== undefined && basis !== "failed" && !isEmptyDraft(scenario.draft);
  const label = basisLabel(evaluation) + (unsaved ? " · unsaved" : "");
  const icon = stage ? "spin" : ICONS[basis];
  return (
    <output
      className="pill status"
      data-tone={stage ? "busy" : toneOf(evaluation)}
      aria-label={name}
      title={doubtsOf(evaluation).join("\n").replaceAll("`", "")}
    >
      {icon && <Icon name={icon} />}
      <span>{stage ? `${answer ? "" : "Preview · "}${STAGES[stage]}` : label}</span>
    </output>
  );
}

const MOST_DOUBTS = 4;

export function fewOf(doubts: string[]): string {
  const more = doubts.length - MOST_DOUBTS;
  return [...doubts.slice(0, MOST_DOUBTS), ...(more > 0 ? [`And ${more} more.`] : [])].join(" ");
}

export function RunButton({ evaluated: { ask, stage } }: { evaluated: Evaluated }): ReactNode {
  return (
    ask && (
      <button type="button" className="button" disabled={stage !== undefined} onClick={ask}>
        Run in Pi
      </button>
    )
  );
}

/** What stands in the way of a conclusion, with the button that may clear it. Nothing where Pi confirmed it. */
export function Doubts({ evaluated, lead }: { evaluated: Evaluated; lead: string }): ReactNode {
  const { evaluation, stage } = evaluated;
  if (evaluation.basis === "confirmed") return null;
  return (
    <Note
      tone={stage ? "busy" : "warning"}
      text={`${lead} ${stage ? "Pi is being asked." : fewOf(doubtsOf(evaluation))}`}
    >
      {evaluated.ask && <RunButton evaluated={evaluated} />}
    </Note>
  );
}
