import { LIMITS } from "../model/limits.ts";
import { figure, listNames } from "../model/words.ts";
import { type Flag, kindOf, splitFlags } from "./parse-flags.ts";
import { shellWords } from "./shell-words.ts";

/** The part of a typed `pi …` line that the page may have Pi run. */
export interface Command {
  args: string[];
  env: Record<string, string>;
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

/** The server reads the same text with the same function, so the page cannot pass more than it shows. */
export function readCommand(line: string): Command {
  const none: Command = { args: [], env: {}, notices: [] };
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
  const others = flags.filter((flag) => flag.kind !== "session" && !isSafeFlag(flag));
  const notices = sessionNotice(flags);
  if (refused.length > 0) {
    notices.push(`Left out ${listNames(refused)}: the page sets only \`PI_*\` variables that name no path or command.`);
  }
  if (others.length > 0) {
    const names = listNames(others.map((flag) => flag.name.split("=")[0] ?? ""));
    notices.push(`Left out ${names}: the page passes only tool flags. Start \`pi-toolscope -- FLAGS\` for the others.`);
  }
  return { args: flags.filter(isSafeFlag).flatMap((flag) => flag.words), env, notices };
}
