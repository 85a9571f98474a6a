import type { ContextRow } from "@toolscope/resolver";
import { count, type Evaluation, figure, type Group, predict, type Tool, tokensIn } from "@toolscope/resolver";
import {
  CONTEXT_STATE_LABELS,
  contextGroups,
  countsOf,
  filterContext,
  filterGroups,
  type Query,
  STATE_LABELS,
  sortContext,
  sortTools,
  withoutHome,
} from "@toolscope/resolver/present";
import { headline } from "./basis-lines.ts";
import { evaluateOnce } from "./evaluate-once.ts";
import type { Invocation } from "./options.ts";
import { changesSection, changesToShow } from "./show-changes.ts";
import { oneLine, paint, print, printJson, problemLines } from "./terminal.ts";

interface Options extends Omit<Query, "words" | "activity"> {
  json?: boolean;
  markSeen?: string | boolean;
  active?: boolean;
  inactive?: boolean;
}

const MARKS = { declared: ["●", "green"], "on-demand": ["◐", "cyan"], off: ["○", "dim"] } as const;

function toolJson({ name, state, source, tokens, promptTokens, steps, active, via, registration }: Tool): object {
  const { tool, exposure, absent } = registration;
  return {
    name,
    sentAs: tool.sentAs,
    state,
    source,
    tokens,
    promptTokens,
    steps,
    active,
    registered: !absent,
    exposure,
    via,
    description: tool.description,
  };
}

function jsonOf(
  { basis, unknown, answer, input, resolution }: Evaluation,
  { context }: Invocation,
  groups: Group[],
  tools: Tool[],
  rows: ContextRow[],
): object {
  return {
    basis,
    mode: input.mode,
    flags: input.args,
    declared: answer?.declared?.map((name) => resolution.tools.get(name)?.registration.tool.sentAs ?? name) ?? null,
    predicted: predict(input),
    tools: tools.map(toolJson),
    context: rows.map(({ kind, name, source, tokens, file, state, step, isMessage }) => ({
      kind,
      name,
      source,
      tokens,
      file,
      state,
      reason: step.text,
      isMessage,
    })),
    problems: resolution.problems.map(({ fix, ...problem }) => ({ ...problem, fix: fix?.label })),
    unknown,
    empty: groups.flatMap(({ source, empty }) => (empty ? [{ source, reason: empty }] : [])),
    counts: { ...countsOf(resolution), shown: tools.length },
    tokens: {
      tools: tokensIn([...resolution.tools.values()].filter(({ state }) => state === "declared")),
      total: resolution.totalTokens,
      systemPrompt: resolution.promptTokens,
      contextWindow: answer?.model?.contextWindow,
    },
    answer: answer?.kind ?? "failed",
    approximate: answer?.approximate ?? false,
    trusted: resolution.run.trust.trusted,
    model: answer?.model && !answer.model.placeholder ? answer.model.id : null,
    pi: { version: input.version, source: context.pi.source, path: context.pi.path },
  };
}

function toolLines(tools: Tool[], width: number): string[] {
  return tools.map(({ name, state, cost: tokens, via, registration: { tool } }) => {
    const [mark, style] = MARKS[state];
    const size = paint(
      "dim",
      `${tokens ? figure(tokens) : ""}`.padStart(7) +
        (via ? `  through ${via}` : tool.sentAs ? `  as ${tool.sentAs}` : ""),
    );
    return `  ${paint(style, mark)} ${oneLine(name.padEnd(width))}  ${paint(style, STATE_LABELS[state].padEnd(9))}${size}`;
  });
}

function contextLines(rows: ContextRow[], width: number, home: string): string[] {
  return contextGroups(rows).flatMap(({ label, rows: own, tokens }) => [
    "",
    `${paint("bold", label)}  ${paint("dim", tokens ? count(tokens, "token") : "")}`.trimEnd(),
    ...own.map(({ name, state, size, source, file }) => {
      const [mark, style] = MARKS[state === "sent" ? "declared" : state === "off" ? "off" : "on-demand"];
      const origin = oneLine([source, file && withoutHome(file, home)].filter(Boolean).join("  "));
      return `  ${paint(style, mark)} ${oneLine(name.padEnd(width))}  ${paint(style, CONTEXT_STATE_LABELS[state].padEnd(10))}${paint("dim", `${figure(size).padStart(6)}  ${origin}`)}`;
    }),
  ]);
}

export async function show(invocation: Invocation, words: string[], options: Options): Promise<boolean> {
  const seen = await evaluateOnce(invocation);
  const { resolution } = seen;
  const changed = changesToShow(invocation, seen, options.markSeen);
  const activity = options.active ? "active" : options.inactive ? "inactive" : undefined;
  const query = { ...options, words: words.join(" "), activity } satisfies Query;
  const groups = filterGroups(resolution.groups, query);
  const rows = sortContext(filterContext(resolution.context, query), options.sort);
  const tools = sortTools(
    groups.flatMap((group) => group.tools),
    options.sort,
  );
  if (options.json) {
    const { changes, since = null, error } = changed;
    printJson({ ...jsonOf(seen, invocation, groups, tools, rows), changes, changesSince: since, changesError: error });
  } else {
    const width = Math.min(
      64,
      [...tools, ...rows].reduce((most, { name }) => Math.max(most, name.length), 0),
    );
    const grouped = groups.flatMap(({ label, tools: own, tokens, unknown, empty }) => [
      "",
      `${paint("bold", label)}  ${paint("dim", unknown ? `Tools unknown. ${unknown}` : tokens ? count(tokens, "token") : (empty ?? ""))}`.trimEnd(),
      ...toolLines(own, width),
    ]);
    const { registered, active, declared } = countsOf(resolution);
    const cost =
      resolution.promptTokens === undefined
        ? ""
        : ` The tools cost about ${count(resolution.tokens, "token")}, and the rest ${figure(resolution.totalTokens - resolution.tokens)}.`;
    print(
      [
        ...headline(seen, invocation.context.home),
        ...((options.sort ?? "source") === "source" ? grouped : ["", ...toolLines(tools, width)]),
        ...contextLines(rows, width, invocation.context.home),
        "",
        paint("dim", `${registered} registered, ${active} active, ${declared} declared, ${tools.length} shown.${cost}`),
        ...problemLines(resolution.problems, invocation.context.home),
        ...changesSection(changed),
      ].join("\n"),
    );
  }
  return seen.basis !== "failed";
}
