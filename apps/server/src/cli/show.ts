import { count, type Evaluation, figure, type Group, predict, type Tool } from "@toolscope/resolver";
import { countsOf, filterGroups, type Query, STATE_LABELS, sortTools } from "@toolscope/resolver/present";
import { headline } from "./basis-lines.ts";
import { evaluateOnce } from "./evaluate-once.ts";
import type { Invocation } from "./options.ts";
import { oneLine, paint, print, printJson, problemLines } from "./terminal.ts";

interface Options extends Omit<Query, "words" | "activity"> {
  json?: boolean;
  active?: boolean;
  inactive?: boolean;
}

const MARKS = { declared: ["●", "green"], "on-demand": ["◐", "cyan"], off: ["○", "dim"] } as const;

function toolJson({ name, state, source, tokens, steps, active, via, registration }: Tool): object {
  const { tool, exposure, absent } = registration;
  return {
    name,
    sentAs: tool.sentAs,
    state,
    source,
    tokens,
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
): object {
  return {
    basis,
    mode: input.mode,
    flags: input.args,
    declared: answer?.declared?.map((name) => resolution.tools.get(name)?.registration.tool.sentAs ?? name) ?? null,
    predicted: predict(input),
    tools: tools.map(toolJson),
    problems: resolution.problems.map(({ fix, ...problem }) => ({ ...problem, fix: fix?.label })),
    unknown,
    empty: groups.flatMap(({ source, empty }) => (empty ? [{ source, reason: empty }] : [])),
    counts: { ...countsOf(resolution), shown: tools.length },
    tokens: {
      tools: resolution.tokens,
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
  return tools.map(({ name, state, tokens, via, registration: { tool } }) => {
    const [mark, style] = MARKS[state];
    const size = paint(
      "dim",
      `${tokens ? figure(tokens) : ""}`.padStart(7) +
        (via ? `  through ${via}` : tool.sentAs ? `  as ${tool.sentAs}` : ""),
    );
    return `  ${paint(style, mark)} ${oneLine(name.padEnd(width))}  ${paint(style, STATE_LABELS[state].padEnd(9))}${size}`;
  });
}

export async function show(invocation: Invocation, words: string[], options: Options): Promise<boolean> {
  const seen = await evaluateOnce(invocation);
  const { resolution } = seen;
  const activity = options.active ? "active" : options.inactive ? "inactive" : undefined;
  const groups = filterGroups(resolution.groups, { ...options, words: words.join(" "), activity });
  const tools = sortTools(
    groups.flatMap((group) => group.tools),
    options.sort,
  );
  if (options.json) printJson(jsonOf(seen, invocation, groups, tools));
  else {
    const width = Math.min(
      64,
      tools.reduce((most, { name }) => Math.max(most, name.length), 0),
    );
    const grouped = groups.flatMap(({ label, tools: own, tokens, unknown, empty }) => [
      "",
      `${paint("bold", label)}  ${paint("dim", unknown ? `Tools unknown. ${unknown}` : tokens ? count(tokens, "token") : (empty ?? ""))}`.trimEnd(),
      ...toolLines(own, width),
    ]);
    const { registered, active, declared } = countsOf(resolution);
    const prompt =
      resolution.promptTokens === undefined
        ? ""
        : ` The system prompt adds about ${count(resolution.promptTokens, "token")}.`;
    print(
      [
        ...headline(seen, invocation.context.home),
        ...((options.sort ?? "source") === "source" ? grouped : ["", ...toolLines(tools, width)]),
        "",
        paint(
          "dim",
          `${registered} registered, ${active} active, ${declared} declared, ${tools.length} shown.${prompt}`,
        ),
        ...problemLines(resolution.problems, invocation.context.home),
      ].join("\n"),
    );
  }
  return seen.basis !== "failed";
}
