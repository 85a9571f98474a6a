// The words for a comparison, which the page and the terminal share.

import { argsOf } from "../evaluation/scenario.ts";
import { listNames } from "../model/words.ts";
import type { ToolDrift } from "./drift.ts";
import { type Comparison, isAllClear } from "./verdict.ts";

const MOST_NAMES = 6;

function phraseOf({ has, gets }: ToolDrift): string {
  if (has === "off") return gets === "declared" ? "lacks *" : "cannot reach * on demand";
  if (gets === "off") return has === "declared" ? "has *" : "can still reach * on demand";
  return has === "declared" ? "declares * up front" : "has * only on demand";
}

function adviceOf({ drift, against }: Comparison, isOpen: boolean): string {
  const { remedy, followUp, flags = [], model, canApply } = drift;
  const steps = followUp ? `\`${remedy}\` and then \`${followUp}\`` : `\`${remedy}\``;
  const restart =
    model !== undefined
      ? `A Pi that is started with \`${argsOf(against.scenario).join(" ")}\` ends that, where \`/new\` may go back to another model.`
      : `Its Pi was started with ${listNames(flags)}, which \`/reload\` and \`/new\` keep. A Pi started without that has the saved tools.`;
  const advice = remedy === "restart" ? restart : `${isOpen ? "" : "If it is still open, "}${steps} ends that.`;
  return isOpen && !canApply ? `${advice} The saved settings cannot be applied to it as it runs.` : advice;
}

/** `modeName` is the new session's mode, as it reads in the middle of a sentence. */
export function driftText(comparison: Comparison, modeName: string, isOpen: boolean): string {
  const { drift, against } = comparison;
  const { profile } = against.resolution.run.flags;
  const { model } = against.scenario;
  const launch = [
    `in ${modeName} mode`,
    model && `on \`${model}\``,
    profile !== undefined && `with the profile \`${profile}\``,
  ]
    .filter(Boolean)
    .join(" ");
  if (isAllClear(comparison)) return `It has the tools that a new session would get ${launch}.`;
  const parts = [...Map.groupBy(drift.differences, phraseOf)].map(([phrase, tools]) =>
    phrase.split("*").join(
      listNames(
        tools.map(({ name }) => name),
        MOST_NAMES,
      ),
    ),
  );
  const finding = drift.remedy
    ? `Unlike a new session ${launch}, this one ${parts.join(", and ")}. ${adviceOf(comparison, isOpen)}`
    : `No difference from a new session ${launch} is known.`;
  return [finding, ...drift.unknown].join(" ");
}
