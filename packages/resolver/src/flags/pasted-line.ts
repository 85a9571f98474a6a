import { LIMITS } from "../model/limits.ts";
import { opensDocument, shellQuote, shellTokens } from "./shell-words.ts";

const CODE_FENCE = /^```\w*\n(.*)\n```$/s;

/** What a terminal shows before a continued line. */
const CONTINUATION_PROMPT = /(?<=\\\n)> +(?=-)/g;

/** Inside a word, a continuation joins its parts. Any other line break is in quotes, where a space gives the same tools. */
const flattened = (typed: string): string =>
  typed.replace(/\\(.)|\n/gs, (all, escaped) => (escaped === "\n" ? "" : all === "\n" ? " " : all));

/** Pasted text as one line that starts the same Pi: without comments and continuations, and with `;` between commands. */
export function pastedLine(pasted: string): string {
  if (!/[\r\n]/.test(pasted)) return pasted;
  const text = pasted.replace(/\r\n?/g, "\n").trim().replace(CODE_FENCE, "$1").replace(CONTINUATION_PROMPT, "");
  if (text.length > LIMITS.commandLength) return flattened(text);
  const { tokens, error } = shellTokens(text);
  let line = "";
  let separator = "";
  for (const [index, token] of tokens.entries()) {
    const before = tokens[index - 1];
    if (token.kind === "operator" && token.text === "\n") {
      if (before?.kind === "word") separator = ";";
      continue;
    }
    let typed = text.slice(token.start, token.end);
    if (token.document !== undefined) typed = shellQuote(token.document);
    if (opensDocument(token) && tokens[index + 1]?.document !== undefined) typed = "<<<";
    line += `${separator}${line && before?.end !== token.start ? " " : separator && " "}${flattened(typed)}`;
    separator = "";
  }
  // What cannot be read stays, so that the field says why.
  const rest = error ? text.slice(tokens.at(-1)?.end ?? 0).replace(/^(\s*#.*\n)+/, "") : "";
  return `${line}${error ? separator : ""} ${flattened(rest).trim()}`.trim();
}
