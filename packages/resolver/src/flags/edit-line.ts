// The launch menu's edits to a typed line. They change only its `pi` command.

import { MODE_FLAGS, type Mode } from "../model/mode.ts";
import { flagsOf } from "./command.ts";
import { findPi } from "./find-pi.ts";
import { nameAndValue } from "./parse-flags.ts";
import { shellQuote } from "./shell-words.ts";

/** A line with no `pi` command that can be read stays as it is. */
function replaceFlags(line: string, names: string[], added: string[]): string {
  const call = findPi(line);
  if ("error" in call) return line;
  const flags = flagsOf(call);
  const removed = flags.flatMap(({ flag, tokens }) => (names.includes(nameAndValue(flag).name) ? tokens : []));
  // After `--`, or after a flag that still waits for its value, new words would be no flags.
  const closed = flags.filter(({ flag }) => flag.name !== "--" && !flag.lacksValue);
  const at = (closed.at(-1)?.tokens.at(-1) ?? call.program ?? call.variables.at(-1))?.end ?? 0;
  const needsProgram = !call.program && closed.length === 0 && added.length > 0;
  const words = [...(needsProgram ? ["pi"] : []), ...added].map((word) => ` ${shellQuote(word)}`).join("");
  const edits = [...removed.map(({ start, end }) => ({ start, end, text: "" })), { start: at, end: at, text: words }];
  let edited = line;
  for (const { start, end, text } of edits.sort((a, b) => b.start - a.start)) {
    const head = edited.slice(0, start);
    edited = (start < end ? head.replace(/ +$/, "") : head) + text + (end === 0 ? " " : "") + edited.slice(end);
  }
  return edited.trim() === "pi" ? "" : edited.trim();
}

/** The line with a flag set to this value, or without the flag. A model's full name takes the place of `--provider`. */
export function withFlag(line: string, name: string, value: string | undefined): string {
  return replaceFlags(line, name === "--model" ? [name, "--provider"] : [name], value ? [name, value] : []);
}

/** The line in another mode. The dashboard's `own` mode needs no flag. */
export function withMode(line: string, mode: Mode, own: Mode): string {
  return replaceFlags(line, ["--mode", "--print"], mode === own ? [] : MODE_FLAGS[mode]);
}
