// Taking a save back from within one project.

import { applyDraft, type Draft, scopeOfFile } from "../config/draft.ts";
import { editsIn, revertOf, type Save } from "../config/history.ts";
import { sameJson } from "../model/json.ts";
import type { Setup } from "../model/setup.ts";
import { conflictText } from "./save.ts";

/** What of a save can be taken back in this project, and a sentence for each part that cannot. */
export function revertHere(setup: Setup, save: Save, saves: Save[]): { draft: Draft; leftOut: string[] } {
  const { draft, conflicts } = revertOf(setup, { ...save, edits: editsIn(setup.project, save) }, saves);
  const leftOut = [
    conflicts.length > 0 && `${conflictText(setup, conflicts)} That is left as it is.`,
    hasEditsElsewhere(setup.project, save) &&
      `That save was made in \`${save.project}\`. Only its edits to your user files are reverted here. Open that project for the rest.`,
  ];
  return { draft, leftOut: leftOut.filter((text) => text !== false) };
}

export function hasEditsElsewhere(project: string, save: Save): boolean {
  return save.project !== project && save.edits.some(({ file }) => scopeOfFile(file) === "project");
}

function takesBack(setup: Setup, draft: Draft, save: Save, saves: Save[]): boolean {
  const touchesIt = save.edits.some(({ file, path }) =>
    draft.edits.some((edit) => edit.file === file && sameJson(edit.path, path)),
  );
  const rest = revertHere(applyDraft(setup, draft), save, saves);
  return touchesIt && rest.draft.edits.length === 0 && rest.leftOut.length === 0;
}

/** A draft names a save in `undoes` only while saving it would leave nothing of that save. */
export function withCheckedUndo(setup: Setup, saves: Save[], draft: Draft): Draft {
  const { undoes, ...plain } = draft;
  const save = undoes && saves.find(({ id }) => id === undoes.id);
  return save && takesBack(setup, draft, save, saves) ? draft : plain;
}
