import { Refusal } from "@toolscope/config-files";
import type { Review } from "@toolscope/protocol";
import type { Resolution } from "@toolscope/resolver";
import { type Draft, type Elsewhere, type Gap, handSnippet, listNames, type Save } from "@toolscope/resolver";
import { changedNames, contextNotes, gapText, withoutHome } from "@toolscope/resolver/present";
import { oneLine, paint } from "./terminal.ts";
export function reviewLines({ files, companion, projectCompanion }: Review, home: string): string[] {
  const styleOf = (line: string) => (line.startsWith("+") ? "green" : line.startsWith("-") ? "red" : "dim");
  return [
    ...files.flatMap(({ path, created, hunks }) => [
      paint("bold", withoutHome(path, home) + (created ? " (new file)" : "")),
      ...hunks.flatMap(({ line, lines }) => [
        paint("cyan", `@@ line ${line}`),
        ...lines.map((text) => paint(styleOf(text), text)),
      ]),
      "",
    ]),
    ...[companion, projectCompanion].flatMap((folder) =>
      folder ? [paint("bold", `Install the companion in ${withoutHome(folder, home)}`), ""] : [],
    ),
  ];
}

export function changeLines(changes: Save["tools"]): string[] {
  return changedNames(changes).map(([label, names]) => `  ${label} now: ${oneLine(listNames(names, 12))}`);
}

/** A save is whole or not at all, so each of its files gets its steps. */
export function refuseIfReadOnly({ files }: Review, draft: Draft): void {
  const locked = files.filter(({ readOnly }) => readOnly).map(({ path }) => path);
  if (locked.length === 0) return;
  const steps = files.map(({ id, path }) => `In ${path}:\n${handSnippet(draft, id).replace(/^/gm, "  ")}`);
  throw new Refusal(
    [`${locked.join(" and ")} is read-only, so nothing was changed. Do this by hand.`, ...steps].join("\n"),
  );
}

const MENDS: Partial<Record<Elsewhere, string>> = {
  subfolder: " A `toolscope.off` rule in the project's settings mends that.",
  clone: " `pi-toolscope companion install --scope project` mends that.",
};

export function gapLines(gaps: Gap[]): string[] {
  return gaps.map((gap) => {
    return paint("dim", oneLine(gapText(gap)) + (MENDS[gap.place] ?? ""));
  });
}

export const noteLines = (before: Resolution, after: Resolution): string[] =>
  contextNotes(before, after).map((note) => `  ${paint("yellow", oneLine(note))}`);
