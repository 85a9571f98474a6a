import { writeFileSync } from "node:fs";
import { causeOf, Refusal } from "@toolscope/config-files";
import { exportPage } from "../project/export-page.ts";
import { look } from "./evaluate-once.ts";
import { type Invocation, UsageError } from "./options.ts";
import { oneLine, print, warn } from "./terminal.ts";

export async function exportTo(invocation: Invocation, file: string): Promise<boolean> {
  if (!/\.html?$/i.test(file)) throw new UsageError(`The file's name must end in .html, and ${file} does not.`);
  const { answer, input } = await look(invocation);
  const { source, path, version } = invocation.context.pi;
  const status = { stage: "idle", current: true, restless: false } as const;
  const html = exportPage({ setup: input.setup, args: input.args, pi: { source, path, version }, status, answer });
  try {
    writeFileSync(file, html);
  } catch (error) {
    throw new Refusal(`Cannot write ${file}: ${causeOf(error)}.`);
  }
  print(oneLine(`Wrote ${file}. It opens in any browser, with no server.`));
  if (answer.kind === "failed") warn(`It shows only a preview. ${answer.failure}`);
  return answer.kind !== "failed";
}
