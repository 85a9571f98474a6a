import { constants } from "node:os";
import { AS_SAVED, type Evaluation, type Scenario } from "@toolscope/resolver";
import { Evaluator } from "../project/evaluator.ts";
import type { Invocation } from "./options.ts";

const MOST_ROUNDS = 3;

export interface Inquiry {
  evaluator: Evaluator;
  /** Runs Pi, unless it has answered that already. */
  ask: (scenario?: Scenario) => Promise<Evaluation>;
  /** The same for several scenarios at once, all about the same files. */
  askAll: (scenarios: Scenario[]) => Promise<Evaluation[]>;
}

/** Lends a command the project. No Pi is left when the command ends, by a signal too. */
export async function inquire<T>({ context, project }: Invocation, work: (inquiry: Inquiry) => Promise<T>): Promise<T> {
  const evaluator = new Evaluator(context, project);
  let ending: Promise<never> | undefined;
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(signal, () => {
      ending ??= evaluator.close().then(() => process.exit(128 + constants.signals[signal]));
    });
  }
  const askAll: Inquiry["askAll"] = async (scenarios) => {
    for (let round = 1; ; round++) {
      await Promise.all(scenarios.map((scenario) => evaluator.ask(scenario)));
      await ending;
      const evaluations = scenarios.map((scenario) => evaluator.evaluate(scenario));
      // One Pi may write a file after another has answered, and that answer is then about earlier files.
      if (round === MOST_ROUNDS || evaluations.every(({ answer }) => answer)) return evaluations;
    }
  };
  const ask: Inquiry["ask"] = async (scenario = AS_SAVED) => (await askAll([scenario]))[0] as Evaluation;
  try {
    return await work({ evaluator, ask, askAll });
  } finally {
    await evaluator.close();
  }
}

/** Reads the files and asks Pi about them. */
export function evaluateOnce(invocation: Invocation): Promise<Evaluation> {
  return inquire(invocation, ({ ask }) => ask());
}
