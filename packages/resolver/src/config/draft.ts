import { getIn, type Json, sameJson, setIn } from "../model/json.ts";
import { LIMITS } from "../model/limits.ts";
import { type ConfigFile, type FileId, lineKey, type Scope, type Setup } from "../model/setup.ts";
import { takesEdit } from "./pi-mcp-adapter.ts";

/** Sets one key of one file. Without a value, it removes the key. */
export interface Change {
  file: FileId;
  path: string[];
  value?: Json;
  /** It hides a server's other tools, so that the server starts for one. Turning the server on takes that back. */
  hidesOthers?: boolean;
  /** Set where it switches a package's whole filter: whether that is part of unloading the package. */
  unloads?: boolean;
  /** It turns a skill off with the rest of its source. Turning the source on takes back only these. */
  withSource?: boolean;
}

export interface Edit extends Change {
  /** The saved value that the user saw when making the edit. */
  base?: Json;
  /** A preset made it, so "Pi's defaults" takes it back. */
  byPreset?: boolean;
  /** It is one of an earlier save's steps, and not what that save wrote. */
  isStep?: boolean;
  /** When a stored draft's step was taken, as an ISO time. */
  at?: string;
}

/** What an edit says of how it was made. It is sent and stored with the edit, and changes no file. */
export const EDIT_MARKS = ["byPreset", "hidesOthers", "unloads", "withSource"] as const satisfies (keyof Edit)[];

/** Everything that one save would do. */
export interface Draft {
  edits: Edit[];
  /**
   * The changes that led to the edits, newest first, each with the value that it replaced as its `base`. Turning
   * something on finds in them what it had. They change no file, and outlast an edit that is back at the saved value.
   */
  steps?: Edit[];
  /** Files to rid of comments and trailing commas, before the edits. */
  repairs: FileId[];
  installCompanion: boolean;
  /** Puts a copy of the companion in the project's `.pi`, for a clone to have. */
  installProjectCompanion?: boolean;
  /** The save that this takes back, and the files that it made, which go again if nothing is left in them. */
  undoes?: { id: string; created: FileId[] };
}

export const NO_DRAFT: Draft = { edits: [], repairs: [], installCompanion: false };

export function isEmptyDraft(draft: Draft): boolean {
  return (
    draft.edits.length === 0 && draft.repairs.length === 0 && !draft.installCompanion && !draft.installProjectCompanion
  );
}

export function filesOf(draft: Draft): FileId[] {
  return [...new Set([...draft.repairs, ...draft.edits.map((edit) => edit.file)])];
}

/** A list's entries keep their saved lines wherever they move. New ones have none yet. */
function linesAfter({ data, lines }: ConfigFile, path: string[], value: Json | undefined): ConfigFile["lines"] {
  const saved = getIn(data, path);
  if (!Array.isArray(saved)) return lines;
  const kept = Object.entries(lines).filter(([key]) => !key.startsWith(`${lineKey(path)}\n`));
  const lineOf = new Map(saved.map((entry, index) => [entry, lines[lineKey([...path, index])]]));
  for (const [index, entry] of (Array.isArray(value) ? value : []).entries()) {
    const line = lineOf.get(entry);
    if (line !== undefined) kept.push([lineKey([...path, index]), line]);
  }
  return Object.fromEntries(kept);
}

function edited(file: ConfigFile, change: Change): ConfigFile {
  const { path, value } = change;
  if (file.fault?.repaired && takesEdit(file, change)) {
    const { repaired } = file.fault;
    return { ...file, fault: { ...file.fault, repaired: { ...repaired, data: setIn(repaired.data, path, value) } } };
  }
  const data = setIn(file.data, path, value);
  if (file.fault || data === file.data) return file;
  const key = lineKey(path);
  return {
    ...file,
    data,
    exists: true,
    lines: linesAfter(file, path, value),
    misspelt: file.misspelt.filter((entry) => value !== undefined || lineKey(entry.path) !== key),
    repeated: file.repeated.filter((other) => value !== undefined || lineKey(other) !== key),
  };
}

export function withCompanions(setup: Setup, { installCompanion, installProjectCompanion }: Draft): Setup {
  return {
    ...setup,
    ...(installCompanion && { companion: "installed" }),
    ...(installProjectCompanion && { projectCompanion: "installed", hasProjectResources: true }),
  };
}

/** The set-up as it will be once the draft is saved. A broken file takes no edit until it is repaired. */
export function applyDraft(setup: Setup, draft: Draft): Setup {
  if (isEmptyDraft(draft)) return setup;
  const files = { ...setup.files };
  for (const id of draft.repairs) {
    const { fault, ...file } = files[id];
    if (fault?.repaired) files[id] = { ...file, ...fault.repaired };
  }
  for (const edit of draft.edits) files[edit.file] = edited(files[edit.file], edit);
  return withCompanions({ ...setup, files }, draft);
}

