import {
  Refusal,
  type Rewrite,
  readHistory,
  recordSave,
  rememberRules,
  rewritesFor,
  rewritesToUndo,
  type SaveNote,
  saveDraft,
  writeConfigFiles,
} from "@toolscope/config-files";
import type { FileDiff, Review } from "@toolscope/protocol";
import { type Draft, maskText, pendingPart, revertOf, type Save, SCOPES } from "@toolscope/resolver";
import { conflictText } from "@toolscope/resolver/present";
import { structuredPatch } from "diff";
import { companionFolder, companionState, installCompanion, removeCompanion } from "./companion.ts";
import type { Disk } from "./disk.ts";

function diffOf({ setup }: Disk, { id, path, before, after }: Rewrite): FileDiff {
  const masked = (bytes: Buffer | undefined): string => maskText(id, bytes?.toString() ?? "").replace(/\r\n?/g, "\n");
  const { hunks } = structuredPatch("", "", masked(before), masked(after), "", "", { context: 2 });
  return {
    id,
    path,
    created: before === undefined,
    readOnly: setup.files[id].readOnly,
    hunks: hunks.map(({ newStart, lines }) => ({
      line: newStart,
      lines: lines.filter((line) => !line.startsWith("\\")),
    })),
  };
}

export function reviewOf(disk: Disk, draft: Draft): Review {
  const installs = draft.installCompanion && disk.setup.companion !== "installed";
  return {
    files: rewritesFor(disk.paths, draft).map((rewrite) => diffOf(disk, rewrite)),
    companion: installs ? companionFolder(disk.setup, "user") : undefined,
    projectCompanion: pendingPart(disk.setup, draft).installProjectCompanion
      ? companionFolder(disk.setup, "project")
      : undefined,
  };
}

export interface Saved {
  /** Missing where nothing changed, or the history could not be written. */
  entry?: Save;
  done: Rewrite[];
}

type Note = Pick<SaveNote, "by" | "tools">;

/** Saves the draft whole or not at all, and adds it to the history. */
export async function save({ setup, paths }: Disk, draft: Draft, note: Note): Promise<Saved> {
  const { installCompanion: forUser, installProjectCompanion: forProject } = pendingPart(setup, draft);
  const scopes = SCOPES.filter((scope) => (scope === "user" ? forUser : forProject));
  const fresh = scopes.filter((scope) => companionState(setup, scope) === "absent");
  const installedCompanion = fresh.length > 0;
  let done: Rewrite[];
  try {
    for (const scope of scopes) installCompanion(setup, scope);
    done = await saveDraft(paths, draft);
  } catch (error) {
    for (const scope of fresh) if (companionState(setup, scope) !== "absent") removeCompanion(setup, scope);
    throw error;
  }
  return {
    done,
    entry: recordSave(setup.agentDir, draft, done, { ...note, project: setup.project, installedCompanion }),
  };
}

/** The draft that takes a save back. It refuses where that would destroy a later edit. */
export function undoDraft({ setup }: Disk, entry: Save): Draft {
  const { draft, conflicts } = revertOf(setup, entry, readHistory(setup.agentDir));
  if (conflicts.length > 0) throw new Refusal(`${conflictText(setup, conflicts)} Nothing was changed.`, "conflict");
  return draft;
}

/** For a save whose bytes are still at hand, which also brings back the comments that a repair removed. */
export async function undoAtOnce({ setup, paths }: Disk, draft: Draft, { done }: Saved, note: Note): Promise<void> {
  const undone = await writeConfigFiles(
    done.map(({ path }) => path),
    () => rewritesToUndo(paths, draft, done),
  );
  rememberRules(paths, undone);
  recordSave(setup.agentDir, draft, undone, { ...note, project: setup.project, installedCompanion: false });
}
