// The part of `show` that says what has changed since the user last looked.

import type { ChangeReport } from "@toolscope/protocol";
import { count, type Evaluation, listNames, splitList } from "@toolscope/resolver";
import { BaselineFile } from "../project/baseline-file.ts";
import { changeLines } from "./change-lines.ts";
import { type Invocation, UsageError } from "./options.ts";
import { paint, warn } from "./terminal.ts";

export interface ShownChanges extends ChangeReport {
  /** The ids that this run has marked as seen. */
  marked: string[];
}

/** `markSeen` is `true` for all that this run shows, or a list of names. */
export function changesToShow(
  { context, project }: Invocation,
  evaluation: Evaluation,
  markSeen: string | boolean = false,
): ShownChanges {
  const baseline = BaselineFile.of(context, project);
  if (markSeen && !baseline) throw new UsageError("Changes are followed for a plain `pi`. Leave out Pi's flags.");
  baseline?.see(evaluation);
  const report = baseline?.report() ?? { changes: [] };
  if (report.error) warn(report.error);
  const ids = report.changes.map(({ id }) => id);
  const marked = typeof markSeen === "string" ? splitList(markSeen) : markSeen ? ids : [];
  const strangers = marked.filter((id) => !ids.includes(id));
  if (strangers.length > 0) throw new UsageError(`There is no change to ${listNames(strangers)}.`);
  if (marked.length > 0) baseline?.markSeen(report.changes.filter(({ id }) => marked.includes(id)));
  return { ...report, marked };
}

export function changesSection({ changes, since = "", marked }: ShownChanges): string[] {
  if (changes.length === 0) return [];
  const date = new Date(since).toLocaleDateString("en-GB", { dateStyle: "long" });
  const next =
    marked.length > 0
      ? `Marked ${count(marked.length, "change")} as seen.`
      : "`pi-toolscope show --mark-seen` marks them as seen.";
  return [
    "",
    `${paint("cyan", "info")} ${paint("bold", `${count(changes.length, "change")} since ${date}`)}`,
    ...changes.flatMap((change) => changeLines(change)),
    `  ${paint("dim", next)}`,
  ];
}
