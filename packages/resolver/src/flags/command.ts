import { LIMITS } from "../model/limits.ts";
import { figure, listNames } from "../model/words.ts";
import { type Flag, kindOf, modeOf, splitFlags } from "./parse-flags.ts";
import { shellQuote, shellWords } from "./shell-words.ts";

/** The part of a typed `pi …` line that the page may have Pi run. */
export interface Command {
  args: string[];
  env: Record<string, string>;
  /** The flags and variables that were left out, and that may bear on the request. */
  leftOut: string[];
  /** What was left out, and why. */
  notices: string[];
  /** Why the line cannot be read. */
  error?: string;
}

const NAMES_A_PLACE =
  /DIR|PATH|FILE|COMMAND|CMD|BIN|EXEC|SHELL|EDITOR|SCRIPT|CONFIG|ROOT|HOME|URL|HOST|PROXY|GATEWAY|OFFLINE/;

function isSafeVariable(name: string, value: string): boolean {
  return /^PI_[A-Z0-9_]+$/.test(name) && !NAMES_A_PLACE.test(name) && /^[\w,+-][\w.,+-]*$|^$/.test(value);
}

/** Pi looks for some flags in every word, so a value must not look like one. */
const isSafeFlag = (flag: Flag): boolean => kindOf(flag) === "tool" && !/^--|\0/.test(flag.words[1] ?? "");

export function sessionNotice(flags: Flag[]): string[] {
  const dropped = flags.filter((flag) => flag.kind === "session");
  const names = [...new Set(dropped.map(({ name }) => (name.startsWith("-") ? name : "the prompt")))];
  return names.length > 0 ? [`Left out ${listNames(names)}: Toolscope shows what a new session gets.`] : [];
}

const HARMLESS = ["--name", "--no-session", "--session-dir", "--agent-dir", "--tui-mode"];

/** The session flags under which Pi may send other tools than a new session's. */
export function sessionFlagsThatMatter(flags: Flag[]): string[] {
  return flags.flatMap(({ kind, name }) =>
    kind === "session" && /^--./.test(name) && !HARMLESS.includes(name) ? [name] : [],
  );
}

/** Whether the page may have Pi run with these. The server asks too, so the page cannot pass more than it shows. */
export function isSafeLaunch(args: string[], env: Record<string, string>): boolean {
  return (
    splitFlags(args).every(isSafeFlag) && Object.entries(env).every(([name, value]) => isSafeVariable(name, value))
  );
}

export function readCommand(line: string): Command {
  const none: Command = { args: [], env: {}, leftOut: [], notices: [] };
  if (line.length > LIMITS.commandLength) {
    return { ...none, error: `The line is longer than ${figure(LIMITS.commandLength)} characters.` };
  }
  const { words, error } = shellWords(line.replace(/^\s*\$ /, ""));
  if (error) return { ...none, error };

  const env: Command["env"] = {};
  const refused: string[] = [];
  for (let word = words[0]; word !== undefined && /^(\w+=|(.*[\\/])?pi$|env$)/.test(word); word = words[0]) {
    words.shift();
    const [, name, value = ""] = /^(\w+)=(.*)$/s.exec(word) ?? [];
    if (name && isSafeVariable(name, value)) env[name] = value;
    else if (name) refused.push(name);
  }
  if (
    words.some((word) => word.split(",").some((entry) => entry.includes("*") && entry.length > LIMITS.patternLength))
  ) {
    return { ...none, error: `A pattern is longer than ${LIMITS.patternLength} characters.` };
  }

  const flags = splitFlags(words);
  const wrongMode = modeOf(flags).error;
  if (wrongMode) return { ...none, error: wrongMode };
  const used = flags.filter((flag) => flag.kind === "mode" || isSafeFlag(flag));
  const others = flags.filter((flag) => flag.kind !== "session" && !used.includes(flag));
  const notices = sessionNotice(flags);
  if (refused.length > 0) {
    notices.push(`Left out ${listNames(refused)}: the page sets only \`PI_*\` variables that name no path or command.`);
  }
  const names = others.map((flag) => flag.name.split("=")[0] ?? "");
  if (names.length > 0) {
    notices.push(
      `Left out ${listNames(names)}: the page passes only tool flags. Start \`pi-toolscope -- FLAGS\` for the others.`,
    );
  }
  const leftOut = [...refused, ...names, ...sessionFlagsThatMatter(flags)];
  return { args: used.flatMap((flag) => flag.words), env, leftOut, notices };
}

/** The line with a flag set to this value, or without the flag. */
export function withFlag(line: string, name: string, value: string | undefined): string {
  const rest = line.replace(new RegExp(`\\s*${name}(\\s+|=)\\S+`, "g"), "").trim();
  if (value) return `${rest || "pi"} ${name} ${shellQuote(value)}`;
  return rest === "pi" ? "" : rest;
}
