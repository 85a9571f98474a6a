import type { LiveCommand, SessionSummary } from "@toolscope/protocol";
import { count } from "@toolscope/resolver";
import { doubtsOf, modeName } from "@toolscope/resolver/present";
import { type Comparison, driftText, isAllClear, type SessionVerdict } from "@toolscope/resolver/sessions";
import type { ReactNode } from "react";
import { usePost } from "../../api/query-client.ts";
import { fewOf } from "../../components/basis.tsx";
import { useModel } from "../../state/model.tsx";
import { Note } from "../../ui/controls.tsx";
import { LiveTools } from "./live-tools.tsx";
import { Timeline } from "./timeline.tsx";

export function when(time: number): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

function comparisonText(comparison: Comparison, isOpen: boolean): string {
  const { against } = comparison;
  const text = driftText(comparison, modeName(against.input.mode), isOpen);
  if (against.basis === "confirmed") return text;
  return `${text} What a new session gets is not fully known. ${fewOf(doubtsOf(against))}`;
}

function toneOf(comparison: Comparison): "success" | "warning" | "info" {
  if (isAllClear(comparison)) return "success";
  return comparison.drift.remedy || comparison.against.basis !== "confirmed" ? "warning" : "info";
}

export function SessionDetail({ session, verdict }: { session: SessionSummary; verdict?: SessionVerdict }): ReactNode {
  const { snapshot, project } = useModel();
  const live = snapshot.live.find(({ id }) => id === session.id);
  const comparison = verdict && "drift" in verdict ? verdict : undefined;
  const fresh = comparison?.against;
  const { mutate } = usePost("/api/steer", project);
  const steer = (command: LiveCommand): void => mutate({ session: session.id, command });
  const hasCompanion = fresh?.input.catalog.extensions.some(({ role, disabled }) => role === "companion" && !disabled);
  return (
    <div className="session">
      <section className="card" aria-label="Session">
        <div className="card-head">
          <h2>
            Started {when(session.startedAt)}{" "}
            <small>
              {count(session.requests, "request")}
              {session.pid && ` · open in process ${session.pid}`}
            </small>
          </h2>
        </div>
        {comparison && (
          <Note tone={toneOf(comparison)} text={comparisonText(comparison, live !== undefined)}>
            {comparison.drift.canApply && (
              <button
                type="button"
                className="button"
                onClick={() => steer({ type: "apply", active: [...comparison.against.resolution.run.active] })}
              >
                Apply the saved settings now
              </button>
            )}
          </Note>
        )}
        {verdict && !comparison && (
          <Note
            tone={snapshot.asking.length > 0 ? "busy" : "info"}
            text="Pi has not yet said what a new session like this one gets."
          />
        )}
        {session.declared && !verdict && (
          <Note tone="warning" text="Pi gave no answer for a new session like this one, so the two are not compared." />
        )}
        {!session.declared && (
          <Note text="This session is from a Pi that did not record its tools, so only its calls are shown." />
        )}
        <Timeline session={session} />
        {fresh && !hasCompanion && (
          <p className="muted small">
            With the companion, open sessions show their tools here and can be switched. Install it from the ⋯ menu
            above.
          </p>
        )}
      </section>
      {live && <LiveTools live={live} steer={steer} />}
    </div>
  );
}
