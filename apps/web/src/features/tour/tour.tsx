import type { TourStop } from "@toolscope/protocol";
import { figure, readCommand, scenarioOf } from "@toolscope/resolver";
import { type ReactNode, useMemo } from "react";
import { usePost } from "../../api/query-client.ts";
import { forgetAllDrafts } from "../../state/drafts.ts";
import { useModel } from "../../state/model.tsx";
import { restartScopes } from "../../state/scope.ts";
import { useProject } from "../../state/stored.ts";
import { useEvaluation } from "../../state/use-evaluation.ts";
import { setView, useView } from "../../state/view.ts";
import { Icon } from "../../ui/icon.tsx";
import { usePageKeys } from "../../ui/keys.ts";
import { Prose } from "../../ui/prose.tsx";
import { dismissToast } from "../../ui/toasts.tsx";
import "./tour.css";

function Figure({ label, command }: { label: string; command: string }): ReactNode {
  const scenario = useMemo(() => scenarioOf(readCommand(command)), [command]);
  const { basis, resolution } = useEvaluation(useModel().snapshot, scenario, true).evaluation;
  return (
    <div aria-current={useView((view) => view.command) === command}>
      <dt>{label}</dt>
      <dd>
        {basis === "confirmed" ? figure(resolution.tokens) : "…"} <small>tokens</small>
      </dd>
    </div>
  );
}

function ScriptedCall(): ReactNode {
  const { data, mutate, isPending } = usePost("/api/demo/call", "");
  return (
    <div className="tour-call">
      <output aria-label="What Pi did">
        {data && (
          <>
            <code>
              {data.isError ? "Failed" : "Result"}: {data.result}
            </code>
            <span>{data.ran ? "The command ran: ran.txt exists." : "Nothing ran: there is no ran.txt."}</span>
          </>
        )}
      </output>
      <button type="button" className="button primary" disabled={isPending} onClick={() => mutate({})}>
        {isPending && <Icon name="spin" />}
        Have the model ask for bash
      </button>
    </div>
  );
}

export function Tour({ stops }: { stops: TourStop[] }): ReactNode {
  const index = Number(useView((view) => view.stop) ?? 0);
  const stop = stops[index];
  const move = usePost("/api/demo/go", "", {
    // Quick key presses reach the files in order.
    scope: { id: "tour" },
    onSuccess(_reply, { index: to }) {
      const { scope = "user", ...view } = stops[to]?.view ?? {};
      useProject.setState({ project: "" });
      forgetAllDrafts();
      restartScopes(scope);
      dismissToast();
      useView.setState({ present: useView.getState().present }, true);
      setView({ stop: String(to), ...view });
    },
  });
  const heading = move.isPending ? move.variables.index : index;
  const go = (to: number): void => void (stops[to] && move.mutate({ index: to }));
  usePageKeys((event) => {
    const step = { ArrowRight: 1, ArrowLeft: -1, PageDown: 1, PageUp: -1 }[event.key];
    if (!step || event.altKey || event.metaKey || (event.target as Element).closest?.("select, input")) return;
    event.preventDefault();
    go(heading + step);
  });
  if (!stop) return null;

  return (
    <section className="tour" aria-label="Tour">
      <div className="tour-text" aria-live="polite">
        <h2>
          <span className="tour-number">{stop.step}</span>
          {stop.title}
        </h2>
        <p>
          <Prose text={stop.text} />
        </p>
      </div>
      {stop.contrast && (
        <dl className="tour-figures">
          {stop.contrast.map((one) => (
            <Figure key={one.label} {...one} />
          ))}
        </dl>
      )}
      {stop.call && <ScriptedCall />}
      <div className="tour-controls">
        <div className="actions">
          <button
            type="button"
            className="button quiet"
            title="Put the files back as this step has them"
            onClick={() => go(index)}
          >
            Reset
          </button>
          <button
            type="button"
            className="button square"
            aria-label="Previous step"
            disabled={index === 0}
            onClick={() => go(heading - 1)}
          >
            <Icon name="left" />
          </button>
          <button
            type="button"
            className="button primary"
            disabled={index === stops.length - 1}
            onClick={() => go(heading + 1)}
          >
            Next
            <Icon name="right" />
          </button>
        </div>
        <div className="tour-steps">
          {[...Map.groupBy(stops.keys(), (at) => stops[at]?.step)].map(([step, own]) => (
            <button
              key={step}
              type="button"
              aria-label={`Step ${step}`}
              aria-current={step === stop.step && "step"}
              onClick={() => go(own[0] ?? 0)}
            >
              {own.map((at) => (
                <span key={at} data-done={at <= index} />
              ))}
            </button>
          ))}
        </div>
      </div>
    </section>
  );
}
