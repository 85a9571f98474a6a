import { count, type Evaluation } from "@toolscope/resolver";
import { doubtsOf, withoutHome } from "@toolscope/resolver/present";
import { paint } from "./terminal.ts";
/** How the evaluation is known, and each thing that it does not rest on. */
export function basisLines(evaluation: Evaluation, home: string): string[] {
  const { basis, answer, input } = evaluation;
  const model = answer?.model && !answer.model.placeholder ? `, with ${answer.model.id}` : "";
  if (basis === "confirmed") return [paint("dim", `Confirmed by Pi ${input.version}${model}.`)];
  if (basis !== "partial") return [paint("yellow", "Pi gave no answer, so this is a preview from the files.")];
  const hint = answer?.approximate ? ["--in-folder runs it here, still untrusted."] : [];
  return [
    paint("yellow", `Partial: Pi ${input.version} answered${model}, but not everything was seen.`),
    ...[...doubtsOf(evaluation), ...hint].map((doubt) => `  ${paint("dim", withoutHome(doubt, home))}`),
  ];
}

export function headline(evaluation: Evaluation, home: string): string[] {
  const { declared, tokens } = evaluation.resolution;
  const cost = tokens > 0 ? `, about ${count(tokens, "token")} a request` : "";
  return [
    paint("bold", `The model is offered ${count(declared.length, "tool")}`) + cost,
    ...basisLines(evaluation, home),
  ];
}
