import type { ContextRow } from "@toolscope/resolver";
import { count, isUnloaded, packagesOf } from "@toolscope/resolver";
import { CONTEXT_STATE_LABELS } from "@toolscope/resolver/present";
import type { ReactNode } from "react";
import { EXPORTED } from "../../api/connection.ts";
import { useModel } from "../../state/model.tsx";
import { usePlanner } from "../../state/use-planner.ts";
import { setView } from "../../state/view.ts";
import { Place, Prose, useTidy } from "../../ui/prose.tsx";

/** Why a skill, an instruction file or other text is in the request, or is not. */
export function WhyText({ row }: { row: ContextRow }): ReactNode {
  const { now } = useModel();
  const planner = usePlanner();
  const tidy = useTidy();
  const { kind, name, source, file, state, size, step } = row;
  const from = packagesOf(now.run).find(({ label }) => label === source);
  const facts = { Cost: `about ${count(size, "token")} when sent`, Source: source, File: file && tidy(file) };
  return (
    <>
      <h2>
        Why is <code>{name}</code> {CONTEXT_STATE_LABELS[state].toLowerCase()}?
      </h2>
      <div>
        <p>
          <Prose text={step.text} />
        </p>
        <Place file={step.file} line={step.line} />
      </div>
      <div className="actions">
        {kind === "skill" && (
          <button type="button" className="button" onClick={() => planner.load({ kind, name, on: state === "off" })}>
            Turn it {state === "off" ? "on" : "off"}
          </button>
        )}
        {from && !isUnloaded(from) && (
          <button
            type="button"
            className="button"
            onClick={() => planner.load({ kind: "package", name: source, on: false })}
          >
            Don't load {source}
          </button>
        )}
        {state === "sent" && !EXPORTED && (
          <button type="button" className="button" onClick={() => setView({ tab: "request" })}>
            Show it in the request
          </button>
        )}
      </div>
      <dl className="facts">
        {Object.entries(facts).map(
          ([term, value]) =>
            value && (
              <div key={term}>
                <dt>{term}</dt>
                <dd>{value}</dd>
              </div>
            ),
        )}
      </dl>
    </>
  );
}
