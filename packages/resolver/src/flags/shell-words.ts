// Reads shell text as a POSIX shell would, but expands and runs nothing.

export interface Token {
  kind: "word" | "operator" | "redirect";
  /** A word without its quotes. A line break is the operator `\n`. */
  text: string;
  start: number;
  end: number;
  /** The shell would replace a part of the word. Outside quotes, that can give several words. */
  expands?: "quoted" | "bare";
  /** For the word that ends a here-document, the document. */
  document?: string;
}

/** A field of one line turns `\` and a line break into `\` and a space, and no argument of Pi's starts with a space. */
const GAP = /[ \t\r]+|\\(?:[ \t\r]*\n|[ \t\r]+)|#[^\n]*/y;
const FLATTENED_BREAK = /\\[^\S\n][\s-]/y;
const ODD_SPACE = /[^\S \t\r\n]/y;
const REDIRECT = /&>>?|\d?(?:<<<|<<-?|<[&>]?|>[>&|]?)(?!\()/y;
const OPERATOR = /&&|\|[|&]?|[;&()\n]/y;
const PIECE = /\\\r?\n|'([^']*)'|\\(.)|([^\s'"\\|&;<>()$`]+)/sy;
const QUOTED_PIECE = /\\\r?\n|\\(["\\$`])|([^"\\$`]+|\\)/y;
const EXPANSION = /`(?:[^`\\]|\\.)*`|\$\{[^}]*\}|\$[\w@*#?!$…-]/sy;
const BARE_EXPANSION = /\$'(?:[^'\\]|\\.)*'|\$(?=")/sy;
const BRACES = /\{[^{}]*\}/g;

class Unreadable extends Error {}

class Scanner {
  readonly source: string;
  at = 0;

  constructor(source: string) {
    this.source = source;
  }

  take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.source);
    if (match) this.at = pattern.lastIndex;
    return match;
  }

  sees(pattern: RegExp): boolean {
    pattern.lastIndex = this.at;
    return pattern.test(this.source);
  }
}

/** `$NAME`, `${…}`, `$(…)` or backticks, as typed. */
function takeExpansion(scanner: Scanner, isQuoted: boolean): string | undefined {
  const start = scanner.at;
  if (!scanner.take(isQuoted ? /\$\(/y : /[$<>]\(/y)) {
    const expansion = scanner.take(EXPANSION)?.[0];
    if (!expansion && scanner.sees(/\$\{/y)) throw new Unreadable("A closing } is missing.");
    return expansion;
  }
  for (let depth = 1; depth > 0; ) {
    const piece = scanner.take(/'[^']*'|"(?:[^"\\]|\\.)*"|\\.|./sy)?.[0];
    if (piece === undefined) throw new Unreadable("A closing ) is missing.");
    if (piece === "(") depth++;
    if (piece === ")") depth--;
  }
  return scanner.source.slice(start, scanner.at);
}

function takeWord(scanner: Scanner): Token {
  const word: Token = { kind: "word", text: "", start: scanner.at, end: scanner.at };
  let isQuoted = false;
  let unquoted = "";
  while (isQuoted || !scanner.sees(FLATTENED_BREAK)) {
    if (scanner.take(/"/y)) {
      isQuoted = !isQuoted;
      continue;
    }
    const expansion = takeExpansion(scanner, isQuoted) ?? (isQuoted ? undefined : scanner.take(BARE_EXPANSION)?.[0]);
    if (expansion) {
      word.text += expansion;
      word.expands = isQuoted && !expansion.includes("@") ? (word.expands ?? "quoted") : "bare";
      continue;
    }
    const piece = scanner.take(isQuoted ? QUOTED_PIECE : PIECE) ?? scanner.take(/(\$)/y);
    if (!piece) break;
    word.text += piece.slice(1).join("");
    unquoted += piece[3] ?? "_";
  }
  if (unquoted.match(BRACES)?.some((braces) => /,|\.\./.test(braces))) word.expands = "bare";
  const next = scanner.source[scanner.at];
  if (next === "`") throw new Unreadable("A closing backtick is missing.");
  if (isQuoted || next === "'") throw new Unreadable(`A closing ${isQuoted ? '"' : "'"} is missing.`);
  if (next === "\\" && scanner.at === scanner.source.length - 1) throw new Unreadable("The line ends in a backslash.");
  if (scanner.sees(ODD_SPACE)) {
    const code = scanner.source.charCodeAt(scanner.at).toString(16).toUpperCase().padStart(4, "0");
    throw new Unreadable(`The line has the space U+${code}, which a shell takes for a letter. Type a plain space.`);
  }
  if (scanner.at === word.start) throw new Unreadable(`\`${next}\` belongs to the shell.`);
  return { ...word, end: scanner.at };
}

function takeDocument(scanner: Scanner, lastLine: string): string {
  const lines: string[] = [];
  while (scanner.at < scanner.source.length) {
    const line = scanner.take(/[^\n]*\n?/y)?.[0].trim() ?? "";
    if (line === lastLine) break;
    lines.push(line);
  }
  return lines.join("\n");
}

export const opensDocument = (token: Token | undefined): boolean =>
  token?.kind === "redirect" && /^\d?<<-?$/.test(token.text);

/** Comments and continuations give no token. */
export function shellTokens(source: string): { tokens: Token[]; error?: string } {
  const scanner = new Scanner(source);
  const tokens: Token[] = [];
  const awaitingDocument: Token[] = [];
  try {
    while (scanner.at < source.length) {
      if (scanner.take(GAP)) continue;
      const start = scanner.at;
      const redirect = scanner.take(REDIRECT)?.[0];
      const text = redirect ?? scanner.take(OPERATOR)?.[0];
      const token: Token = text
        ? { kind: redirect ? "redirect" : "operator", text, start, end: scanner.at }
        : takeWord(scanner);
      if (opensDocument(tokens.at(-1))) awaitingDocument.push(token);
      tokens.push(token);
      if (text === "\n")
        for (const word of awaitingDocument.splice(0)) word.document = takeDocument(scanner, word.text);
    }
  } catch (error) {
    if (error instanceof Unreadable) return { tokens, error: error.message };
    throw error;
  }
  return { tokens };
}

/** The words and operators of a line. `*` and `$NAME` stay as they are. */
export function shellWords(line: string): { words: string[]; error?: string } {
  const { tokens, error } = shellTokens(line);
  return { words: tokens.map(({ text }) => text), error };
}

export function shellQuote(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
