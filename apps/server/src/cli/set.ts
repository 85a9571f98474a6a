import { Refusal, readHistory } from "@toolscope/config-files";
import {
  AS_SAVED,
  changesBetween,
  type Draft,
  decidingStep,
  type Evaluation,
  editsFor,
  gapsOf,
  type Input,
  isEmptyDraft,
  isOrdinary,
  listNames,
  loadingWord,
  NO_DRAFT,
  namePrefixOf,
  type Plan,
  plan,
  resolve,
  SCOPES,
  type Scope,
  satisfies,
  type ToolState,
  type Wish,
  whyUnmet,
  wishForSources,
  withoutRulesForChildren,
  withRowsOfStoppedServers,
} from "@toolscope/resolver";
import {
  agreementText,
  childrenKeepText,
  leftText,
  newProblems,
  overruledText,
  STATE_LABELS,
  savedMessage,
  shortfallOf,
} from "@toolscope/resolver/present";
import { reviewOf, save } from "../files/save.ts";
import { basisLines, headline } from "./basis-lines.ts";
import { type Inquiry, inquire } from "./evaluate-once.ts";
import { type Invocation, UsageError } from "./options.ts";
import { changeLines, gapLines, noteLines, refuseIfReadOnly, reviewLines } from "./review-lines.ts";
import { wishOf } from "./set-wish.ts";
import { oneLine, paint, print, problemLines, warn } from "./terminal.ts";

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

function refuseIfFailed({ answer }: Evaluation, outcome = "Nothing was changed."): void {
  if (answer?.kind === "failed") throw new Refusal(`${answer.failure}\n${outcome}`);
}

/** The saved set-up to plan on. A disabled server that a word may be about is started once, to list its tools. */
async function inputFor({ ask }: Inquiry, seen: Evaluation, words: string[], scope: Scope): Promise<Input> {
  const { agentDir, project } = seen.input.setup;
  const input = { ...seen.input, earlier: editsFor(project, readHistory(agentDir)) };
  const stopped = [...seen.resolution.mcp.servers.values()].filter(
    (server) => !server.enabled && words.some((word) => word.startsWith(namePrefixOf(server))),
  );
  if (stopped.length === 0) return input;
  const sources = stopped.map(({ name }) => `mcp:${name}`);
  const draft = [scope, ...SCOPES].reduce(
    (sum, one) => plan(input, sum, wishForSources(one, sources, "on")).draft,
    NO_DRAFT,
  );
  return { ...input, catalog: withRowsOfStoppedServers(input, (await ask({ ...AS_SAVED, draft })).input.catalog) };
}

function unmetLoading({ resolution }: Evaluation, { loading = [] }: Wish, { overruled }: Plan): string[] {
  return loading.flatMap((wish) => {
    const reason = whyUnmet(resolution.run, wish);
    const word = loadingWord(wish);
    return reason && !overruled.some(({ name }) => name === word) ? [`${word}: ${reason}`] : [];
  });
}

interface Tried extends Plan {
  /** What Pi made of the draft. */
  after: Evaluation;
  /** The saved files, with what Pi's run of the draft showed of the extensions. */
  learnt: Input;
  unmet: string[];
}

async function attempt(
  { context }: Invocation,
  { evaluator, ask }: Inquiry,
  input: Input,
  wish: Wish,
  start: Draft,
): Promise<Tried> {
  const planned = plan(input, start, wish);
  const { refused, granted, overruled } = planned;
  const declined = start.installCompanion ? undefined : withoutRulesForChildren(input, planned.draft);
  const draft = declined ?? planned.draft;
  if (refused.length > 0) {
    throw new Refusal(
      [...refused.slice(0, 10).map(({ name, reason }) => `${name}: ${reason}`), "Nothing was changed."].join("\n"),
    );
  }
  if (draft.installCompanion && !start.installCompanion && input.setup.companion === "absent") {
    print(...reviewLines(reviewOf(evaluator.files.disk, draft), context.home));
    throw new Refusal(
      "Pi's own settings cannot do that, but the companion can. Add --install-companion to install it. Nothing was changed.",
    );
  }
  const after = await ask({ ...AS_SAVED, draft });
  refuseIfFailed(after);
  const unmet = [...granted].flatMap(([name, wished]) => {
    const tool = after.resolution.tools.get(name);
    const state = tool?.state ?? "off";
    const isExpected = satisfies(state, wished) || overruled.some((obstacle) => obstacle.name === name);
    return isExpected
      ? []
      : [`${name} is ${STATE_LABELS[state].toLowerCase()}. ${tool ? decidingStep(tool).text : ""}`];
  });
  if (!planned.inactive) unmet.push(...unmetLoading(after, wish, planned));
  const changes = [...input.catalog.changes, ...after.input.catalog.changes];
  return { ...planned, draft, after, unmet, learnt: { ...input, catalog: { ...input.catalog, changes } } };
}

