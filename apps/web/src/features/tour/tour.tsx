import type { TourStop } from "@toolscope/protocol";
import { figure, readCommand, scenarioOf } from "@toolscope/resolver";
import { type ReactNode, useEffect, useMemo } from "react";
import { usePost } from "../../api/query-client.ts";
import { useModel } from "../../state/model.tsx";
import { useEvaluation } from "../../state/use-evaluation.ts";
import { useView } from "../../state/view.ts";
import { Icon } from "../../ui/icon.tsx";
import { Prose } from "../../ui/prose.tsx";
import { useClicker } from "./use-clicker.ts";
import { useStops } from "./use-stops.ts";
import "./tour.css";

function Figure({ label, command }: { label: string; command: string }): ReactNode {
  const scenario = useMemo(() => scenarioOf(readCommand(command)), [command]);
  const { basis, resolution } = useEvaluation(useModel().snapshot, scenario, true).evaluation;
  return (
    <div aria-current={useView((view) => view.command) === command}>
      <dt>Tools, {label}</dt>
      <dd>
        {basis === "confirmed" ? figure(resolution.tokens) : "…"} <small>tokens</small>
      </dd>
    </div>
  );
}

function ScriptedCall(): ReactNode {
  const { data, mutate, isPending } = usePost("/api/demo/call", "");
  // A clicker has no key for the button.
  useEffect(() => mutate({}), [mutate]);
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
        {isPending ? "The model asks for bash…" : "Ask again"}
      </button>
    </div>
  );
}

export function Tour({ stops }: { stops: TourStop[] }): ReactNode {
  const { index, go, step: move, stagings } = useStops(stops);
  const stop = stops[index];
  useClicker(move);
  const { now, stage, evaluation } = useModel();
  if (!stop) return null;
  // The rules alone cannot draw a stop whose subject only Pi knows.
  const { tool, row } = stop.view;
  const lacksSubject =
    stop.contrast ?? (tool ? !now.tools.has(tool) : row && !now.context.some(({ id }) => id === row));
  const isLoading = Boolean(lacksSubject) && stage !== undefined && !evaluation.answer;

  return (
    <section className="tour" aria-label="Tour" aria-busy={isLoading}>
      <div className="tour-text" aria-live="polite">
        <h2>
          <span className="tour-number">{stop.step}</span>
          {stop.title}
          {isLoading && <small>Pi is loading this step…</small>}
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
      {stop.call && <ScriptedCall key={stagings} />}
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
            onClick={() => move(-1)}
          >
            <Icon name="left" />
          </button>
          <button
            type="button"
            className="button primary"
            disabled={index === stops.length - 1}
            onClick={() => move(1)}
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
