// The words for an evaluation's basis, which the page, the terminal and the export share.

import { isEmptyDraft } from "../config/draft.ts";
import type { Evaluation } from "../evaluation/evaluate.ts";
import { argsOf } from "../evaluation/scenario.ts";
import type { Unknown } from "../evaluation/unknown.ts";
import { baseName, count } from "../model/words.ts";
export type Tone = "success" | "warning" | "error";

/** Only what Pi confirmed is green. */
export function toneOf({ basis }: Evaluation): Tone {
  return basis === "confirmed" ? "success" : basis === "failed" ? "error" : "warning";
}

function partialLabel({ answer, unknown }: Evaluation): string {
  if (answer?.kind === "startup") return "Pi's active set at start-up";
  if (answer?.approximate) return "Pi ran in an empty folder";
  return unknown.length === 1 ? `${baseName(unknown[0]?.source ?? "")} not seen` : `${unknown.length} things not seen`;
}

function previewLabel({ scenario, resolution }: Evaluation): string {
  if (scenario.unreadable) return "Preview without this line";
  if (resolution.run.flags.error) return "Pi refuses these flags";
  if (!isEmptyDraft(scenario.draft)) return "Preview of unsaved changes";
  return scenario.mode || argsOf(scenario).length + Object.keys(scenario.env).length > 0
    ? "Preview with these flags"
    : "Preview";
}

/** Even what Pi has not answered says so when it is about less than the line. */
const leftOutMark = ({ scenario }: Evaluation): string => (scenario.leftOut?.length ? " · partial" : "");

/** A few words, for a pill. */
export function basisLabel(evaluation: Evaluation): string {
  switch (evaluation.basis) {
    case "confirmed":
      return "Confirmed by Pi";
    case "partial":
      return `Partial · ${partialLabel(evaluation)}`;
    case "preview":
      return previewLabel(evaluation) + leftOutMark(evaluation);
    case "prediction":
      return `Prediction for Pi ${evaluation.input.version}${leftOutMark(evaluation)}`;
    case "failed":
      return "Pi gave no answer · preview";
  }
}

export const unknownText = ({ source, reason }: Unknown): string => `\`${source}\` – ${reason}`;

/** Why the evaluation is not confirmed, a sentence for each cause. */
export function doubtsOf({ basis, answer, unknown, notRunnable }: Evaluation): string[] {
  if (basis === "failed") return ["Pi gave no answer."];
  const doubts = [
    !answer && (notRunnable ?? "Pi has not run with this set-up."),
    answer?.kind === "startup" && "Pi could not be sent a prompt safely, so this is its active set at start-up.",
    answer?.approximate && "Pi ran in an empty folder, since it does not trust this one.",
  ];
  return [
    ...doubts.filter((doubt) => typeof doubt === "string"),
    ...unknown.filter(({ source }) => source !== "pi").map(unknownText),
  ];
}

/** For an evaluation of a draft, in which Pi did what was asked. */
export function agreementText({ basis, input, resolution: { declared, totalTokens } }: Evaluation): string {
  const result = `${count(declared.length, "tool")} declared, about ${count(totalTokens, "token")} in all.`;
  return basis === "confirmed"
    ? `Pi ${input.version} confirms it: ${result}`
    : `Pi ${input.version} agrees, as far as it was seen: ${result}`;
}
