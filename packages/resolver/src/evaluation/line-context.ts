import type { LineContext } from "../flags/command.ts";
import { knowsAllFlags, registeredFlags } from "../layers/extension-flags.ts";
import { beginPiStart } from "../layers/pi-start.ts";
import { type Answer, closestAnswer } from "./answer.ts";
import { AS_SAVED, inputOf, type Snapshot } from "./scenario.ts";

/** What `readCommand` and `usedLine` must know of a project. */
export function lineContextOf(snapshot: Snapshot, answers: readonly Answer[]): LineContext {
  const run = beginPiStart(inputOf(snapshot, AS_SAVED, closestAnswer(snapshot, AS_SAVED, answers)?.catalog));
  const { project, home } = snapshot.setup;
  return { project, home, version: run.version, flags: registeredFlags(run.catalog), hasAllFlags: knowsAllFlags(run) };
}
