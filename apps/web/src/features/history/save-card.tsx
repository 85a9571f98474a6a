import {
  type Edit,
  type FileId,
  isEmptyDraft,
  type Json,
  joinDrafts,
  type Save,
  scopeOfFile,
} from "@toolscope/resolver";
import { editKey, revertHere, saveSummary } from "@toolscope/resolver/present";
import type { ReactNode } from "react";
import { ToolChanges } from "../../components/tool-changes.tsx";
import { changeDraft } from "../../state/drafts.ts";
import { useModel } from "../../state/model.tsx";
import { openReview } from "../../state/review.ts";
import { DiffLines } from "../../ui/diff-lines.tsx";
import { Place } from "../../ui/prose.tsx";
import { toast } from "../../ui/toasts.tsx";

const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" });

function linesOf(edit: Edit): string[] {
  const shown = (value: Json | undefined): string => `${editKey(edit)}: ${JSON.stringify(value) ?? "not set"}`;
  return [`-${shown(edit.base)}`, `+${shown(edit.value)}`];
}

export function SaveCard({ save, undone }: { save: Save; undone: Set<string> }): ReactNode {
  const { snapshot, draft, online } = useModel();
  const { setup } = snapshot;
  const when = TIME.format(new Date(save.at));
  const isElsewhere = save.project !== setup.project;
  const pathOf = (file: FileId): string =>
    scopeOfFile(file) === "project"
      ? save.project + setup.files[file].path.slice(setup.project.length)
      : setup.files[file].path;
  const revert = (): void => {
    const { draft: opposite, leftOut } = revertHere(setup, save, snapshot.history);
    if (isEmptyDraft(opposite)) {
      toast(["There is nothing of that save to revert here.", ...leftOut].join(" "), { tone: "warning" });
      return;
    }
    changeDraft(setup, joinDrafts(draft, opposite));
    openReview(isEmptyDraft(draft) ? leftOut : [...leftOut, "Your other unsaved changes are saved with this revert."]);
  };
  return (
    <li className="card">
      <div className="card-head">
        <h2>
          <time dateTime={save.at}>{when}</time> <small className="mono">{save.id}</small>
        </h2>
        {undone.has(save.id) && <span className="pill">Taken back</span>}
        {save.edits.length > 0 && (
          <button type="button" className="button" aria-label={`Revert ${save.id}`} disabled={!online} onClick={revert}>
            Revert
          </button>
        )}
      </div>
      <p className="muted">
        {saveSummary(save, undone)}. Made in {isElsewhere && "another project, "}
        <Place file={save.project} />
      </p>
      {[...Map.groupBy(save.edits, ({ file }) => file)].map(([file, edits]) => (
        <div key={file} className="diff">
          <Place file={pathOf(file)} />
          <DiffLines lines={edits.flatMap(linesOf)} />
        </div>
      ))}
      <ToolChanges changes={save.tools} />
    </li>
  );
}
