import {
  companionDir,
  type Rewrite,
  rewritesFor,
  rewritesToUndo,
  saveDraft,
  writeConfigFiles,
} from "@toolscope/config-files";
import type { FileDiff, Review } from "@toolscope/protocol";
import { type Draft, maskText } from "@toolscope/resolver";
import { structuredPatch } from "diff";
import { installCompanion, removeCompanion } from "./companion.ts";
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
    companion: installs ? companionDir(disk.setup.agentDir) : undefined,
  };
}

/** Saves the draft whole or not at all. Returns the function that takes it back. */
export async function save({ setup, paths }: Disk, draft: Draft): Promise<() => Promise<void>> {
  const isNew = draft.installCompanion && setup.companion === "absent";
  if (draft.installCompanion && setup.companion !== "installed") installCompanion(setup.agentDir);
  const done = await saveDraft(paths, draft).catch((error: unknown) => {
    if (isNew) removeCompanion(setup.agentDir);
    throw error;
  });
  return async () => {
    await writeConfigFiles(
      done.map(({ path }) => path),
      () => rewritesToUndo(paths, draft, done),
    );
    if (isNew) removeCompanion(setup.agentDir);
  };
}
