import { useQuery } from "@tanstack/react-query";
import type { FileDiff } from "@toolscope/protocol";
import { AS_SAVED, type Draft, filesOf, handSnippet, NO_DRAFT, rebase } from "@toolscope/resolver";
import { whenEditsApply } from "@toolscope/resolver/present";
import { type ReactNode, useMemo } from "react";
import { post } from "../../api/connection.ts";
import { SHOWS_ERROR, usePost } from "../../api/query-client.ts";
import { forgetHistory, putDraft } from "../../state/drafts.ts";
import { useModel } from "../../state/model.tsx";
import { useEvaluation } from "../../state/use-evaluation.ts";
import { CopyButton, Note } from "../../ui/controls.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Place } from "../../ui/prose.tsx";
import { toast } from "../../ui/toasts.tsx";
import { DiffLines } from "./diff-lines.tsx";
import { ConflictNote } from "./draft-summary.tsx";
import { Verdict } from "./verdict.tsx";

function FileChanges({ file, draft }: { file: FileDiff; draft: Draft }): ReactNode {
  const snippet = handSnippet(draft, file.id);
  return (
    <>
      <div className="diff">
        <span>
          <Place file={file.path} line={file.created ? undefined : file.hunks[0]?.line} />
          {file.created && <span className="pill">new file</span>}
        </span>
        {file.hunks.map(({ line, lines }) => (
          <DiffLines key={line} lines={lines} />
        ))}
      </div>
      {file.readOnly && (
        <>
          <Note tone="warning" text="This file is read-only. Merge this into wherever it is made from:">
            <CopyButton text={snippet} label="Copy the snippet" />
          </Note>
          <pre className="code">{snippet}</pre>
        </>
      )}
    </>
  );
}

export function ReviewDialog({ onClose, onUndo }: { onClose: () => void; onUndo: (id: string) => void }): ReactNode {
  const { snapshot, project, draft: edited } = useModel();
  // What is saved is exactly what this dialog shows: the draft against the files as they are now.
  const draft = useMemo(() => rebase(snapshot.setup, edited), [snapshot.setup, edited]);
  const scenario = useMemo(() => ({ ...AS_SAVED, draft }), [draft]);
  const evaluated = useEvaluation(snapshot, scenario, true);
  const { basis, resolution } = evaluated.evaluation;
  const review = useQuery({
    queryKey: ["review", project, draft, snapshot.setup.files],
    queryFn: () => post("/api/review", project, { draft }),
    gcTime: 0,
  });
  const { trust, features } = resolution.run;
  const inactive = !trust.trusted && filesOf(draft).some((id) => id.startsWith("project"));

  const save = usePost("/api/save", project, {
    ...SHOWS_ERROR,
    onSuccess({ id }) {
      const text = inactive
        ? "Saved, but inactive until you trust the project in Pi."
        : `Saved. ${whenEditsApply(features.resumeKeepsTools)}`;
      putDraft(project, NO_DRAFT);
      forgetHistory();
      toast(text, { tone: "success", action: id ? { label: "Undo the save", run: () => onUndo(id) } : undefined });
      onClose();
    },
  });

  const checked = basis === "confirmed" || basis === "partial";
  const waiting = basis === "preview" && evaluated.stage !== undefined;
  const blocked = !review.data || review.data.files.some(({ readOnly }) => readOnly);
  const verb = review.data?.companion ? "Install the companion and save" : "Save";
  const footer = (
    <>
      <button type="button" className="button" onClick={onClose}>
        Keep editing
      </button>
      <button
        type="button"
        className="button primary"
        disabled={blocked || waiting || save.isPending}
        onClick={() => save.mutate({ draft })}
      >
        {checked || waiting ? verb : `${verb} without Pi's check`}
      </button>
    </>
  );
  return (
    <Dialog title="Review and save" onClose={onClose} footer={footer}>
      {review.error ? <Note tone="error" text={review.error.message} /> : <Verdict evaluated={evaluated} />}
      <ConflictNote />
      {inactive && (
        <Note
          tone="warning"
          text={`The project's files will be saved, but stay inactive until you trust the project in Pi: ${trust.reason}.`}
        />
      )}
      {review.data?.files.map((file) => (
        <FileChanges key={file.id} file={file} draft={draft} />
      ))}
      {review.data?.files.some(({ hunks }) => hunks.some(({ lines }) => lines.some((line) => line.includes("…")))) && (
        <p className="muted small">“…” stands for what is private or unrelated to tools. It never reaches this page.</p>
      )}
      {review.data?.companion && (
        <Note
          text={`The companion is copied to \`${review.data.companion}\`. It works offline, only ever takes tools away, and can be removed from the Pi menu above.`}
        />
      )}
      {save.error && (
        <div role="alert">
          <Note tone="error" text={`${save.error.message} Your draft is kept.`} />
        </div>
      )}
    </Dialog>
  );
}
