import { type Answer, count, type Input, type Resolution, resolveAnswered } from "@toolscope/resolver";
import { type Disk, inputOf, readDisk } from "../files/disk.ts";
import { AS_SAVED, Asker } from "../probe/pi-runner.ts";
import type { Invocation } from "./options.ts";
import { paint } from "./terminal.ts";

export interface Look {
  disk: Disk;
  answer: Answer;
  input: Input;
  resolution: Resolution;
}

/** Reads the files and asks Pi, once. */
export async function look(
  { context, project }: Invocation,
  asker = new Asker(),
  disk = readDisk(context, project),
): Promise<Look> {
  const { answer } = await asker.ask(context, disk, AS_SAVED);
  const input = inputOf(context, disk, answer);
  return { disk, answer, input, resolution: resolveAnswered(input, answer) };
}

export function headline({ answer, resolution }: Look): string[] {
  const { declared, tokens } = resolution;
  const basis = {
    request: `Confirmed by Pi ${answer.version}${answer.model && !answer.model.placeholder ? `, with ${answer.model.id}` : ""}.`,
    startup: `This is Pi ${answer.version}'s active set at start-up: it could not be sent a prompt safely.`,
    failed: "Pi gave no answer, so this is a preview from the files.",
  }[answer.kind];
  const approximate =
    answer.approximate && answer.kind !== "failed"
      ? " Approximate: Pi ran in an empty folder, since it does not trust this one (see --in-folder)."
      : "";
  return [
    paint("bold", `The model is offered ${count(declared.length, "tool")}`) +
      (tokens > 0 ? `, about ${count(tokens, "token")} a request` : ""),
    paint("dim", basis + approximate),
  ];
}
