import {
  AS_SAVED,
  count,
  type Difference,
  decidingStep,
  differences,
  listNames,
  TOOL_STATES,
} from "@toolscope/resolver";
import { agreementText, doubtsOf, launchText, STATE_LABELS, toneOf } from "@toolscope/resolver/present";
import { type ReactNode, useMemo } from "react";
import { Doubts, fewOf } from "../../components/basis.tsx";
import { useModel } from "../../state/model.tsx";
import { type Evaluated, usePlainEvaluation } from "../../state/use-evaluation.ts";
import { usePlanner } from "../../state/use-planner.ts";
import { Note, StateLabel } from "../../ui/controls.tsx";
import { Prose } from "../../ui/prose.tsx";

function Changes({ changes }: { changes: Difference[] }): ReactNode {
  if (changes.length === 0) return <p className="muted">No tool changes its state.</p>;
  return (
    <dl className="facts" data-kind="builtin">
      {TOOL_STATES.map((state) => {
        const names = changes.flatMap(({ name, to }) => (to === state ? [name] : []));
        return (
          names.length > 0 && (
            <div key={state}>
              <dt>
                Now <StateLabel state={state} />
              </dt>
              <dd>
                <span>
                  <Prose text={listNames(names, 20)} />
                </span>
              </dd>
            </div>
          )
        );
      })}
    </dl>
  );
}

/** What a real Pi made of the draft, beside what the page had previewed. */
export function Verdict({ evaluated }: { evaluated: Evaluated }): ReactNode {
  const { evaluation, stage, error } = evaluated;
  const { snapshot } = useModel();
  const { answer, scenario, resolution: now } = evaluation;
  const saved = usePlainEvaluation(snapshot, AS_SAVED).resolution;
  const unanswered = useMemo(() => snapshot.answers.filter((one) => one !== answer), [snapshot.answers, answer]);
  const preview = usePlainEvaluation({ ...snapshot, answers: unanswered }, scenario).resolution;
  const planner = usePlanner();
  const surprises = answer && answer.kind !== "failed" ? differences(preview, now) : [];
  const known = surprises.filter(({ name }) => preview.tools.has(name) && now.tools.has(name));
  const explain = ({ name, to }: Difference): string => {
    const tool = now.tools.get(name);
    return `\`${name}\` is ${STATE_LABELS[to].toLowerCase()}. ${tool ? decidingStep(tool).text : ""}`;
  };
  const insist = (): void =>
    planner.wish((_now, scope) => ({ scope, tools: new Map(known.map(({ name, from }) => [name, from])) }));
  const result = `${count(now.declared.length, "tool")}, about ${count(now.tokens, "token")}`;

  let note = <Note tone="busy" text="A real Pi is checking the draft. Nothing is written, and no model is called." />;
  if (answer?.kind === "failed") note = <Note tone="error" text={answer.failure} />;
  else if (error) note = <Note tone="error" text={error} />;
  else if (!answer && !stage) note = <Doubts evaluated={evaluated} lead="The draft is not checked." />;
  else if (answer && known.length === 0) {
    const text = `${agreementText(evaluation)} That is in ${launchText(evaluation.input)}. ${fewOf(doubtsOf(evaluation))}`;
    note = <Note tone={toneOf(evaluation)} text={text} />;
  } else if (answer) {
    note = (
      <Note
        tone="warning"
        text={`Pi disagrees with the preview, and would send ${result}. ${known.slice(0, 4).map(explain).join(" ")}`}
      >
        <button type="button" className="button" onClick={insist}>
          Make the preview hold
        </button>
      </Note>
    );
  }
  return (
    <>
      <div role="status">{note}</div>
      <Changes changes={differences(saved, now)} />
    </>
  );
}
