import { writeFileSync } from "node:fs";
import { causeOf, Refusal } from "@toolscope/config-files";
import { exportPage } from "../project/export-page.ts";
import { basisLines } from "./basis-lines.ts";
import { inquire } from "./evaluate-once.ts";
import { type Invocation, UsageError } from "./options.ts";
import { oneLine, print, warn } from "./terminal.ts";

export async function exportTo(invocation: Invocation, file: string): Promise<boolean> {
  if (!/\.html?$/i.test(file)) throw new UsageError(`The file's name must end in .html, and ${file} does not.`);
  const { pi, home } = invocation.context;
  const { evaluation, html } = await inquire(invocation, async ({ evaluator, ask }) => ({
    evaluation: await ask(),
    html: exportPage({ ...evaluator.snapshot(), pi, answers: evaluator.scheduler.cache.answers }),
  }));
  const { basis, answer } = evaluation;
  try {
    writeFileSync(file, html);
  } catch (error) {
    throw new Refusal(`Cannot write ${file}: ${causeOf(error)}.`);
  }
  print(oneLine(`Wrote ${file}. It opens in any browser, with no server.`));
  if (answer?.kind === "failed") warn(`It shows only a preview. ${answer.failure}`);
  print(...basisLines(evaluation, home));
  return basis !== "failed";
}