/** The value on disk. For a file that only needs a repair, it is the value that the repair uncovers. */
export function savedValue(setup: Setup, { file, path }: Change): Json | undefined {
  const { data, fault } = setup.files[file];
  return getIn(fault?.repaired?.data ?? data, path);
}

export const keyOf = ({ file, path }: Change): string => lineKey([file, ...path]);

/** The newest steps, as many as are kept. A key whose values are long loses its own older steps, and no other key's. */
export function latestSteps(steps: Edit[]): Edit[] | undefined {
  const kept: Edit[] = [];
  const cut = new Set<string>();
  let room: number = LIMITS.stepsLength;
  for (const step of steps) {
    if (kept.length === LIMITS.steps || cut.has(keyOf(step))) continue;
    const { length } = JSON.stringify(step);
    if (length > room) cut.add(keyOf(step));
    else {
      room -= length;
      kept.push(step);
    }
  }
  return kept.length > 0 ? kept : undefined;
}

/** The draft with these changes on top. An edit that is back at the saved value drops out. */
export function revise(setup: Setup, draft: Draft, changes: Change[]): Draft {
  const edits = new Map(draft.edits.map((edit) => [keyOf(edit), edit]));
  const stepped = new Set(draft.steps?.map(keyOf));
  const taken: Edit[] = [];
  for (const change of changes) {
    const key = keyOf(change);
    const saved = savedValue(setup, change);
    const earlier = edits.get(key);
    const replaced = earlier ? earlier.value : saved;
    if (!sameJson(replaced, change.value)) {
      // An edit whose steps are not known counts as one.
      if (earlier && !stepped.has(key)) taken.push(earlier);
      taken.push({ ...change, base: replaced });
      stepped.add(key);
    }
    if (sameJson(saved, change.value)) edits.delete(key);
    else
      edits.set(key, {
        ...(earlier?.hidesOthers && { hidesOthers: true }),
        ...change,
        base: earlier ? earlier.base : saved,
      });
  }
  const steps = taken.length > 0 ? latestSteps([...taken.reverse(), ...(draft.steps ?? [])]) : draft.steps;
  return { ...draft, edits: [...edits.values()], steps };
}

/** Without the steps of a key that has no edit, and that holds something else than they ended with. */
export function withStandingSteps(setup: Setup, draft: Draft): Draft {
  const standing = new Set(draft.edits.map(keyOf));
  for (const [key, [newest]] of Map.groupBy(draft.steps ?? [], keyOf))
    if (newest && sameJson(newest.value, savedValue(setup, newest))) standing.add(key);
  return { ...draft, steps: draft.steps?.filter((step) => standing.has(keyOf(step))) };
}

/** The edits whose key someone else has changed since, to another value. */
export function conflictsOf(setup: Setup, draft: Draft): Edit[] {
  return draft.edits.filter((edit) => {
    const saved = savedValue(setup, edit);
    return takesEdit(setup.files[edit.file], edit) && !sameJson(saved, edit.base) && !sameJson(saved, edit.value);
  });
}

/** The part of the draft that is still to do. */
export function pendingPart(setup: Setup, draft: Draft): Draft {
  return {
    ...draft,
    edits: draft.edits.filter(
      (edit) => !takesEdit(setup.files[edit.file], edit) || !sameJson(savedValue(setup, edit), edit.value),
    ),
    repairs: draft.repairs.filter((id) => setup.files[id].fault?.repaired),
    installCompanion: draft.installCompanion && setup.companion !== "installed",
    installProjectCompanion: (draft.installProjectCompanion && setup.projectCompanion !== "installed") || undefined,
  };
}

/** The draft as a change to what is saved now, for a review that shows the user those values. */
export function rebase(setup: Setup, draft: Draft): Draft {
  return { ...draft, edits: draft.edits.map((edit) => ({ ...edit, base: savedValue(setup, edit) })) };
}

/** The draft's edits to one file, as steps to follow by hand where it is read-only. */
export function handSnippet(draft: Draft, file: FileId): string {
  const steps = draft.edits.flatMap(({ file: own, path, value }) => {
    const key = path.map((part) => JSON.stringify(part)).join(" → ");
    return own !== file ? [] : [value === undefined ? `Remove ${key}` : `Set ${key} to ${JSON.stringify(value)}`];
  });
  return [...(draft.repairs.includes(file) ? ["Remove the comments and trailing commas"] : []), ...steps].join("\n");
}

export const listChange = (scope: Scope, value?: Json): Change => ({
  file: `${scope}-settings`,
  path: ["defaultTools"],
  value,
});

export const scopeOfFile = (file: FileId): Scope => (file.startsWith("project") ? "project" : "user");

/** The part of the draft that is for some of the files. */
export function partFor(draft: Draft, isWanted: (file: FileId) => boolean): Draft {
  const isIn = ({ file }: Edit): boolean => isWanted(file);
  return {
    ...draft,
    edits: draft.edits.filter(isIn),
    steps: draft.steps?.filter(isIn),
    repairs: draft.repairs.filter(isWanted),
  };
}
