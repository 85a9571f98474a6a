// A draft under construction, with what it resolves to.

import { type Change, type Draft, type Edit, partFor, revise, scopeOfFile } from "../config/draft.ts";
import { joinDrafts } from "../config/merge.ts";
import { takesEdit } from "../config/pi-mcp-adapter.ts";
import { formatOf } from "../config/rules.ts";
import { guardsAdapter, isCompanionLoaded, readableFormat } from "../layers/companion.ts";
import { type Composition, compose } from "../layers/compose.ts";
import { type Input, withDraft } from "../layers/input.ts";
import { adapterInCharge } from "../layers/pi-mcp-adapter-servers.ts";
import { withoutProject } from "../layers/without-project.ts";
import { sameJson, setIn } from "../model/json.ts";
import type { FileId, Scope } from "../model/setup.ts";

export interface Attempt {
  input: Input;
  draft: Draft;
  now: Composition;
}

export function attemptOf(input: Input, draft: Draft): Attempt {
  return { input, draft, now: compose(withDraft(input, draft)) };
}

const ruleEdits = ({ edits }: Draft): Edit[] => edits.filter(({ path }) => path[0] === "toolscope");

/** The companion joins a draft with the first rule that needs it, or needs a newer one, and leaves with the last. */
function wantsCompanion({ input, draft: before, now }: Attempt, draft: Draft): boolean {
  if (draft.installCompanion) return ruleEdits(draft).length > 0 || ruleEdits(before).length === 0;
  const written = ruleEdits(draft).filter(({ value }) => value !== undefined);
  if (written.length === 0) return false;
  if (!isCompanionLoaded(now.run)) return input.setup.companion === "absent";
  if (adapterInCharge(now.run) && !guardsAdapter(now.run)) return true;
  return written.some(({ path, value }) => formatOf(setIn({}, path.slice(1), value)) > readableFormat(now.run));
}

export function withChanges(attempt: Attempt, changes: Change[]): Attempt {
  const { input, now } = attempt;
  const { files, locks } = now.run.setup;
  const draft = revise(
    input.setup,
    attempt.draft,
    changes.filter((change) => takesEdit(files[change.file], change) && !locks?.[change.file]),
  );
  if (draft.steps === attempt.draft.steps && sameJson(draft.edits, attempt.draft.edits)) return attempt;
  return attemptOf(input, { ...draft, installCompanion: wantsCompanion(attempt, draft) });
}

/** What was done to a key, newest first. An edit follows its steps, and stands in for those that are not kept. */
export function editsOfKey({ input, draft }: Attempt, file: FileId, path: string[]): Edit[] {
  return [...(draft.steps ?? []), ...draft.edits, ...(input.earlier ?? [])].filter(
    (edit) => edit.file === file && sameJson(edit.path, path),
  );
}

/**
 * A project's files are planned as Pi will read them once it trusts the project. The user's are planned without
 * the project's, since they are for every project.
 */
export function startPlanning(given: Input, draft: Draft, scope: Scope, servers: string[] = []): Attempt {
  if (scope === "project") return attemptOf({ ...given, trust: "trusted" }, draft);
  return attemptOf(
    withoutProject(given, servers),
    partFor(draft, (file) => scopeOfFile(file) === "user"),
  );
}

/** The whole draft again, with the project's edits that planning for the user set aside. */
export function finishPlanning({ draft: planned }: Attempt, draft: Draft, scope: Scope): Draft {
  if (scope === "project") return planned;
  const project = partFor(draft, (file) => scopeOfFile(file) === "project");
  return joinDrafts({ ...project, installCompanion: draft.installCompanion && ruleEdits(project).length > 0 }, planned);
}
