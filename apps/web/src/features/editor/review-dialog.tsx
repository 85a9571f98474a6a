import { useQuery } from "@tanstack/react-query";
import type { FileDiff } from "@toolscope/protocol";
import {
  AS_SAVED,
  type Draft,
  filesOf,
  handSnippet,
  isEmptyDraft,
  PROFILE_FLAG,
  partFor,
  profileToCheck,
  rebase,
  scopeOfFile,
} from "@toolscope/resolver";
import { savedMessage, shortfallOf, withCheckedUndo } from "@toolscope/resolver/present";
import { type ReactNode, useMemo, useRef } from "react";
import { post } from "../../api/connection.ts";
import { SHOWS_ERROR, usePost } from "../../api/query-client.ts";
import { restartDraft } from "../../state/drafts.ts";
import { useModel } from "../../state/model.tsx";
import { closeReview, useReview } from "../../state/review.ts";
import { useEvaluation } from "../../state/use-evaluation.ts";
import { inputToPlan } from "../../state/use-planner.ts";
import { CopyButton, Note } from "../../ui/controls.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { DiffLines } from "../../ui/diff-lines.tsx";
import { Place } from "../../ui/prose.tsx";
import { ConflictNote } from "./draft-summary.tsx";
import { Gaps } from "./gaps.tsx";
import { CompanionForChildren } from "./pi-subagents.tsx";
import type { SavedNews } from "./use-saved-toast.ts";
import { useSavedToast } from "./use-saved-toast.ts";
import { Verdict } from "./verdict.tsx";

const NO_INSTALLS = { installCompanion: false, installProjectCompanion: undefined };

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
          <Note
            tone="warning"
            text="This file is read-only, so its edits stay in the draft. Make them wherever it is made from:"
          >
            <CopyButton text={snippet} label="Copy the steps" />
          </Note>
          <pre className="code">{snippet}</pre>
        </>
      )}
    </>
  );
}

function saveLabel(writable: Draft, rest: Draft): string {
  const hasFiles = filesOf(writable).length > 0;
  const what = hasFiles && !isEmptyDraft(rest) ? " the other files" : "";
  if (!writable.installCompanion && !writable.installProjectCompanion) return `Save${what}`;
  return hasFiles || isEmptyDraft(rest) ? `Install the companion and save${what}` : "Install the companion";
}

function ReviewDialog({ onSaved }: { onSaved: (news: SavedNews) => void }): ReactNode {
  const model = useModel();
  const { snapshot, project, draft: edited } = model;
  const { setup, history } = snapshot;
  const warnings = useReview((state) => state.warnings);
  // What is saved is exactly what this dialog shows: the draft against the files as they are now.
  const { draft, writable, rest } = useMemo(() => {
    const whole = rebase(setup, edited);
    const open = partFor(whole, (file) => !setup.files[file].readOnly);
    return {
      draft: whole,
      writable: withCheckedUndo(setup, history, open),
      rest: { ...partFor(edited, (file) => setup.files[file].readOnly), ...NO_INSTALLS },
    };
  }, [setup, history, edited]);
  // Pi checks what will be written, or else what the user is to do by hand.
  const judged = filesOf(writable).length > 0 ? writable : draft;
  // A draft of one profile changes nothing else, so Pi checks it under that profile.
  const profile = profileToCheck(inputToPlan(model), judged);
  const scenario = useMemo(
    () => ({ ...AS_SAVED, args: profile ? [`--${PROFILE_FLAG}`, profile] : [], draft: judged }),
    [judged, profile],
  );
  const evaluated = useEvaluation(snapshot, scenario, true);
  const { basis } = evaluated.evaluation;
  const review = useQuery({
    queryKey: ["review", project, draft, setup.files],
    queryFn: () => post("/api/review", project, { draft }),
    gcTime: 0,
  });

  // Worked out on the click, since the files can change under the dialog before the reply comes.
  const outcome = useRef<{ news: SavedNews; rest: Draft }>(undefined);
  const save = usePost("/api/save", project, {
    ...SHOWS_ERROR,
    onSuccess({ id }) {
      if (!outcome.current) return;
      restartDraft(setup, outcome.current.rest);
      onSaved({ ...outcome.current.news, id });
      closeReview();
    },
  });
  const startSave = (): void => {
    const { text, tone } = savedMessage(inputToPlan(model), writable, filesOf(rest));
    outcome.current = { news: { text, tone: tone === "success" ? tone : "warning" }, rest };
    save.mutate({ draft: writable });
  };

  const checked = basis === "confirmed" || basis === "partial";
  const waiting = basis === "preview" && evaluated.stage !== undefined;
  const verb = saveLabel(writable, rest);
  const footer = (
    <>
      <button type="button" className="button" onClick={closeReview}>
        Keep editing
      </button>
      <button
        type="button"
        className="button primary"
        disabled={!review.data || isEmptyDraft(writable) || waiting || save.isPending}
        onClick={startSave}
      >
        {checked || waiting ? verb : `${verb} without Pi's check`}
      </button>
    </>
  );
  const cautions = [
    ...warnings,
    ...(judged !== draft && !isEmptyDraft(rest) ? ["Pi's check leaves out the edits to read-only files."] : []),
    ...[shortfallOf(inputToPlan(model), judged) ?? []].flat(),
  ];
  return (
    <Dialog title="Review and save" steady onClose={closeReview} footer={footer}>
      {save.error && (
        <div role="alert" ref={(alert) => alert?.scrollIntoView({ block: "nearest" })}>
          <Note tone="error" text={`${save.error.message} Your draft is kept.`} />
        </div>
      )}
      {review.error && <Note tone="error" text={review.error.message} />}
      {!review.error && <Verdict evaluated={evaluated} hasCautions={cautions.length > 0} />}
      {cautions.map((text) => (
        <Note key={text} tone="warning" text={text} />
      ))}
      <ConflictNote />
      {profile === undefined && filesOf(draft).some((file) => scopeOfFile(file) === "project") && (
        <Gaps draft={edited} />
      )}
      <CompanionForChildren draft={draft} />
      {filesOf(draft).some((file) => scopeOfFile(file) === "user") && (
        <Note text="This edits your user files, so it reaches every project that does not override it." />
      )}
      {review.data?.files.map((file) => (
        <FileChanges key={file.id} file={file} draft={draft} />
      ))}
      {review.data?.files.some(({ hunks }) => hunks.some(({ lines }) => lines.some((line) => line.includes("…")))) && (
        <p className="muted small">“…” stands for what is private or unrelated to tools. It never reaches this page.</p>
      )}
      {review.data?.companion && (
        <Note
          text={`The companion is copied to \`${review.data.companion}\`. It works offline, only ever takes tools away, and can be removed from the ⋯ menu above.`}
        />
      )}
      {review.data?.projectCompanion && (
        <Note
          text={`A small copy of the companion goes in \`${review.data.projectCompanion}\`. Commit it, and a trusted clone keeps to the rules with nothing installed.`}
        />
      )}
    </Dialog>
  );
}

/** Over any view. It outlasts its dialog, since the message about a save does. */
export function DraftReview(): ReactNode {
  const showSaved = useSavedToast(useModel().snapshot);
  return useReview((state) => state.isOpen) && <ReviewDialog onSaved={showSaved} />;
}
