// What is kept of each save, and how one is taken back.

import type { FileId, Setup } from "../model/setup.ts";
import { conflictsOf, type Draft, type Edit, NO_DRAFT, scopeOfFile } from "./draft.ts";
import { replay } from "./merge.ts";
export const HISTORY_FORMAT = 1;

/** It holds tool keys alone, and never a file's text. */
export interface Save {
  format: number;
  id: string;
  /** An ISO time. */
  at: string;
  by: "page" | "cli" | "pi";
  /** The folder that it was made in. */
  project: string;
  /** Each has the earlier value as its `base`. */
  edits: Edit[];
  repairs: FileId[];
  created: FileId[];
  installedCompanion: boolean;
  tools: { name: string; from: string; to: string }[];
  /** The id of the save that this took back. */
  undoes?: string;
}

/** The saves that bear on a project: its own, and those to the user's files. */
export function savesFor(project: string, saves: Save[]): Save[] {
  return saves.filter(
    (save) => save.project === project || save.edits.some(({ file }) => scopeOfFile(file) === "user"),
  );
}

/** The earlier edits to the files that this project has, newest first. */
export function editsFor(project: string, saves: Save[]): Edit[] {
  return saves.flatMap((save) =>
    save.edits.filter(({ file }) => scopeOfFile(file) === "user" || save.project === project),
  );
}

/** The ids of the saves that are taken back, by an undo that is not itself taken back. Saves come newest first. */
export function undoneIds(saves: Save[]): Set<string> {
  const undone = new Set<string>();
  for (const { id, undoes } of saves) if (undoes && !undone.has(id)) undone.add(undoes);
  return undone;
}

export interface Revert {
  draft: Draft;
  /** The edits whose keys have since been changed in a way that taking them back would destroy. */
  conflicts: Edit[];
}

/** The opposite edits, on the files as they are now. The companion stays, since other rules may need it. */
export function revertOf(setup: Setup, { id, edits, created }: Save): Revert {
  const opposite = edits.map(({ file, path, base, value }) => ({ file, path, base: value, value: base }));
  const draft = replay(setup, { ...NO_DRAFT, edits: opposite, undoes: { id, created } });
  const conflicts = conflictsOf(setup, draft);
  return { draft: { ...draft, edits: draft.edits.filter((edit) => !conflicts.includes(edit)) }, conflicts };
}
