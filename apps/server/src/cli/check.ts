import { AS_SAVED, type Evaluation, LIMITS, nearMiss, sameJson, selectWidely, splitList } from "@toolscope/resolver";
import { checkAgainst, modeName, type Policy, USUAL_MODES, withoutHome } from "@toolscope/resolver/present";
import { headline } from "./basis-lines.ts";
import { inquire } from "./evaluate-once.ts";
import { checkLock, refuseFlags } from "./lock.ts";
import { type Invocation, UsageError } from "./options.ts";
import { oneLine, paint, print, problemLines } from "./terminal.ts";

interface Options extends Pick<Policy, "maxTokens" | "maxTotalTokens" | "allowUnknown"> {
  allow?: string;
  deny?: string;
  locked?: boolean;
}

function policyOf({ allow, deny, ...limits }: Options): Policy {
  const policy = { ...limits, allow: allow === undefined ? undefined : splitList(allow), deny: splitList(deny ?? "") };
  if (deny !== undefined && policy.deny.length === 0)
    throw new UsageError("--deny is empty. Give it names, sources or patterns.");
  if ([...(policy.allow ?? []), ...policy.deny].some((entry) => entry.length > LIMITS.patternLength)) {
    throw new UsageError(`A name or pattern is longer than ${LIMITS.patternLength} characters.`);
  }
  return policy;
}

/** A slip would let the tool through, so it is an error. Any other entry may be there for a tool that is yet to come. */
function unmatchedNotes(evaluations: Evaluation[], { allow = [], deny }: Policy): string[] {
  const known = evaluations.flatMap(({ resolution }) => (resolution.run.catalog.known ? [resolution] : []));
  return Object.entries({ "--allow": allow, "--deny": deny }).flatMap(([option, entries]) =>
    entries.flatMap((entry) => {
      if (known.length === 0 || known.some((resolution) => selectWidely(resolution, entry))) return [];
      const meant = known.map((resolution) => nearMiss(resolution, entry)).find(Boolean);
      if (meant) throw new UsageError(`${option} has "${entry}", which matches nothing. Did you mean ${meant}?`);
      return [`${option} has ${entry}, which matches no tool or source now.`];
    }),
  );
}

async function checkPolicy(invocation: Invocation, options: Options): Promise<boolean> {
  const { mode: given, home } = invocation.context;
  const policy = policyOf(options);
  const modes = given ? [given] : USUAL_MODES;
  const evaluations = await inquire(invocation, ({ askAll }) => askAll(modes.map((mode) => ({ ...AS_SAVED, mode }))));
  const notes = unmatchedNotes(evaluations, policy);
  const results = evaluations.map((evaluation) => ({ evaluation, ...checkAgainst(evaluation, policy) }));
  const problems = evaluations.flatMap(({ resolution }) =>
    resolution.problems.filter(({ severity }) => severity !== "info"),
  );
  const line = (style: "red" | "yellow", mark: string, text: string): string =>
    `${paint(style, mark)} ${oneLine(withoutHome(text, home))}`;

  const failed = results
    .filter(({ failures }) => failures.length > 0)
    .map(({ evaluation }) => modeName(evaluation.input.mode));
  let verdict = paint("green", "✓ The check passed.");
  if (failed.length > 0) verdict = paint("red", `The check failed in ${failed.join(" and ")} mode.`);
  else if (results.some(({ skipped }) => skipped.length > 0))
    verdict = paint("yellow", "The check passed, but for what was skipped.");
  const lines = [
    ...results.flatMap(({ evaluation, failures, skipped }, index) => [
      ...(index > 0 ? [""] : []),
      ...headline(evaluation, home).slice(0, 2),
      ...(index > 0 &&
      failures.length + skipped.length > 0 &&
      sameJson([failures, skipped], [results[0]?.failures, results[0]?.skipped])
        ? [paint("dim", "The same as above.")]
        : [
            ...failures.map((failure) => line("red", "✗", failure)),
            ...skipped.map((doubt) => line("yellow", "Skipped:", doubt)),
          ]),
    ]),
    ...problemLines([...new Map(problems.map((problem) => [problem.file + problem.message, problem])).values()], home),
    "",
    ...notes.map((note) => line("yellow", "Note:", note)),
  ];
  print(lines.join("\n"), verdict);
  return failed.length === 0;
}

/** `--locked` with no limit beside it leaves the user's own set-up out, so every machine gives the same verdict. */
export async function check(invocation: Invocation, { locked, ...options }: Options): Promise<boolean> {
  if (!locked) return checkPolicy(invocation, options);
  const { allowUnknown, ...limits } = options;
  if (Object.keys(limits).length === 0) refuseFlags(invocation);
  const isAllowed = Object.keys(limits).length === 0 || (await checkPolicy(invocation, options));
  return (await checkLock(invocation, allowUnknown)) && isAllowed;
}
