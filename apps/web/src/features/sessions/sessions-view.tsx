import type { SessionSummary } from "@toolscope/protocol";
import { count, figure, MODES, wishFor } from "@toolscope/resolver";
import { MODE_LABELS } from "@toolscope/resolver/present";
import { type SessionVerdict, type Usage, unusedTools } from "@toolscope/resolver/sessions";
import { type ReactNode, useEffect } from "react";
import { useModel } from "../../state/model.tsx";
import { usePlanner } from "../../state/use-planner.ts";
import { selectTool, setView, useView } from "../../state/view.ts";
import { SessionDetail, when } from "./session-detail.tsx";
import { useVerdicts } from "./use-verdicts.ts";
import "./sessions.css";

/** The counts are this project's, so the draft is too. */
function Unused({ usage }: { usage: Usage }): ReactNode {
  const planner = usePlanner();
  const tools = unusedTools(useModel().now, usage);
  if (tools.length === 0) return null;
  const tokens = tools.reduce((sum, tool) => sum + tool.cost, 0);
  const draft = (state: "on-demand" | "off") => (): void => {
    planner.wish(() =>
      wishFor(
        "project",
        tools.map(({ name }) => name),
        state,
      ),
    );
    setView({ tab: undefined });
  };
  const [subject, verb] = tools.length > 1 ? [`These ${tools.length} tools cost`, "were"] : ["This tool costs", "was"];
  return (
    <section className="card unused" aria-label="Tools that are not used">
      <div className="card-head">
        <h2>
          {subject} about {count(tokens, "token")} a request and {verb} not called in {count(usage.sessions, "session")}
        </h2>
        <button type="button" className="button primary" onClick={draft("on-demand")}>
          Load on demand here
        </button>
        <button type="button" className="button" onClick={draft("off")}>
          Turn off here
        </button>
      </div>
      <div className="chips">
        {tools.slice(0, 24).map((tool) => (
          <button key={tool.name} type="button" className="chip" onClick={() => selectTool(tool.name)}>
            {tool.name} <small>{figure(tool.cost)}</small>
          </button>
        ))}
        {tools.length > 24 && <span className="muted">and {tools.length - 24} more</span>}
      </div>
    </section>
  );
}

function Item({
  session,
  verdict,
  selected,
}: {
  session: SessionSummary;
  verdict?: SessionVerdict;
  selected: boolean;
}): ReactNode {
  const { id, open, updatedAt, declared, calls, model, pid, profile } = session;
  const mode = MODES.find((one) => one === session.mode);
  const launch = [mode && MODE_LABELS[mode], model, pid && `process ${pid}`].filter(Boolean);
  return (
    <li>
      <button type="button" aria-current={selected} onClick={() => setView({ session: id })}>
        <b>{when(updatedAt)}</b>
        {open && (
          <span className="pill" data-tone="success">
            open
          </span>
        )}
        {verdict && "drift" in verdict && verdict.drift.remedy && (
          <span className="pill" data-tone="warning">
            differs
          </span>
        )}
        {profile && <span className="pill">profile {profile}</span>}
        {launch.length > 0 && <small>{launch.join(" · ")}</small>}
        <small>
          {declared ? count(declared.length, "tool") : "tools not recorded"} · {count(calls, "call")} ·{" "}
          <span className="mono">{id.slice(-8)}</span>
        </small>
      </button>
    </li>
  );
}

export function SessionsView(): ReactNode {
  const { snapshot } = useModel();
  const { sessions } = snapshot;
  const chosen = useView((view) => view.session);
  const session = sessions?.recent.find(({ id }) => id === chosen) ?? sessions?.recent[0];
  const verdicts = useVerdicts(snapshot, session?.id);
  // An open session that is shown counts as chosen, so another Pi never takes the place of its switches.
  const shownOpen = session?.open ? session.id : undefined;
  const isSettled = chosen === undefined || sessions?.progress === 1;
  useEffect(() => {
    if (shownOpen && isSettled) setView({ session: shownOpen });
  }, [shownOpen, isSettled]);
  const counting = sessions !== null && sessions.progress < 1;
  return (
    <>
      <div className="headline-text">
        <h1>{sessions ? `${count(sessions.total, "session")} in this project` : "Sessions"}</h1>
        <p>Only names and times are read from them. No conversation reaches this page.</p>
        {counting && <progress aria-label="Counting tool calls" value={sessions.progress} />}
      </div>
      {sessions && !counting && <Unused usage={sessions.usage} />}
      {sessions && !session && !counting && (
        <div className="card empty">
          <p>No sessions yet. Start Pi in this project, and its session appears here as it goes.</p>
        </div>
      )}
      {session && (
        <div className="sessions">
          <ul className="card session-list" aria-label="Recent sessions">
            {sessions?.recent.map((one) => (
              <Item key={one.id} session={one} verdict={verdicts.get(one.id)} selected={one === session} />
            ))}
          </ul>
          <SessionDetail key={session.id} session={session} verdict={verdicts.get(session.id)} />
        </div>
      )}
    </>
  );
}
