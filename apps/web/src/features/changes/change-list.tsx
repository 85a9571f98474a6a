import { AS_SAVED, count } from "@toolscope/resolver";
import { type ReactNode, useMemo, useRef } from "react";
import { usePost } from "../../api/query-client.ts";
import { useModel } from "../../state/model.tsx";
import { type Change, useBaselineDate, useChangeReport } from "../../state/use-changes.ts";
import { usePlainEvaluation } from "../../state/use-evaluation.ts";
import { Note } from "../../ui/controls.tsx";
import { ChangeItem } from "./change-item.tsx";
import "./changes.css";

const MOST_SHOWN = 100;

/** What has changed since the user last looked, for a side panel. */
export function ChangeList(): ReactNode {
  const { snapshot, draft } = useModel();
  const { resolution } = usePlainEvaluation(
    snapshot,
    useMemo(() => ({ ...AS_SAVED, draft }), [draft]),
  );
  const { project, online } = useModel();
  const { changes, error } = useChangeReport();
  const date = useBaselineDate();
  const seen = usePost("/api/seen", project);
  const summary = useRef<HTMLParagraphElement>(null);
  const shown = changes.slice(0, MOST_SHOWN);
  const mark = (marked: Change[]): void => {
    seen.mutate({ changes: marked.map(({ id, version }) => ({ id, version })) });
    // The button that has the focus is about to go.
    summary.current?.focus({ preventScroll: true });
  };
  let text = "Changes are followed from Pi's first confirmed answer, in interactive mode with no flags.";
  if (date) text = `${changes.length > 0 ? count(changes.length, "change") : "No change seen"} since ${date}`;
  return (
    <section className="change-list" aria-label="Changes">
      {error ? (
        <Note tone="warning" text={error} />
      ) : (
        <div className="change-head">
          <p ref={summary} tabIndex={-1} className="muted" aria-live="polite">
            {text}
          </p>
          {shown.length > 1 && (
            <button type="button" className="button" disabled={!online} onClick={() => mark(shown)}>
              Mark {shown.length < changes.length ? "these" : "all"} as seen
            </button>
          )}
        </div>
      )}
      {shown.length > 0 && (
        <ul>
          {shown.map((change) => (
            <ChangeItem now={resolution} key={change.id} change={change} onSeen={() => mark([change])} />
          ))}
        </ul>
      )}
      {shown.length < changes.length && <p className="muted">And {changes.length - shown.length} more.</p>}
    </section>
  );
}
