import type { LiveCommand, SessionSummary } from "@toolscope/protocol";
import { count, listNames, type Resolution } from "@toolscope/resolver";
import { type Drift, driftOf } from "@toolscope/resolver/sessions";
import type { ReactNode } from "react";
import { post } from "../../api/connection.ts";
import { useModel } from "../../state/model.tsx";
import { Note } from "../../ui/controls.tsx";
import { toastError } from "../../ui/toasts.tsx";
import { LiveTools } from "./live-tools.tsx";
import { Timeline } from "./timeline.tsx";

export function when(time: number): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

function driftText({ missing, extra, remedy }: Drift): string {
  const parts = [
    extra.length > 0 && `has ${listNames(extra, 6)}`,
    missing.length > 0 && `lacks ${listNames(missing, 6)}`,
  ].filter(Boolean);
  const cure = remedy === "/reload" ? "`/reload` fixes that." : "`/reload` does not fix all of that, but `/new` does.";
  return `Unlike a new session, this one ${parts.join(", and ")}. ${cure}`;
}

export function SessionDetail({ session, fresh }: { session: SessionSummary; fresh?: Resolution }): ReactNode {
  const { snapshot, project } = useModel();
  const live = snapshot.live.find(({ id }) => id === session.id);
  const drift = fresh && session.declared ? driftOf(session.declared, fresh) : undefined;
  const steer = (command: LiveCommand): void =>
    void post("/api/steer", project, { session: session.id, command }).catch(toastError);
  const hasCompanion = fresh?.run.catalog.extensions.some(({ role, disabled }) => role === "companion" && !disabled);
  return (
    <div className="session">
      <section className="card" aria-label="Session">
        <div className="card-head">
          <h2>
            Started {when(session.startedAt)}{" "}
            <small>
              {count(session.requests, "request")}
              {live && ` · open in ${live.mode} mode`}
            </small>
          </h2>
        </div>
        {drift && (
          <Note
            tone={drift.remedy ? "warning" : "success"}
            text={drift.remedy ? driftText(drift) : "It has the tools that a new session would get."}
          >
            {live && fresh && drift.remedy && (
              <button
                type="button"
                className="button"
                onClick={() => steer({ type: "apply", active: [...fresh.run.active] })}
              >
                Apply the saved settings now
              </button>
            )}
          </Note>
        )}
        {!session.declared && (
          <Note text="This session is from a Pi that did not record its tools, so only its calls are shown." />
        )}
        <Timeline session={session} />
        {fresh && !hasCompanion && (
          <p className="muted small">
            With the companion, open sessions show their tools here and can be switched. Install it from the Pi menu
            above.
          </p>
        )}
      </section>
      {live && <LiveTools live={live} steer={steer} />}
    </div>
  );
}
