import { lstatSync } from "node:fs";
import {
  type Draft,
  editCommented,
  editItem,
  editText,
  type FileId,
  filesOf,
  isEditable,
  isPackagePath,
  type JsonObject,
  LIMITS,
  mapStrings,
  parseConfig,
  parseObject,
  partFor,
  repairText,
  sameJson,
  setIn,
  takesEdit,
  valueAt,
  withoutBom,
} from "@toolscope/resolver";
import { changedEntry } from "./package-entry.ts";
import type { ConfigPaths } from "./paths.ts";
import { causeOf, Refusal, readBytes } from "./read.ts";

/** A file's bytes before and after. `undefined` means that there is no file. */
export interface Rewrite {
  id: FileId;
  path: string;
  before: Buffer | undefined;
  after: Buffer | undefined;
}

const BOM = "\xEF\xBB\xBF";

/** Edits work on one character for each byte, so that bytes which are not valid UTF-8 survive. */
const bytewise = (text: string): string => Buffer.from(text).toString("latin1");

function rewrite(paths: ConfigPaths, id: FileId, before: Buffer | undefined, draft: Draft): Buffer | undefined {
  const whole = before?.toString("latin1") ?? "";
  const bom = whole.startsWith(BOM) ? BOM : "";
  let text = whole.slice(bom.length);
  const config = parseConfig(id, paths[id], before?.toString());
  const { fault } = config;
  const keepsComments =
    fault && !draft.repairs.includes(id) && draft.edits.every((edit) => edit.file !== id || takesEdit(config, edit));
  if (fault?.repaired && draft.repairs.includes(id)) text = repairText(text);
  else if (fault && !keepsComments) {
    throw new Refusal(
      `it has an error${fault.line ? ` on line ${fault.line}` : ""}: ${fault.message}. Mend that first`,
    );
  }
  text ||= "{}\n";

  const bytes = (): Buffer => Buffer.from(bom + text, "latin1");
  const parsed = (): JsonObject | undefined => {
    const whole = withoutBom(bytes().toString());
    return parseObject(keepsComments ? repairText(whole) : whole);
  };
  const saved = parsed() ?? {};
  let wanted = saved;
  for (const { file, path: keys, value, base } of draft.edits) {
    if (file !== id) continue;
    if (!isEditable(id, keys)) throw new Refusal(`Toolscope does not edit \`${keys.join(".")}\``);
    const current = valueAt(saved, keys);
    if (sameJson(current, value)) continue;
    if (!sameJson(current, base)) {
      throw new Refusal(`\`${keys.join(".")}\` was changed by someone else. Review the draft again`, "conflict");
    }
    if (isPackagePath(keys)) {
      const list = Array.isArray(wanted.packages) ? wanted.packages : [];
      const [index, entry] = changedEntry(paths, list, { file, path: keys, value });
      const changed = list.toSpliced(index, 1, ...(entry === undefined ? [] : [entry]));
      wanted = setIn(wanted, ["packages"], changed.length > 0 ? changed : undefined);
      text = editItem(text, "packages", index, mapStrings(entry, bytewise));
      continue;
    }
    wanted = setIn(wanted, keys, value);
    text = (keepsComments ? editCommented : editText)(text, keys.map(bytewise), mapStrings(value, bytewise));
  }
  if (wanted === saved && (!fault || keepsComments)) return before;
  if (
    draft.undoes?.created.includes(id) &&
    !keepsComments &&
    Object.keys(wanted).length === 0 &&
    !lstatSync(paths[id], { throwIfNoEntry: false })?.isSymbolicLink()
  )
    return undefined;
  const after = bytes();
  if (after.length > LIMITS.fileBytes) throw new Refusal(`it would pass the limit of ${LIMITS.fileBytes / 1e6} MB`);
  if (!sameJson(parsed(), wanted)) throw new Refusal("Pi would not read the edit as it was meant");
  return after;
}

/** What the draft makes of the files as they are now. It writes nothing. */
export function rewritesFor(paths: ConfigPaths, draft: Draft): Rewrite[] {
  return filesOf(draft).flatMap((id) => {
    const path = paths[id];
    try {
      if (id === "trust") throw new Refusal("only Pi changes trust");
      const before = readBytes(path);
      const after = rewrite(paths, id, before, draft);
      return after === before ? [] : [{ id, path, before, after }];
    } catch (error) {
      throw new Refusal(`Cannot change ${path}: ${causeOf(error)}.`, error instanceof Refusal ? error.kind : undefined);
    }
  });
}

/** Takes a save back: to the very bytes where the file is untouched since, or else by the draft of opposite edits. */
export function rewritesToUndo(paths: ConfigPaths, opposite: Draft, done: Rewrite[]): Rewrite[] {
  const untouched = done.filter(({ path, after }) => after && readBytes(path)?.equals(after));
  const rest = partFor(opposite, (file) => !untouched.some(({ id }) => id === file));
  return [
    ...untouched.map((rewrite) => ({ ...rewrite, before: rewrite.after, after: rewrite.before })),
    ...rewritesFor(paths, rest),
  ];
}