function verdictLines(before: Evaluation, { after, unmet, left, overruled }: Tried, home: string): string[] {
  const { resolution, input, basis } = after;
  const isWhole = basis === "confirmed" && overruled.length === 0;
  const verdict =
    unmet.length > 0
      ? paint("red", `Pi ${input.version} will not do what was asked:`)
      : paint(isWhole ? "green" : "yellow", agreementText(after));
  return [
    verdict,
    ...[...unmet.slice(0, 10), leftText(left)].flatMap((line) => (line ? [`  ${oneLine(line)}`] : [])),
    ...changeLines(changesBetween(before.resolution, resolution)),
    ...noteLines(before.resolution, resolution),
    ...basisLines(after, home),
    ...problemLines(newProblems(before.resolution, resolution), home),
  ];
}

/** A source that comes back as it was may leave some of its tools off. */
function stayOffLines({ sources }: Wish, { after: { resolution }, left }: Tried): string[] {
  const names = [...resolution.tools.values()].flatMap((tool) => {
    const isMeant = sources?.get(tool.source) === "declared" && isOrdinary(tool, resolution);
    return isMeant && tool.state === "off" && !left.some(({ name }) => name === tool.name) ? [tool.name] : [];
  });
  return names.length > 0 ? [oneLine(`Off, as before: ${listNames(names)}. Repeat this to declare every tool.`)] : [];
}

export async function set(
  invocation: Invocation,
  words: string[],
  { scope, dryRun, installCompanion }: Options,
): Promise<boolean> {
  const state = STATES.get(words.at(-1));
  if (!state || words.length < 2)
    throw new UsageError("Usage: pi-toolscope set TOOL... on|off|on-demand --scope user|project");
  const { home } = invocation.context;
  return inquire(invocation, async (inquiry) => {
    const { evaluator } = inquiry;
    const { files } = evaluator;
    const start = {
      ...NO_DRAFT,
      installCompanion: installCompanion === true && files.disk.setup.companion !== "installed",
    };
    const asking = inquiry.ask();
    evaluator.warm({ ...AS_SAVED, draft: start });
    const seen = await asking;
    refuseIfFailed(seen);
    const input = await inputFor(inquiry, seen, words.slice(0, -1), scope);
    const wish = wishOf(resolve(input), words.slice(0, -1), state, scope);
    let tried = await attempt(invocation, inquiry, input, wish, start);
    // An extension that turns a tool back on shows that only once the tool is off.
    if (tried.unmet.length > 0 && !tried.inactive)
      tried = await attempt(invocation, inquiry, tried.learnt, wish, start);

    const { draft, unmet, inactive, overruled } = tried;
    const review = reviewOf(files.disk, draft);
    const gaps = scope === "project" && state === "off" ? gapsOf(input, draft) : [];
    print(
      ...reviewLines(review, home),
      ...verdictLines(seen, tried, home),
      ...gapLines(gaps),
      ...stayOffLines(wish, tried),
    );
    refuseIfReadOnly(review, draft);
    const kept = inactive ? undefined : childrenKeepText(tried.after.resolution, tried.granted.keys());
    const advice = installCompanion ? "" : " Add --install-companion to turn it off for them too.";
    const shortfall = kept ? kept + advice : (shortfallOf(input, draft) ?? overruledText(overruled));
    if (isEmptyDraft(draft)) print("There is nothing to change.");
    else if (dryRun) print("This was a dry run. Nothing was changed.");
    else if (unmet.length > 0 && !inactive) print("Nothing was changed.");
    else {
      const { entry } = await save(files.disk, draft, { by: "cli", tools: evaluator.changesOf(draft) });
      print(
        shortfall ? "Saved." : savedMessage(input, draft).text,
        ...(entry ? [paint("dim", `\`pi-toolscope undo ${entry.id}\` takes it back.`)] : []),
      );
      if (tried.after.answer?.catalog.missedDraft) {
        const saved = await inquiry.ask();
        refuseIfFailed(saved, "The edit is saved.");
        unmet.push(...unmetLoading(saved, wish, tried));
        print(...unmet.map((line) => paint("red", oneLine(line))), ...headline(saved, home));
      }
    }
    if (shortfall) warn(shortfall);
    return unmet.length === 0 && overruled.length === 0;
  });
}
