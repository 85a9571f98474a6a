import type { ExtensionFlag } from "../model/catalog.ts";
import { LIMITS } from "../model/limits.ts";
import { figure, listNames } from "../model/words.ts";
import { findPi, type PiCall } from "./find-pi.ts";
import { destinationOf } from "./folder.ts";
import { type Flag, kindOf, modeOf, nameAndValue, splitFlags } from "./parse-flags.ts";
import { FLAG_NAME, isSafeFlag, isSafeVariable, WITHHELD } from "./safe-launch.ts";
import type { Token } from "./shell-words.ts";

/** The part of a typed `pi …` line that is previewed. */
export interface Command {
  args: string[];
  env: Record<string, string>;
  /** The flags, variables and commands that were left out, and that may bear on the request. */
  leftOut: string[];
  /** What was left out, and why. */
  notices: string[];
  /** Why the line cannot be read. */
  error?: string;
}

/** What a line is read against. Without it, a `cd` and every extension's flag are left out. */
export interface LineContext {
  project: string;
  home: string;
  version: string;
  /** The flags of the extensions that Pi has been seen to load. */
  flags: ExtensionFlag[];
  /** Pi takes no others but its own. */
  hasAllFlags: boolean;
}

const REASONS = {
  session: "Toolscope shows what a new session gets.",
  variable: "the page sets only `PI_*` variables that name no path or command.",
  flag: "the page passes only flags that load no code and name no file. Start `pi-toolscope -- FLAGS` for the others.",
  unlisted: "no extension that Pi has been seen to load has such a flag.",
  shell: "only your shell knows what comes of that.",
  folder: "Toolscope cannot tell whether that folder is this project.",
  version: "Toolscope runs only your own Pi. The launch menu predicts for others.",
};

export interface Omission {
  name: string;
  why: keyof typeof REASONS;
  /** For an argument, a spelling without its value that is left out again. */
  trace?: string;
}

/** A line taken apart. */
export interface Reading extends Pick<Command, "args" | "env"> {
  call: PiCall;
  flags: Flag[];
  omissions: Omission[];
}

export function sessionNotice(flags: Flag[]): string[] {
  const dropped = flags.filter((flag) => flag.kind === "session");
  const names = [...new Set(dropped.map(({ name }) => (name.startsWith("-") ? name : "the prompt")))];
  return names.length > 0 ? [`Left out ${listNames(names)}: ${REASONS.session}`] : [];
}

const HARMLESS = ["--name", "--no-session", "--session-dir", "--agent-dir", "--tui-mode"];

/** The session flags under which Pi may send other tools than a new session's. */
export function sessionFlagsThatMatter(flags: Flag[]): string[] {
  return flags.flatMap(({ kind, name }) =>
    kind === "session" && /^--./.test(name) && !HARMLESS.includes(name) ? [name] : [],
  );
}

function omission(flag: Flag, why: Omission["why"]): Omission {
  const { name, value } = nameAndValue(flag);
  const shown = FLAG_NAME.test(name) ? name : `--${WITHHELD}`;
  const prefix = why === "shell" ? "$" : kindOf(flag) === "tool" ? "--" : "";
  const hasValue = shown === name && (value !== undefined || flag.lacksValue);
  return { name, why, trace: hasValue ? `${shown} ${prefix}${WITHHELD}` : shown };
}

/** The words to preview for a flag that Pi does not have itself. One that Pi would refuse stays, so that the rules refuse it. */
function readForeignFlag(flag: Flag, context: LineContext | undefined): string[] | Omission {
  const { name, value } = nameAndValue(flag);
  const type = context?.flags.findLast((one) => one.name === name)?.type;
  // Pi takes the word after a switch for its value, and ignores it.
  if (type === "boolean") return [name];
  if (type) return isSafeFlag(flag, context?.flags ?? []) ? flag.words : omission(flag, "flag");
  if (!context?.hasAllFlags || !FLAG_NAME.test(name)) return omission(flag, "unlisted");
  return value === undefined ? [name] : [name, WITHHELD];
}

