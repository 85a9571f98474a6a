import { count, type Evaluation } from "@toolscope/resolver";
import { doubtsOf, launchText, withoutHome } from "@toolscope/resolver/present";
import { paint } from "./terminal.ts";
/** Which launch the evaluation is about, how it is known, and each thing that it does not rest on. */
export function basisLines(evaluation: Evaluation, home: string): string[] {
  const { basis, answer, input } = evaluation;
  const model = answer?.model && !answer.model.placeholder ? ` and the model ${answer.model.id}` : "";
  const launch = withoutHome(`in ${launchText(input)}${model}`, home);
  if (basis === "confirmed") return [paint("dim", `Confirmed by Pi ${input.version} ${launch}.`)];
  if (basis !== "partial")
    return [paint("yellow", `Pi gave no answer ${launch}, so this is a preview from the files.`)];
  const hint = answer?.approximate ? ["--in-folder runs it here, still untrusted."] : [];
  return [
    paint("yellow", `Partial: Pi ${input.version} answered ${launch}, but not everything was seen.`),
    ...[...doubtsOf(evaluation), ...hint].map((doubt) => `  ${paint("dim", withoutHome(doubt, home))}`),
  ];
}

export function headline(evaluation: Evaluation, home: string): string[] {
  const { declared, totalTokens } = evaluation.resolution;
  const cost = totalTokens > 0 ? `, in a first request of about ${count(totalTokens, "token")}` : "";
  return [
    paint("bold", `The model is offered ${count(declared.length, "tool")}`) + cost,
    ...basisLines(evaluation, home),
  ];
}
