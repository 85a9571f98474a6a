import { conflictsOf, count, type Edit, filesOf, type Json, listNames, savedValue } from "@toolscope/resolver";
import { editKey } from "@toolscope/resolver/present";
import { type ReactNode, useState } from "react";
import { useModel } from "../../state/model.tsx";
import { Note } from "../../ui/controls.tsx";
import { DiffLines } from "../../ui/diff-lines.tsx";
import { Place } from "../../ui/prose.tsx";

const LONGEST = 220;

function lineOf(sign: string, edit: Edit, value: Json | undefined): string[] {
  const text = JSON.stringify(value)?.replace(/("[,:])(?=")/g, "$1 ");
  const key = editKey(edit);
  return text === undefined ? [] : [`${sign}${key}: ${text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text}`];
}

export function ConflictNote(): ReactNode {
  const { snapshot, draft } = useModel();
  const keys = conflictsOf(snapshot.setup, draft).map(({ path }) => path.join("."));
  return (
    keys.length > 0 && (
      <Note
        tone="warning"
        text={`${listNames(keys)} changed on disk after you began. Your draft is kept, and saving it replaces that change.`}
      />
    )
  );
}

/** The draft at a glance, worked out in the browser. The review has the files' real diffs. */
export function DraftSummary(): ReactNode {
  const { snapshot, draft } = useModel();
  const { setup } = snapshot;
  const [isOpen, setOpen] = useState(false);
  return (
    <section className="editor-draft" aria-label="Unsaved changes">
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>
          Unsaved: {count(draft.edits.length + draft.repairs.length, "edit")}
          {draft.installCompanion && ", and the companion"}
        </summary>
        {(isOpen ? filesOf(draft) : []).map((id) => (
          <div key={id} className="diff">
            <Place file={setup.files[id].path} />
            <DiffLines
              lines={[
                ...(draft.repairs.includes(id) ? ["-comments and trailing commas"] : []),
                ...draft.edits.flatMap((edit) =>
                  edit.file === id
                    ? [...lineOf("-", edit, savedValue(setup, edit)), ...lineOf("+", edit, edit.value)]
                    : [],
                ),
              ]}
            />
          </div>
        ))}
        {draft.installCompanion && (
          <Note text="This needs the companion, a small Pi extension. You are asked before it is installed." />
        )}
        {draft.installProjectCompanion && <Note text="A copy of the companion goes in the project, for its clones." />}
      </details>
      <ConflictNote />
    </section>
  );
}
