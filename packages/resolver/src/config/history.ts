// What is kept of each save, and how one is taken back.

import { getIn, isRecord, type Json, sameJson } from "../model/json.ts";
import type { FileId, Setup } from "../model/setup.ts";
import { type ConfigFile, lineKey } from "../model/setup.ts";
import { conflictsOf, type Draft, type Edit, keyOf, NO_DRAFT, scopeOfFile } from "./draft.ts";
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
  /** The draft's steps, for each key whose edit does not tell them. */
  steps?: Edit[];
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

/** Of a save's edits or steps, those to the files that this project has. */
export function editsIn(project: string, save: Save, edits = save.edits): Edit[] {
  return edits.filter(({ file }) => scopeOfFile(file) === "user" || save.project === project);
}

/** What planning knows of the earlier saves: the steps and then the edits of each, newest first. */
export function editsFor(project: string, saves: Save[]): Edit[] {
  return saves.flatMap((save) =>
    editsIn(project, save, [...(save.steps ?? []).map((step) => ({ ...step, isStep: true })), ...save.edits]),
  );
}

/** For a draft that is stored, and may be opened again after other saves. */
export function withDatedSteps(draft: Draft, now: string): Draft {
  return { ...draft, steps: draft.steps?.map((step) => ({ ...step, at: step.at ?? now })) };
}

/** Without the steps of a key that has been saved since. */
export function withCurrentSteps(draft: Draft, project: string, saves: Save[]): Draft {
  const isOutdated = (step: Edit): boolean =>
    saves.some(
      (save) => save.at > (step.at ?? save.at) && editsIn(project, save).some((edit) => keyOf(edit) === keyOf(step)),
    );
  return { ...draft, steps: draft.steps?.filter((step) => !isOutdated(step)) };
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

/** What an edit adds to its key and takes from it, in comparable parts. */
function partsOf({ file, path, base, value }: Edit): Set<string> {
  const itemsOf = (json: Json | undefined): Set<string> =>
    new Set((isRecord(json) ? Object.entries(json) : [json ?? []].flat()).map((item) => JSON.stringify(item)));
  const [was, is] = [itemsOf(base), itemsOf(value)];
  const signed = (sign: string, items: Set<string>): string[] =>
    [...items].map((item) => lineKey([file, ...path, sign, item]));
  return new Set([...signed("+", is.difference(was)), ...signed("-", was.difference(is))]);
}

/** Pi's keys of a server that no file has would only make an entry that Pi skips. */
function isForDeletedServer({ files }: Setup, { path: [top, name = "", key = ""] }: Edit): boolean {
  const isIn = ({ data, fault }: ConfigFile): boolean => Boolean(fault ?? getIn(data, ["mcpServers", name]));
  const isPis = top === "mcpServers" && ["enabled", "exposure", "toolExposure"].includes(key);
  return isPis && !isIn(files["user-mcp"]) && !isIn(files["project-mcp"]);
}

/**
 * The opposite edits, on the files as they are now. The companion stays, since other rules may need it.
 * `saves` is the history, newest first.
 */
export function revertOf(setup: Setup, { id, edits, created }: Save, saves: Save[]): Revert {
  const undone = undoneIds(saves);
  const later = saves.slice(
    0,
    Math.max(
      0,
      saves.findIndex((save) => save.id === id),
    ),
  );
  const standing = later.flatMap((save) => (save.undoes || undone.has(save.id) ? [] : editsIn(setup.project, save)));
  const repeated = new Set(standing.flatMap((edit) => [...partsOf(edit)]));
  const isRepeated = ({ file, path }: Edit): boolean =>
    edits.some((edit) => edit.file === file && sameJson(edit.path, path) && !partsOf(edit).isDisjointFrom(repeated));

  const opposite = edits
    .filter((edit) => !isForDeletedServer(setup, edit))
    .map(({ file, path, base, value }) => ({ file, path, base: value, value: base }));
  const draft = replay(setup, { ...NO_DRAFT, edits: opposite, undoes: { id, created } });
  const clashing = conflictsOf(setup, draft);
  const conflicts = draft.edits.filter((edit) => clashing.includes(edit) || isRepeated(edit));
  return { draft: { ...draft, edits: draft.edits.filter((edit) => !conflicts.includes(edit)) }, conflicts };
}
