import { count, type Evaluation, LIMITS, matcher, splitList } from "@toolscope/resolver";
import { STATE_LABELS } from "@toolscope/resolver/present";
import { headline } from "./basis-lines.ts";
import { evaluateOnce } from "./evaluate-once.ts";
import { type Invocation, UsageError } from "./options.ts";
import { oneLine, paint, print, problemLines } from "./terminal.ts";

interface Options {
  allow?: string;
  deny?: string;
  maxTokens?: number;
}

function verdictLine(passed: boolean, { basis }: Evaluation): string {
  if (!passed) return paint("red", "The check failed.");
  return basis === "confirmed"
    ? paint("green", "✓ The check passed.")
    : paint("yellow", "The check passed, for what was seen.");
}

export async function check(
  invocation: Invocation,
  { allow = "*", deny = "", maxTokens = Infinity }: Options,
): Promise<boolean> {
  if (splitList(`${allow},${deny}`).some((entry) => entry.length > LIMITS.patternLength)) {
    throw new UsageError(`A name or pattern is longer than ${LIMITS.patternLength} characters.`);
  }
  const seen = await evaluateOnce(invocation);
  const { tools, tokens, problems } = seen.resolution;
  const [allows, denies] = [matcher(splitList(allow)), matcher(splitList(deny))];
  const failures = [...tools.values()].flatMap(({ name, state, via }) => {
    const why = denies(name) ? "inside --deny" : allows(name) ? undefined : "outside --allow";
    return why && state !== "off"
      ? [`${name} is ${STATE_LABELS[state].toLowerCase()}${via ? ` through ${via}` : ""}, and ${why}.`]
      : [];
  });
  if (tokens > maxTokens)
    failures.push(`The declared tools cost about ${count(tokens, "token")}, over --max-tokens ${maxTokens}.`);
  if (seen.answer?.kind !== "request") failures.push("Pi did not show its request.");
  const errors = problems.filter(({ severity }) => severity === "error");
  if (errors.length > 0) failures.push(`The set-up has ${count(errors.length, "error")}.`);

  print(
    [
      ...headline(seen, invocation.context.home),
      ...problemLines(
        problems.filter(({ severity }) => severity !== "info"),
        invocation.context.home,
      ),
      "",
      ...failures.map((failure) => `${paint("red", "✗")} ${oneLine(failure)}`),
      verdictLine(failures.length === 0, seen),
    ].join("\n"),
  );
  return failures.length === 0;
}
