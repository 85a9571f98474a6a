import type { LiveCommand, SessionSummary } from "@toolscope/protocol";
import { count, type Evaluation, listNames } from "@toolscope/resolver";
import { doubtsOf, modeName, toneOf } from "@toolscope/resolver/present";
import type { Drift, SessionVerdict } from "@toolscope/resolver/sessions";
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

function driftText({ missing, extra, remedy }: Drift, fresh: Evaluation): string {
  const doubts =
    fresh.basis === "confirmed" ? "" : ` What a new session gets is not fully known. ${fewOf(doubtsOf(fresh))}`;
  if (!remedy)
    return doubts
      ? `No difference is known.${doubts}`
      : `It has the tools that a new session would get in ${modeName(fresh.input.mode)} mode.`;
  const parts = [
    extra.length > 0 && `has ${listNames(extra, 6)}`,
    missing.length > 0 && `lacks ${listNames(missing, 6)}`,
  ].filter(Boolean);
  const cure = remedy === "/reload" ? "`/reload` fixes that." : "`/reload` does not fix all of that, but `/new` does.";
  return `Unlike a new session in ${modeName(fresh.input.mode)} mode, this one ${parts.join(", and ")}. ${cure}${doubts}`;
}

export function SessionDetail({ session, verdict }: { session: SessionSummary; verdict?: SessionVerdict }): ReactNode {
  const { snapshot, project } = useModel();
  const live = snapshot.live.find(({ id }) => id === session.id);
  const { drift, against: fresh } = verdict && "drift" in verdict ? verdict : {};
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
              {live && ` · open in ${live.mode} mode`}
            </small>
          </h2>
        </div>
        {drift && fresh && (
          <Note tone={drift.remedy ? "warning" : toneOf(fresh)} text={driftText(drift, fresh)}>
            {live && drift.remedy && (
              <button
                type="button"
                className="button"
                onClick={() => steer({ type: "apply", active: [...fresh.resolution.run.active] })}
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
