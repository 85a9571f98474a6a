import { count } from "@toolscope/resolver";
import { suggestionText } from "@toolscope/resolver/present";
import { suggest } from "@toolscope/resolver/sessions";
import type { ReactNode } from "react";
import { useMemo } from "react";
import { useModel } from "../../state/model.tsx";
import { inputToPlan, usePlanner } from "../../state/use-planner.ts";

/** The largest saving that takes no tool away, as one draft. */
export function Saving(): ReactNode {
  const model = useModel();
  const planner = usePlanner();
  const { snapshot, draft, scope, evaluation, plain } = model;
  const usage = snapshot.sessions?.usage;
  // biome-ignore lint/correctness/useExhaustiveDependencies: the input to plan on follows the saved files and the draft
  const suggestion = useMemo(() => suggest(inputToPlan(model), draft, scope, usage), [plain, draft, scope, usage]);
  if (!suggestion || evaluation.basis === "failed" || model.now.refusal || model.now.run.flags.profile !== undefined)
    return null;
  const { wish, tokens, needsTrust } = suggestion;
  return (
    <section className="saving" aria-label="Suggestion">
      <h2>Save about {count(tokens, "token")} a request</h2>
      <p className="muted">
        {suggestionText(suggestion)} It edits {wish.scope === "user" ? "your user settings" : "this project"}
        {needsTrust && ", and saves nothing until you trust the project in Pi"}.
      </p>
      <button type="button" className="button" onClick={() => planner.wish(() => wish)}>
        Preview
      </button>
    </section>
  );
}
