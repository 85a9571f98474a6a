// Finds the `pi` command in a shell line, and what the rest of the line does to it.

import { shellTokens, type Token } from "./shell-words.ts";

export interface PiCall {
  /** The word that names Pi. A line of flags alone has none. */
  program?: Token;
  args: Token[];
  /** The `NAME=value` words that Pi's environment gets. */
  variables: Token[];
  /** Where each `cd` before it goes. */
  folders: Pick<Token, "text" | "expands">[];
  /** The version that `npx` is asked for. */
  version?: string;
  /** An earlier command may change the files or the environment, in a way that the line does not show. */
  hasHiddenVariables: boolean;
  /** Its input or output is no terminal, which puts Pi in print mode. */
  isPiped: boolean;
}

interface SimpleCommand {
  words: Token[];
  isPiped: boolean;
  feedsPipe?: boolean;
}

const ASSIGNMENT = /^\w+=/;
const PROGRAM = /^(.*[\\/])?pi(\.exe|\.cmd)?$/;
const PACKAGE = /^@(?:earendil-works|mariozechner)\/pi-coding-agent(?:@(.+))?$/;
/** The words of commands that only start the next one. */
const WRAPPER = /^((.*\/)?env|time( -p)?|command|exec|timeout [\d.]+[smh]?|(npx|bunx)( -y| --yes)?|pnpm (dlx|exec))$/;
const KEYWORDS = ["if", "for", "while", "until", "case", "function", "{"];
const HARMLESS = ["cd", "pushd", "popd", "export", "clear"];
const SUBCOMMANDS = ["install", "remove", "uninstall", "update", "list", "config", "mcp", "auth"];

/** Whether the redirect takes standard input or output away from the terminal. */
function leavesTerminal(redirect: Token, target: Token): boolean {
  const staysOnTerminal = target.text === "/dev/tty" || (redirect.text.endsWith("&") && /^[012]$/.test(target.text));
  return !/^[2-9]/.test(redirect.text) && !staysOnTerminal;
}

function commandsOf(tokens: Token[]): SimpleCommand[] {
  let current: SimpleCommand = { words: [], isPiped: false };
  const commands = [current];
  for (const [index, token] of tokens.entries()) {
    const before = tokens[index - 1];
    if (token.kind === "operator") {
      if (token.text === "\n" && current.words.length === 0) continue;
      const isPipe = token.text === "|" || token.text === "|&";
      current.isPiped ||= isPipe;
      current.feedsPipe = isPipe;
      current = { words: [], isPiped: isPipe };
      commands.push(current);
    } else if (before?.kind === "redirect") current.isPiped ||= leavesTerminal(before, token);
    // A `$` before a command is the prompt of the terminal that it was copied from.
    else if (token.kind === "word" && (token.text !== "$" || current.words.length > 0)) current.words.push(token);
  }
  return commands.filter(({ words }) => words.length > 0);
}

/** Where the program is, after the variables and the wrappers. */
function programIndex(words: Token[]): number {
  let index = 0;
  for (let word = words[0]; word; word = words[index]) {
    if (ASSIGNMENT.test(word.text)) index++;
    else if (
      words[index + 1] &&
      !words[index + 1]?.text.includes("/") &&
      WRAPPER.test(`${word.text} ${words[index + 1]?.text}`)
    )
      index += 2;
    else if (WRAPPER.test(word.text)) index++;
    else break;
  }
  return index;
}

const programOf = ({ words }: SimpleCommand): string => words[programIndex(words)]?.text ?? "";
const startsPi = (command: SimpleCommand): boolean => [PROGRAM, PACKAGE].some((one) => one.test(programOf(command)));
const assignmentsIn = (words: Token[]): Token[] => words.filter(({ text }) => ASSIGNMENT.test(text));

/** Flags or variables, typed without the `pi`. */
function impliesPi({ words }: SimpleCommand): boolean {
  const index = programIndex(words);
  const isPlain = words.slice(0, index).every(({ text, expands }) => ASSIGNMENT.test(text) && !expands);
  return isPlain && (words[index]?.text.startsWith("-") ?? true);
}

function callOf({ words, isPiped }: SimpleCommand, earlier: SimpleCommand[]): PiCall {
  const index = programIndex(words);
  const program = words[index]?.text.startsWith("-") ? undefined : words[index];
  const named = (...names: string[]): SimpleCommand[] => earlier.filter((one) => names.includes(programOf(one)));
  const exported = named("export").flatMap((one) => one.words.slice(1));
  return {
    program,
    args: words.slice(program ? index + 1 : index),
    variables: assignmentsIn([...exported, ...words.slice(0, index)]),
    folders: named("cd", "pushd", "popd").map(
      (one) => one.words.slice(1).at(-1) ?? { text: programOf(one) === "cd" ? "~" : "-" },
    ),
    version: PACKAGE.exec(program?.text ?? "")?.[1],
    hasHiddenVariables:
      earlier.some((one) => !one.feedsPipe && !HARMLESS.includes(programOf(one))) ||
      assignmentsIn(exported).length < exported.length,
    isPiped,
  };
}

/** An empty line stands for a plain `pi`. */
export function findPi(line: string): PiCall | { error: string } {
  const { tokens, error } = shellTokens(line);
  if (error) return { error };
  if (line.trim() === "") return callOf({ words: [], isPiped: false }, []);
  if (tokens.some(({ text }, at) => tokens[at - 1]?.kind === "redirect" && /^--?[a-z]/.test(text)))
    return { error: "A flag follows a `>` or `<`, which would take it for a file." };
  const dashed = tokens.find(({ kind, text }) => kind === "word" && /^[–—]-?[a-z][a-z-]*$/.test(text));
  if (dashed)
    return { error: `\`${dashed.text}\` starts with a long dash, so Pi would take it for the prompt. Type \`--\`.` };
  const commands = commandsOf(tokens);
  const isGrouped = tokens.some(({ kind, text }) => kind === "operator" && "()".includes(text));
  if (isGrouped || commands.some((one) => KEYWORDS.includes(programOf(one))))
    return { error: "Loops, conditions and brackets belong to the shell. Give the `pi` command alone." };
  const [command, second] = commands.filter((one) => startsPi(one) || (commands.length === 1 && impliesPi(one)));
  if (!command) return { error: "No command in this line is `pi`." };
  if (second) return { error: "The line starts Pi more than once. Give one `pi` command." };
  const position = commands.indexOf(command);
  if (commands[position + 1]?.words[0]?.text.startsWith("-"))
    return { error: "Some flags come after the end of the `pi` command. The line before them must end in `\\`." };
  const call = callOf(command, commands.slice(0, position));
  const first = call.args[0]?.text ?? "";
  return SUBCOMMANDS.includes(first) ? { error: `\`pi ${first}\` starts no session.` } : call;
}
