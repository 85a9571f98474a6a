import { Refusal } from "@toolscope/config-files";
import type { Review } from "@toolscope/protocol";
import {
  type Answer,
  compose,
  count,
  type Draft,
  decidingStep,
  differences,
  handSnippet,
  type Input,
  isEmptyDraft,
  LOADER,
  listNames,
  matchesPattern,
  NO_DRAFT,
  type Plan,
  plan,
  type Resolution,
  type Scope,
  type ToolState,
  type Wish,
  wishFor,
  wishForGroups,
  withDraft,
} from "@toolscope/resolver";
import { STATE_LABELS, whenEditsApply, withoutHome } from "@toolscope/resolver/present";
import { readDisk } from "../files/disk.ts";
import { reviewOf, save } from "../files/save.ts";
import { Asker } from "../probe/pi-runner.ts";
import { type Look, look } from "./evaluate-once.ts";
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

/** A word is a tool's name, else a source, else a pattern. */
function wishOf(now: Resolution, words: string[], state: ToolState, scope: Scope): Wish {
  const names = [...now.tools.keys()];
  const wishes = words.map((word) => {
    if (now.tools.has(word)) return wishFor(scope, [word], state);
    const group = now.groups.find(({ source }) => source === word);
    if (group) return wishForGroups(now, scope, [group], () => state);
    const matches = names.filter((name) => name !== LOADER && matchesPattern(word, name));
    if (matches.length === 0)
      throw new Refusal(word.includes("*") ? `No tool matches ${word}.` : noSuchTool(word, names));
    return wishFor(scope, matches, state);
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
  answer: Answer;
  /** The saved files, with what Pi's run of the draft showed of the extensions. */
  learnt: Input;
  unmet: string[];
}

async function attempt(
  { context }: Invocation,
  asker: Asker,
  seen: Look,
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
    print(...reviewLines(reviewOf(seen.disk, draft), context.home));
    throw new Refusal(
      "Pi's own settings cannot do that, but the companion can. Add --install-companion to install it. Nothing was changed.",
    );
  }
  const answer = isEmptyDraft(draft)
    ? seen.answer
    : (await asker.ask(context, seen.disk, { draft, command: "" })).answer;
  if (answer.kind === "failed") throw new Refusal(`${answer.failure}\nNothing was changed.`);
  const { tools } = compose(withDraft({ ...input, catalog: answer.catalog }, draft));
  const unmet = [...wish.tools].flatMap(([name, state]) => {
    const tool = tools.get(name);
    const now = tool?.state ?? "off";
    return now === state
      ? []
      : [`${name} is ${STATE_LABELS[now].toLowerCase()}. ${tool ? decidingStep(tool).text : ""}`];
  });
  const changes = [...input.catalog.changes, ...answer.catalog.changes];
  return { ...planned, answer, unmet, learnt: { ...input, catalog: { ...input.catalog, changes } } };
}

function verdictLines({ input, resolution }: Look, { draft, answer, unmet }: Tried): string[] {
  const after = compose(withDraft({ ...input, catalog: answer.catalog }, draft));
  const changed = Map.groupBy(differences(resolution, after), ({ to }) => to);
  return [
    unmet.length > 0
      ? paint("red", `Pi ${answer.version} will not do what was asked:`)
      : paint(
          "green",
          `Pi ${answer.version} confirms it: ${count(after.declared.length, "tool")} declared, about ${count(after.tokens, "token")}.`,
        ),
    ...unmet.slice(0, 10).map((line) => `  ${oneLine(line)}`),
    ...[...changed].map(
      ([state, tools]) =>
        `  ${STATE_LABELS[state]} now: ${oneLine(
          listNames(
            tools.map(({ name }) => name),
            12,
          ),
        )}`,
    ),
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
  const { context, project } = invocation;
  const [asker, disk] = [new Asker(), readDisk(context, project)];
  const start = { ...NO_DRAFT, installCompanion: installCompanion === true && disk.setup.companion !== "installed" };
  try {
    const looking = look(invocation, asker, disk);
    asker.warm(context, disk, { draft: start, command: "" });
    const seen = await looking;
    if (seen.answer.kind === "failed") throw new Refusal(`${seen.answer.failure}\nNothing was changed.`);
    const wish = wishOf(seen.resolution, words.slice(0, -1), state, scope);
    let tried = await attempt(invocation, asker, seen, seen.input, wish, start);
    // An extension that turns a tool back on shows that only once the tool is off.
    if (tried.unmet.length > 0 && !tried.inactive)
      tried = await attempt(invocation, asker, seen, tried.learnt, wish, start);

    const review = reviewOf(disk, tried.draft);
    print(...reviewLines(review, context.home), ...verdictLines(seen, tried));
    const locked = review.files.find(({ readOnly }) => readOnly);
    if (locked)
      throw new Refusal(
        `${locked.path} is read-only, so nothing was changed. Merge this in by hand:\n${handSnippet(tried.draft, locked.id)}`,
      );
    if (isEmptyDraft(tried.draft)) print("There is nothing to change.");
    else if (dryRun) print("This was a dry run. Nothing was changed.");
    else if (tried.unmet.length > 0 && !tried.inactive) print("Nothing was changed.");
    else {
      await save(disk, tried.draft);
      print(tried.inactive ? "Saved." : `Saved. ${whenEditsApply(seen.resolution.run.features.resumeKeepsTools)}`);
    }
    if (tried.inactive) warn(`The edit is inactive until you trust the project in Pi: ${tried.inactive}.`);
    return tried.unmet.length === 0;
  } finally {
    await asker.close();
  }
}
