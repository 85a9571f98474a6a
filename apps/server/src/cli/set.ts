import { Refusal } from "@toolscope/config-files";
import type { Review } from "@toolscope/protocol";
import {
  AS_SAVED,
  type Draft,
  decidingStep,
  differences,
  type Evaluation,
  handSnippet,
  type Input,
  isEmptyDraft,
  LOADER,
  listNames,
  NO_DRAFT,
  type Plan,
  plan,
  type Resolution,
  type Scope,
  select,
  type ToolState,
  type Wish,
  wishFor,
  wishForGroups,
} from "@toolscope/resolver";
import { agreementText, STATE_LABELS, whenEditsApply, withoutHome } from "@toolscope/resolver/present";
import { reviewOf, save } from "../files/save.ts";
import { basisLines } from "./basis-lines.ts";
import { type Inquiry, inquire } from "./evaluate-once.ts";
import { type Invocation, UsageError } from "./options.ts";
import { oneLine, paint, print, warn } from "./terminal.ts";
import { noSuchTool } from "./why.ts";

interface Options {
  scope: Scope;
  dryRun?: boolean;
  installCompanion?: boolean;
}

const STATES = new Map<string | undefined, ToolState>([
  ["on", "declared"],
  ["off", "off"],
  ["on-demand", "on-demand"],
]);

function wishOf(now: Resolution, words: string[], state: ToolState, scope: Scope): Wish {
  const wishes = words.map((word) => {
    const { tools = [], group } = select(now, word) ?? {};
    if (group) return wishForGroups(now, scope, [group], () => state);
    const names = tools.map(({ name }) => name).filter((name) => name !== LOADER || name === word);
    if (names.length === 0)
      throw new Refusal(word.includes("*") ? `No tool matches ${word}.` : noSuchTool(word, [...now.tools.keys()]));
    return wishFor(scope, names, state);
  });
  return {
    scope,
    tools: new Map(wishes.flatMap((wish) => [...wish.tools])),
    servers: new Map(wishes.flatMap((wish) => [...(wish.servers ?? [])])),
  };
}

function reviewLines({ files, companion }: Review, home: string): string[] {
  const styleOf = (line: string) => (line.startsWith("+") ? "green" : line.startsWith("-") ? "red" : "dim");
  return [
    ...files.flatMap(({ path, created, hunks }) => [
      paint("bold", withoutHome(path, home) + (created ? " (new file)" : "")),
      ...hunks.flatMap(({ line, lines }) => [
        paint("cyan", `@@ line ${line}`),
        ...lines.map((text) => paint(styleOf(text), text)),
      ]),
      "",
    ]),
    ...(companion ? [paint("bold", `Install the companion in ${withoutHome(companion, home)}`), ""] : []),
  ];
}

interface Tried extends Plan {
  /** What Pi made of the draft. */
  after: Evaluation;
  /** The saved files, with what Pi's run of the draft showed of the extensions. */
  learnt: Input;
  unmet: string[];
}

function refuseIfFailed({ answer }: Evaluation): void {
  if (answer?.kind === "failed") throw new Refusal(`${answer.failure}\nNothing was changed.`);
}

async function attempt(
  { context }: Invocation,
  { evaluator, ask }: Inquiry,
  input: Input,
  wish: Wish,
  start: Draft,
): Promise<Tried> {
  const planned = plan(input, start, wish);
  if (planned.refused.length > 0) {
    throw new Refusal(
      [...planned.refused.slice(0, 10).map(({ name, reason }) => `${name}: ${reason}`), "Nothing was changed."].join(
        "\n",
      ),
    );
  }
  const { draft } = planned;
  if (draft.installCompanion && !start.installCompanion) {
    print(...reviewLines(reviewOf(evaluator.files.disk, draft), context.home));
    throw new Refusal(
      "Pi's own settings cannot do that, but the companion can. Add --install-companion to install it. Nothing was changed.",
    );
  }
  const after = await ask({ ...AS_SAVED, draft });
  refuseIfFailed(after);
  const { tools } = after.resolution;
  const unmet = [...wish.tools].flatMap(([name, state]) => {
    const tool = tools.get(name);
    const now = tool?.state ?? "off";
    return now === state
      ? []
      : [`${name} is ${STATE_LABELS[now].toLowerCase()}. ${tool ? decidingStep(tool).text : ""}`];
  });
  const changes = [...input.catalog.changes, ...after.input.catalog.changes];
  return { ...planned, after, unmet, learnt: { ...input, catalog: { ...input.catalog, changes } } };
}

function verdictLines(before: Evaluation, { after, unmet }: Tried, home: string): string[] {
  const { resolution, input, basis } = after;
  const changed = Map.groupBy(differences(before.resolution, resolution), ({ to }) => to);
  const verdict =
    unmet.length > 0
      ? paint("red", `Pi ${input.version} will not do what was asked:`)
      : paint(basis === "confirmed" ? "green" : "yellow", agreementText(after));
  return [
    verdict,
    ...unmet.slice(0, 10).map((line) => `  ${oneLine(line)}`),
    ...[...changed].map(([state, tools]) => {
      const names = tools.map(({ name }) => name);
      return `  ${STATE_LABELS[state]} now: ${oneLine(listNames(names, 12))}`;
    }),
    ...basisLines(after, home),
  ];
}

export async function set(
  invocation: Invocation,
  words: string[],
  { scope, dryRun, installCompanion }: Options,
): Promise<boolean> {
  const state = STATES.get(words.at(-1));
  if (!state || words.length < 2)
    throw new UsageError("Usage: pi-toolscope set TOOL... on|off|on-demand --scope user|project");
  const { context } = invocation;
  return inquire(invocation, async (inquiry) => {
    const { files } = inquiry.evaluator;
    const start = {
      ...NO_DRAFT,
      installCompanion: installCompanion === true && files.disk.setup.companion !== "installed",
    };
    const asking = inquiry.ask();
    inquiry.evaluator.warm({ ...AS_SAVED, draft: start });
    const seen = await asking;
    refuseIfFailed(seen);
    const wish = wishOf(seen.resolution, words.slice(0, -1), state, scope);
    let tried = await attempt(invocation, inquiry, seen.input, wish, start);
    // An extension that turns a tool back on shows that only once the tool is off.
    if (tried.unmet.length > 0 && !tried.inactive)
      tried = await attempt(invocation, inquiry, tried.learnt, wish, start);

    const review = reviewOf(files.disk, tried.draft);
    print(...reviewLines(review, context.home), ...verdictLines(seen, tried, context.home));
    const locked = review.files.find(({ readOnly }) => readOnly);
    if (locked)
      throw new Refusal(
        `${locked.path} is read-only, so nothing was changed. Merge this in by hand:\n${handSnippet(tried.draft, locked.id)}`,
      );
    if (isEmptyDraft(tried.draft)) print("There is nothing to change.");
    else if (dryRun) print("This was a dry run. Nothing was changed.");
    else if (tried.unmet.length > 0 && !tried.inactive) print("Nothing was changed.");
    else {
      await save(files.disk, tried.draft);
      print(tried.inactive ? "Saved." : `Saved. ${whenEditsApply(seen.resolution.run.features.resumeKeepsTools)}`);
    }
    if (tried.inactive) warn(`The edit is inactive until you trust the project in Pi: ${tried.inactive}.`);
    return tried.unmet.length === 0;
  });
}
