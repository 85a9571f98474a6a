import { configPaths, Refusal, readHistory } from "@toolscope/config-files";
import {
  AS_SAVED,
  count,
  isEmptyDraft,
  type Json,
  listNames,
  type Save,
  savesFor,
  scopeOfFile,
  stateOfName,
  undoneIds,
} from "@toolscope/resolver";
import {
  editKey,
  hasEditsElsewhere,
  newProblems,
  revertHere,
  saveSummary,
  shortfallOf,
  withoutHome,
} from "@toolscope/resolver/present";
import { readDisk } from "../files/disk.ts";
import { reviewOf, save, undoDraft } from "../files/save.ts";
import { projectFolder } from "../host/folders.ts";
import { basisLines } from "./basis-lines.ts";
import { inquire } from "./evaluate-once.ts";
import type { Invocation } from "./options.ts";
import { changeLines, noteLines, refuseIfReadOnly, reviewLines } from "./review-lines.ts";
import { oneLine, paint, print, printJson, problemLines, warn } from "./terminal.ts";

const LISTED = 20;

function saveLines(save: Save, undone: Set<string>, { context: { agentDir, home } }: Invocation): string[] {
  const paths = configPaths(agentDir, save.project);
  const when = new Date(save.at).toLocaleString("sv", { dateStyle: "short", timeStyle: "short" });
  const shown = (value: Json | undefined): string => JSON.stringify(value) ?? "unset";
  return [
    `${paint("bold", save.id)}  ${when}  ${oneLine(saveSummary(save, undone))}`,
    ...save.edits.map(
      (edit) =>
        `  ${paint("dim", withoutHome(paths[edit.file], home))} ${oneLine(`${editKey(edit)}: ${shown(edit.base)} → ${shown(edit.value)}`)}`,
    ),
    ...changeLines(save.tools),
    "",
  ];
}

export async function history(invocation: Invocation, { json }: { json?: boolean }): Promise<boolean> {
  const all = readHistory(invocation.context.agentDir);
  const saves = savesFor(invocation.project, all);
  const undone = undoneIds(all);
  const older =
    saves.length > LISTED
      ? [paint("dim", `And ${count(saves.length - LISTED, "older save")}, which --json lists.`)]
      : [];
  if (json) printJson({ saves: saves.map((save) => ({ ...save, undone: undone.has(save.id) })) });
  else if (saves.length === 0) print("Nothing has been saved for this project or for you.");
  else
    print(
      ...saves.slice(0, LISTED).flatMap((save) => saveLines(save, undone, invocation)),
      ...older,
      paint("dim", "`pi-toolscope undo ID` takes one back."),
    );
  return true;
}

/** With no id, the newest save that still stands. An undo is not among those, so that repeating it goes further back. */
function saveToUndo({ context, project }: Invocation, id: string | undefined): Save {
  const saves = readHistory(context.agentDir);
  const undone = undoneIds(saves);
  if (id !== undefined) {
    const named = saves.find((one) => one.id === id);
    if (!named) throw new Refusal(`No save has the id ${id}. \`pi-toolscope history\` lists them.`);
    return named;
  }
  const { setup } = readDisk(context, project);
  const found = savesFor(project, saves).find((one) => {
    if (one.undoes || undone.has(one.id)) return false;
    const { draft, leftOut } = revertHere(setup, one, saves);
    return draft.edits.length + leftOut.length > 0;
  });
  if (!found) throw new Refusal("There is no save to undo.");
  if (hasEditsElsewhere(project, found)) {
    throw new Refusal(
      `The last save also changed the files of ${found.project}. \`pi-toolscope undo ${found.id}\` takes all of it back.`,
    );
  }
  return found;
}

/** It goes ahead even if Pi fails, since the save may be why. */
export function undo(given: Invocation, id: string | undefined, { dryRun }: { dryRun?: boolean }): Promise<boolean> {
  const entry = saveToUndo(given, id);
  const isProjects = entry.edits.some(({ file }) => scopeOfFile(file) === "project");
  const { home } = given.context;
  return inquire(
    { ...given, project: isProjects ? projectFolder(entry.project) : given.project },
    async ({ evaluator, ask, askAll }) => {
      const draft = undoDraft(evaluator.files.disk, entry);
      if (isEmptyDraft(draft)) {
        const { resolution } = await ask();
        const kept = entry.tools.filter(({ name, to }) => stateOfName(resolution, name) === to);
        if (kept.length > 0) {
          throw new Refusal(
            `Later edits have replaced ${entry.id}, and keep ${listNames(kept.map(({ name }) => name))} as it left them. Take those back first.`,
          );
        }
        print(`There is nothing left of ${entry.id} to take back.`);
        return true;
      }
      const review = reviewOf(evaluator.files.disk, draft);
      refuseIfReadOnly(review, draft);
      const [before, after] = await askAll([AS_SAVED, { ...AS_SAVED, draft }]);
      const tools = evaluator.changesOf(draft);
      const verdict =
        before && after
          ? [
              ...noteLines(before.resolution, after.resolution),
              ...basisLines(after, home),
              ...problemLines(newProblems(before.resolution, after.resolution), home),
            ]
          : [];
      const shortfall = before && shortfallOf(before.input, draft);
      print(...reviewLines(review, home), ...changeLines(tools), ...verdict);
      if (shortfall) warn(shortfall);
      if (!dryRun) await save(evaluator.files.disk, draft, { by: "cli", tools });
      print(dryRun ? "This was a dry run. Nothing was changed." : `Took back ${entry.id}.`);
      if (entry.installedCompanion)
        print("The companion stays, since other rules may need it. `pi-toolscope companion remove` removes it.");
      return true;
    },
  );
}
