import {
  applyDraft,
  changesBetween,
  count,
  type Difference,
  decidingStep,
  filesOf,
  isProfileEdit,
  NO_DRAFT,
  plan,
  sameJson,
  scopeOfFile,
  type Wish,
} from "@toolscope/resolver";
import {
  agreementText,
  contextNotes,
  disagreements,
  doubtsOf,
  launchText,
  newProblems,
  STATE_LABELS,
  skillDisagreements,
  toneOf,
} from "@toolscope/resolver/present";
import { type ReactNode, useMemo } from "react";
import { Doubts, fewOf } from "../../components/basis.tsx";
import { ToolChanges } from "../../components/tool-changes.tsx";
import { type Model, useModel } from "../../state/model.tsx";
import { type Evaluated, usePlainEvaluation } from "../../state/use-evaluation.ts";
import { inputToPlan, usePlanner } from "../../state/use-planner.ts";
import { Note } from "../../ui/controls.tsx";

/** Has the tools as they were previewed, in the scope that the draft edits. Nothing, if no further edit would help. */
function wishToHold(model: Model, missed: Difference[]): Wish | undefined {
  if (missed.length === 0 || model.draft.edits.every(isProfileEdit)) return undefined;
  const scopes = filesOf(model.draft).map(scopeOfFile);
  const scope = scopes.includes(model.scope) ? model.scope : (scopes[0] ?? model.scope);
  const wish = { scope, tools: new Map(missed.map(({ name, from }) => [name, from])) };
  const { draft } = plan(inputToPlan(model), model.draft, wish);
  return sameJson(applyDraft(model.snapshot.setup, draft), applyDraft(model.snapshot.setup, model.draft))
    ? undefined
    : wish;
}

/** What a real Pi made of the draft, beside what the page had previewed. It is green only with nothing to warn of. */
export function Verdict({ evaluated, hasCautions }: { evaluated: Evaluated; hasCautions: boolean }): ReactNode {
  const { evaluation, stage, error } = evaluated;
  const model = useModel();
  const { snapshot } = model;
  const { answer, scenario, resolution: now } = evaluation;
  const undrafted = useMemo(() => ({ ...scenario, draft: NO_DRAFT }), [scenario]);
  const saved = usePlainEvaluation(snapshot, undrafted).resolution;
  const unanswered = useMemo(() => snapshot.answers.filter((one) => one !== answer), [snapshot.answers, answer]);
  const preview = usePlainEvaluation({ ...snapshot, answers: unanswered }, scenario).resolution;
  const planner = usePlanner();
  const missed = answer && answer.kind !== "failed" ? disagreements(saved, preview, now, scenario.draft) : [];
  const missedSkills = answer?.kind === "request" ? skillDisagreements(saved, preview, now) : [];
  const problems = newProblems(saved, now);
  const explain = ({ name, to }: Difference): string => {
    const tool = now.tools.get(name);
    return `\`${name}\` is ${STATE_LABELS[to].toLowerCase()}. ${tool ? decidingStep(tool).text : ""}`;
  };
  const wish = wishToHold(model, missed);
  const result = `${count(now.declared.length, "tool")}, about ${count(now.totalTokens, "token")}`;

  let note = <Note tone="busy" text="A real Pi is checking the draft. Nothing is written, and no model is called." />;
  if (answer?.kind === "failed") note = <Note tone="error" text={answer.failure} />;
  else if (error) note = <Note tone="error" text={error} />;
  else if (!answer && !stage) note = <Doubts evaluated={evaluated} lead="The draft is not checked." />;
  else if (answer && missed.length + missedSkills.length === 0) {
    const text = `${agreementText(evaluation)} That is in ${launchText(evaluation.input)}. ${fewOf(doubtsOf(evaluation))}`;
    const tone = toneOf(evaluation);
    const isQualified = tone === "success" && (hasCautions || problems.length > 0);
    note = <Note tone={isQualified ? "info" : tone} text={text} />;
  } else if (answer) {
    note = (
      <Note
        tone="warning"
        text={`Pi disagrees with the preview, and would send ${result}. ${[...missed.map(explain), ...missedSkills].slice(0, 4).join(" ")}`}
      >
        {wish && (
          <button type="button" className="button" onClick={() => planner.wish(() => wish)}>
            Make the preview hold
          </button>
        )}
      </Note>
    );
  }
  return (
    <>
      <div role="status">{note}</div>
      {problems.map(({ code, file, message, severity }) => (
        <Note key={code + file + message} tone={severity} text={message} />
      ))}
      {contextNotes(saved, now).map((text) => (
        <Note key={text} text={text} />
      ))}
      <ToolChanges changes={changesBetween(saved, now)} />
    </>
  );
}
