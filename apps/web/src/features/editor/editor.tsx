import { AS_SAVED, isEmptyDraft, keepsChanging, SCOPES } from "@toolscope/resolver";
import { type ReactNode, useEffect } from "react";
import { SHOWS_ERROR, usePost } from "../../api/query-client.ts";
import { discardDraft, travel, useSteps } from "../../state/drafts.ts";
import { type Model, useModel } from "../../state/model.tsx";
import { openReview } from "../../state/review.ts";
import { Icon } from "../../ui/icon.tsx";
import { usePageKeys } from "../../ui/keys.ts";
import { DraftSummary } from "./draft-summary.tsx";
import { PresetsMenu } from "./presets-menu.tsx";
import { ProfileSection } from "./profile-section.tsx";
import { ScopeSection } from "./scope-section.tsx";
import "./editor.css";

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

/** In "Add…", the text that is being typed keeps its own undo. */
function isForDraft({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof HTMLInputElement) || !target.closest(".entry-add")) return false;
  return target.value === "" || key.toLowerCase() === "s";
}

export function Editor(): ReactNode {
  const model = useModel();
  const { draft, project, online } = model;
  const { setup } = model.snapshot;
  const { profile } = model.now.run.flags;
  const steps = useSteps();
  const dirty = !isEmptyDraft(draft);
  useWarmPi(model);
  usePageKeys((event) => {
    const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
    if (key === "z" || key === "y") travel(setup, key === "y" || event.shiftKey ? "future" : "past");
    else if (key === "s" && dirty && online) openReview();
    else return;
    event.preventDefault();
  }, isForDraft);
  return (
    <section className="card editor" aria-label="Editor">
      <div className="card-head">
        <h2>
          Edit {profile !== undefined && "the profile "}
          <code>{profile ?? "defaultTools"}</code>
        </h2>
        {dirty && (
          <button type="button" className="button quiet small" onClick={() => discardDraft(setup)}>
            Discard
          </button>
        )}
        {(["past", "future"] as const).map((to) => (
          <button
            key={to}
            type="button"
            className="button quiet square"
            aria-label={to === "past" ? "Undo" : "Redo"}
            title={to === "past" ? "Undo" : "Redo"}
            disabled={steps.project !== project || steps[to].length === 0}
            onClick={() => travel(setup, to)}
          >
            <Icon name={to === "past" ? "undo" : "redo"} />
          </button>
        ))}
      </div>
      {profile === undefined ? (
        SCOPES.map((scope) => <ScopeSection key={scope} scope={scope} />)
      ) : (
        <ProfileSection name={profile} />
      )}
      <div className="actions" data-unsaved={dirty}>
        <button type="button" className="button primary" disabled={!dirty || !online} onClick={() => openReview()}>
          Review and save
        </button>
        <PresetsMenu />
      </div>
      {dirty && <DraftSummary />}
    </section>
  );
}
