import {
  AS_SAVED,
  isEmptyDraft,
  keepsChanging,
  type ListMode,
  listChange,
  listMode,
  NO_DRAFT,
  revise,
  type Scope,
  stringsIn,
} from "@toolscope/resolver";
import { type ReactNode, useEffect, useState } from "react";
import { SHOWS_ERROR, usePost } from "../../api/query-client.ts";
import { changeDraft, travel, useDrafts, useHistory } from "../../state/drafts.ts";
import { type Model, useModel } from "../../state/model.tsx";
import { Segmented } from "../../ui/controls.tsx";
import { Icon } from "../../ui/icon.tsx";
import { usePageKeys } from "../../ui/keys.ts";
import { Place, Prose } from "../../ui/prose.tsx";
import { toast } from "../../ui/toasts.tsx";
import { DraftSummary } from "./draft-summary.tsx";
import { EntryList } from "./entry-list.tsx";
import { PresetsMenu } from "./presets-menu.tsx";
import { ReviewDialog } from "./review-dialog.tsx";
import "./editor.css";

function modeText(mode: ListMode, scope: Scope, empty: boolean): string {
  const inherited = scope === "user" ? "Pi's defaults" : "your user selection";
  if (mode === "unset") return `No list here, so ${inherited} appl${scope === "user" ? "y" : "ies"}.`;
  if (mode === "replaces")
    return empty
      ? "An empty list: it replaces the selection with nothing."
      : `It has a plain name, so this list replaces ${inherited}.`;
  return empty
    ? `An empty list leaves ${inherited} as it is.`
    : `Only + and − entries: this list edits ${mode === "edits" ? inherited : "Pi's defaults"}.`;
}

function ListEditor({ model }: { model: Model }): ReactNode {
  const { now, scope, draft, project, snapshot } = model;
  const { files } = now.run.setup;
  const file = files[`${scope}-settings`];
  const value = file.data.defaultTools;
  const entries = stringsIn(value);
  const mode = listMode(
    scope === "project" ? files["user-settings"].data.defaultTools : undefined,
    value,
    now.run.features,
  );
  // An emptied list would turn every built-in tool off, so the key goes with its last entry.
  const onChange = (next: string[]): void =>
    changeDraft(project, revise(snapshot.setup, draft, [listChange(scope, next.length > 0 ? next : undefined)]));
  if (file.fault)
    return (
      <p className="muted">
        This file cannot be edited until its error is mended. <Place file={file.path} line={file.fault.line} />
      </p>
    );
  return (
    <>
      <EntryList key={scope} entries={entries} plain={mode === "replaces"} onChange={onChange} />
      <p className="muted">
        <Prose text={modeText(mode, scope, entries.length === 0)} />
        {scope === "project" && !now.run.trust.trusted && " It is inactive until you trust the project in Pi."}
        {file.readOnly && " The file is read-only, so you get a snippet to copy."}
      </p>
    </>
  );
}

const EDITING_PAUSE_MS = 250;

/** Starts Pi when the user pauses in editing, so that the review does not wait for it. */
function useWarmPi({ draft, project, online, snapshot, evaluation }: Model): void {
  // If this fails, the review starts a Pi of its own.
  const { mutate } = usePost("/api/ask", project, SHOWS_ERROR);
  const wanted =
    online &&
    !isEmptyDraft(draft) &&
    !evaluation.answer &&
    snapshot.asking.length === 0 &&
    !keepsChanging(snapshot, snapshot.answers);
  useEffect(() => {
    if (!wanted) return;
    const timer = setTimeout(() => mutate({ scenario: { ...AS_SAVED, draft }, when: "soon" }), EDITING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [wanted, mutate, draft]);
}

export function Editor(): ReactNode {
  const model = useModel();
  const { draft, scope, project, online } = model;
  const history = useHistory();
  const [reviewing, setReviewing] = useState(false);
  const undo = usePost("/api/undo", project, { onSuccess: () => toast("The save is undone.", { tone: "success" }) });
  const dirty = !isEmptyDraft(draft);
  useWarmPi(model);
  usePageKeys((event) => {
    const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
    if (key === "z" || key === "y") travel(project, key === "y" || event.shiftKey ? "future" : "past");
    else if (key === "s" && dirty && online) setReviewing(true);
    else return;
    event.preventDefault();
  });
  return (
    <section className="card editor" aria-label="Editor">
      <div className="card-head">
        <h2>
          Edit <code>defaultTools</code>
        </h2>
        {(["past", "future"] as const).map((to) => (
          <button
            key={to}
            type="button"
            className="button quiet square"
            aria-label={to === "past" ? "Undo" : "Redo"}
            title={to === "past" ? "Undo" : "Redo"}
            disabled={history.project !== project || history[to].length === 0}
            onClick={() => travel(project, to)}
          >
            <Icon name={to === "past" ? "undo" : "redo"} />
          </button>
        ))}
      </div>
      <Segmented
        label="Scope of edits and switches"
        value={scope}
        options={[
          ["user", "User"],
          ["project", "This project"],
        ]}
        onChange={(next) => useDrafts.setState({ scope: next })}
      />
      <ListEditor model={model} />
      {dirty && <DraftSummary />}
      <div className="actions">
        <button
          type="button"
          className="button primary"
          disabled={!dirty || !online}
          onClick={() => setReviewing(true)}
        >
          Review and save
        </button>
        <PresetsMenu />
        {dirty && (
          <button type="button" className="button" onClick={() => changeDraft(project, NO_DRAFT)}>
            Discard
          </button>
        )}
      </div>
      {reviewing && <ReviewDialog onUndo={(id) => undo.mutate({ id })} onClose={() => setReviewing(false)} />}
    </section>
  );
}
