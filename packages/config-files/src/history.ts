// One small file for each save, so that several programs can add to the history with no lock.

import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  type Draft,
  EDIT_MARKS,
  type Edit,
  FILE_IDS,
  HISTORY_FORMAT,
  isEditable,
  isRecord,
  type Json,
  keyOf,
  latestSteps,
  nestsTooDeep,
  parseObject,
  repairText,
  type Save,
  sameJson,
  valueAt,
  withoutBom,
} from "@toolscope/resolver";
import type { Rewrite } from "./rewrite.ts";

const MOST_SAVES = 500;

export const historyDir = (agentDir: string): string => join(agentDir, "toolscope", "history");

/** Newest first, since each name starts with its time. */
function namesIn(folder: string): string[] {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names
    .filter((name) => /^\d+-\w+\.json$/.test(name))
    .sort()
    .reverse();
}

const isText = (value: Json | undefined): boolean => typeof value === "string";
const isFileId = (value: Json | undefined): boolean => FILE_IDS.some((file) => file === value);
const isListOf = (value: Json | undefined, isItem: (item: Json) => boolean): boolean =>
  Array.isArray(value) && value.every(isItem);

const isEdit = (edit: Json): boolean => isRecord(edit) && isFileId(edit.file) && isListOf(edit.path, isText);

function isSave(value: unknown): value is Save {
  if (!isRecord(value) || value.format !== HISTORY_FORMAT || nestsTooDeep(value)) return false;
  const { id, at, project, edits, steps = [], repairs, created, tools } = value;
  return (
    [id, at, project].every(isText) &&
    [repairs, created].every((files) => isListOf(files, isFileId)) &&
    isListOf(tools, (tool) => isRecord(tool) && [tool.name, tool.from, tool.to].every(isText)) &&
    [edits, steps].every((list) => isListOf(list, isEdit))
  );
}

/** Newest first. A file that is damaged, or from a later release, is passed over. `known` saves are not read again. */
export function readHistory(agentDir: string, known: Save[] = []): Save[] {
  const byId = new Map(known.map((save) => [save.id, save]));
  const read = (name: string): unknown => {
    try {
      return (
        byId.get(name.slice(name.indexOf("-") + 1, -".json".length)) ??
        JSON.parse(readFileSync(join(historyDir(agentDir), name), "utf8"))
      );
    } catch {
      return undefined;
    }
  };
  return namesIn(historyDir(agentDir)).map(read).filter(isSave);
}

export type SaveNote = Pick<Save, "by" | "project" | "tools" | "installedCompanion">;

/** With no other key, since a draft comes from outside. */
function toKeep(edit: Edit): Edit {
  const { file, path, base, value } = edit;
  return { file, path, base, value, ...Object.fromEntries(EDIT_MARKS.map((mark) => [mark, edit[mark]])) };
}

/** The writer has not seen the steps, so their keys are checked here. A key's only step is told by its edit. */
function stepsToKeep({ steps = [] }: Draft, edits: Edit[]): Edit[] | undefined {
  const byKey = Map.groupBy(steps, keyOf);
  const told = new Set(edits.map(keyOf).filter((key) => byKey.get(key)?.length === 1));
  return latestSteps(steps.filter((step) => isEditable(step.file, step.path) && !told.has(keyOf(step))).map(toKeep));
}

/** Gives nothing where no file changed, or the history cannot be written. The save stands either way. */
export function recordSave(agentDir: string, draft: Draft, done: Rewrite[], note: SaveNote): Save | undefined {
  if (done.length === 0) return undefined;
  const valueIn = (bytes: Buffer | undefined, path: string[]): Json | undefined =>
    valueAt(parseObject(repairText(withoutBom(bytes?.toString() ?? ""))), path);
  const edits = draft.edits.flatMap((drafted) => {
    const { before, after } = done.find(({ id }) => id === drafted.file) ?? {};
    const edit = toKeep({ ...drafted, base: valueIn(before, drafted.path), value: valueIn(after, drafted.path) });
    return sameJson(edit.base, edit.value) ? [] : [edit];
  });
  const folder = historyDir(agentDir);
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const earlier = namesIn(folder);
    // The order holds for two saves in one millisecond, and for a clock that was set back.
    const order = Math.max(Date.now(), Number.parseInt(earlier[0] ?? "0", 10) + 1);
    const created = done.flatMap(({ id, before }) => (before ? [] : [id]));
    const id = randomBytes(4).toString("hex");
    const save: Save = {
      format: HISTORY_FORMAT,
      id,
      at: new Date().toISOString(),
      ...note,
      edits,
      steps: stepsToKeep(draft, edits),
      repairs: draft.repairs,
      created,
      undoes: draft.undoes?.id,
    };
    const path = join(folder, `${order}-${id}.json`);
    writeFileSync(`${path}.tmp`, JSON.stringify(save), { mode: 0o600 });
    renameSync(`${path}.tmp`, path);
    for (const name of earlier.slice(MOST_SAVES - 1)) rmSync(join(folder, name), { force: true });
    return save;
  } catch {
    return undefined;
  }
}