/** The words to preview for a flag, or why it is left out. */
function readFlag(
  flag: Flag,
  before: Flag | undefined,
  context: LineContext | undefined,
  tokens: Token[],
): string[] | Omission {
  const [first, second] = tokens;
  const { name } = nameAndValue(flag);
  const isPrompt = first?.expands === "quoted" && (before?.name === "--print" || /^[^$`-]/.test(name));
  if (first?.expands && !isPrompt && !FLAG_NAME.test(name))
    return { name: `$${WITHHELD}`, why: "shell", trace: `$${WITHHELD}` };
  if (flag.kind === "session") {
    const matters = flag.name === "--agent-dir" || sessionFlagsThatMatter([flag]).length > 0;
    return matters ? omission(flag, "session") : [];
  }
  if (first?.expands || second?.expands) return omission(flag, "shell");
  if (flag.kind === "extension") return readForeignFlag(flag, context);
  if (flag.kind === "mode" || isSafeFlag(flag, [])) return flag.words;
  if (flag.kind === "malformed" && FLAG_NAME.test(name)) return [name === flag.name ? name : `${name}=`];
  return omission(flag, "flag");
}

/** Each of a call's flags, with the words of the line that it was made from. */
export function flagsOf({ args }: PiCall): { flag: Flag; tokens: Token[] }[] {
  let next = 0;
  return splitFlags(args.map(({ text }) => text)).map((flag) => {
    const start = next;
    next += args[start]?.text.startsWith("--tool-profile=") ? 1 : flag.words.length;
    return { flag, tokens: args.slice(start, next) };
  });
}

function readVariables({ variables }: PiCall): Pick<Reading, "env" | "omissions"> {
  const env: Command["env"] = {};
  const omissions: Omission[] = [];
  for (const { text, expands } of variables) {
    const [, name = "", value = ""] = /^(\w+)=(.*)$/s.exec(text) ?? [];
    delete env[name];
    if (!expands && isSafeVariable(name, value)) env[name] = value;
    else omissions.push({ name, why: "variable" });
  }
  return { env, omissions };
}

const isTooLong = (entry: string): boolean => entry.includes("*") && entry.length > LIMITS.patternLength;

export function readLine(line: string, context?: LineContext): Reading | { error: string } {
  if (line.length > LIMITS.commandLength)
    return { error: `The line is longer than ${figure(LIMITS.commandLength)} characters.` };
  const call = findPi(line);
  if ("error" in call) return call;
  const destination = destinationOf(call.folders, context);
  if (destination === "elsewhere")
    return {
      error: `This line starts Pi in \`${call.folders.at(-1)?.text}\`. Open that folder as the project, or take out the \`cd\`.`,
    };

  const { env, omissions } = readVariables(call);
  if (destination === "unknown") omissions.push({ name: "cd", why: "folder" });
  if (call.hasHiddenVariables) omissions.push({ name: "an earlier command", why: "shell" });
  if (call.version && call.version !== context?.version) omissions.push({ name: "npx", why: "version" });

  const typed = flagsOf(call);
  const flags = typed.map(({ flag }) => flag);
  // What is left out may be what loads the extension that has a flag.
  const mayLoadMore =
    omissions.some(({ name, why }) => why !== "variable" || /^PI_|^HOME$/.test(name)) ||
    flags.some(({ kind, name }) => kind === "code" || name === "--agent-dir");
  const known = context && mayLoadMore ? { ...context, hasAllFlags: false } : context;
  const read = typed.map(({ flag, tokens }, index) => readFlag(flag, flags[index - 1], known, tokens));
  omissions.push(...read.filter((one): one is Omission => !Array.isArray(one)));
  // Pi refuses a provider without a model, which the line does have.
  const lacksModel = omissions.some(({ name }) => name === "--model");
  const args = read.flatMap((one) => (Array.isArray(one) && !(lacksModel && one[0] === "--provider") ? one : []));

  const used = splitFlags(args);
  if (used.some(({ words }) => words.some((word) => word.split(",").some(isTooLong))))
    return { error: `A pattern is longer than ${LIMITS.patternLength} characters.` };
  const { error } = modeOf(used);
  return error ? { error } : { call, flags, args, env, omissions };
}

export function readCommand(line: string, context?: LineContext): Command {
  const reading = readLine(line, context);
  if ("error" in reading) return { args: [], env: {}, leftOut: [], notices: [], error: reading.error };
  const { call, flags, args, env, omissions } = reading;
  const notices = sessionNotice(flags.filter(({ name }) => !/^[$`]/.test(name)));
  for (const [why, some] of Map.groupBy(omissions, (one) => one.why)) {
    if (why !== "session") notices.push(`Left out ${listNames(some.map(({ name }) => name))}: ${REASONS[why]}`);
  }
  const printsUnasked = call.isPiped && (modeOf(splitFlags(args)).mode ?? "tui") === "tui";
  if (printsUnasked) notices.push("Pi runs in print mode here, since its input or output is not a terminal.");
  return { args: printsUnasked ? ["-p", ...args] : args, env, leftOut: omissions.map(({ name }) => name), notices };
}
