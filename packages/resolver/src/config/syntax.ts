import { createScanner, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import { LIMITS } from "../model/limits.ts";

export interface Token {
  kind: "space" | "comment" | "punctuation" | "value";
  text: string;
  offset: number;
}

/** Every character of the text, in tokens. */
export function tokensOf(text: string): Token[] {
  const scanner = createScanner(text, false);
  const tokens: Token[] = [];
  for (let offset = 0; offset < text.length; offset = scanner.getPosition()) {
    scanner.scan();
    const piece = text.slice(offset, scanner.getPosition());
    let kind: Token["kind"] = "value";
    if (/^[ \t\r\n]+$/.test(piece)) kind = "space";
    else if (/^[{}[\]:,]$/.test(piece)) kind = "punctuation";
    else if (/^\/[/*]/.test(piece)) kind = "comment";
    tokens.push({ kind, text: piece, offset });
  }
  return tokens;
}

/** Checked before parsing, because the parsers recurse. */
export function isTooDeep(text: string): boolean {
  let depth = 0;
  for (const token of tokensOf(text)) {
    if (token.text === "{" || token.text === "[") depth++;
    else if (token.text === "}" || token.text === "]") depth = Math.max(0, depth - 1);
    if (depth > LIMITS.nesting) return true;
  }
  return false;
}

function trailingCommas(tokens: Token[]): Set<Token> {
  const solid = tokens.filter(({ kind }) => kind !== "space" && kind !== "comment");
  return new Set(solid.filter((token, index) => token.text === "," && /^[}\]]$/.test(solid[index + 1]?.text ?? "")));
}

/** The text without comments and trailing commas. A line that held only a comment goes too. */
export function repairText(text: string): string {
  const tokens = tokensOf(text);
  const commas = trailingCommas(tokens);
  const gap = "\0";
  const repaired = tokens
    .map((token) => (token.kind === "comment" ? gap : commas.has(token) ? "" : token.text))
    .join("")
    .split(/(?<=\n)/)
    .filter((line) => !line.includes(gap) || line.replaceAll(gap, "").trim() !== "")
    .map((line) => line.split(gap).reduce((before, after) => before.trimEnd() + after))
    .join("");
  return text.includes(gap) ? text : repaired.trim() === "" ? "{}\n" : repaired;
}

const REASONS: Record<string, string> = {
  InvalidCommentToken: "JSON has no comments",
  CommaExpected: "a comma is missing",
  ColonExpected: "a colon is missing",
  CloseBraceExpected: "a closing } is missing",
  CloseBracketExpected: "a closing ] is missing",
  PropertyNameExpected: "a key in double quotes is missing",
  ValueExpected: "a value is missing",
  EndOfFileExpected: "there is text after the end",
  UnexpectedEndOfString: "a closing quote is missing",
  InvalidEscapeCharacter: "a backslash in a string must be doubled",
  InvalidCharacter: "a string holds a control character",
};

/** The first thing wrong with invalid JSON. `JSON.parse`'s own message is not used, because it quotes the file. */
export function firstSyntaxError(text: string): { message: string; offset: number } {
  if (text.includes("\0")) return { message: "the file is not UTF-8; save it as UTF-8", offset: 0 };
  const errors: ParseError[] = [];
  parseTree(text, errors, { disallowComments: true });
  const offset = errors[0]?.offset ?? 0;
  const [comma] = trailingCommas(tokensOf(text));
  if (comma && comma.offset < offset) return { message: "JSON allows no trailing comma", offset: comma.offset };
  const reason = errors[0] && REASONS[printParseErrorCode(errors[0].error)];
  return { message: reason ?? "this is not JSON; keys and strings need straight double quotes", offset };
}

/** Maps an offset to its line and column, both from 1. */
export function positionFinder(text: string): (offset: number) => { line: number; column: number } {
  const starts = [0, ...Array.from(text.matchAll(/\r\n?|\n/g), (match) => match.index + match[0].length)];
  return (offset) => {
    let [low, high] = [0, starts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle;
    }
    return { line: low + 1, column: offset - (starts[low] ?? 0) + 1 };
  };
}
