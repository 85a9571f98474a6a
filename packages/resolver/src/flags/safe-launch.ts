// What the page may have Pi run with, and what may be shown of a command line.

import { type ExtensionFlag, publicSource } from "../model/catalog.ts";
import { mayNameCredential } from "../model/credential-name.ts";
import { type Flag, kindOf, nameAndValue, splitFlags } from "./parse-flags.ts";

/** Stands for a value that is not repeated. */
export const WITHHELD = "…";

/** A key that is pasted in the wrong place can be read as a name, so only what looks like a name is repeated. */
export const FLAG_NAME = /^(--[a-z][a-z\d-]{0,30}|-[a-z]{1,3})$/;

const NAMES_A_PLACE =
  /DIR|PATH|FILE|COMMAND|CMD|BIN|EXEC|SHELL|EDITOR|SCRIPT|CONFIG|ROOT|HOME|URL|HOST|PROXY|GATEWAY|OFFLINE/;

export function isSafeVariable(name: string, value: string): boolean {
  return /^PI_[A-Z0-9_]+$/.test(name) && !NAMES_A_PLACE.test(name) && /^[\w,+-][\w.,+-]*$|^$/.test(value);
}

/** Any word can be a file or a host, so the flag's name counts too. */
function isPlainValue(name: string, value: string): boolean {
  const subject = name.toUpperCase().replace("PROFILE", "");
  const namesPlace = NAMES_A_PLACE.test(subject) || /SSH|REMOTE|SERVER|FOLDER|CWD/.test(subject);
  return !namesPlace && !mayNameCredential(name) && /^(\w[\w,+-]{0,31}|\d+\.\d+)$/.test(value);
}

export function isSafeFlag(flag: Flag, registered: readonly ExtensionFlag[]): boolean {
  // Pi looks for some flags in every word, so a value must not look like one.
  if (kindOf(flag) === "tool") return !/^--|\0/.test(flag.words[1] ?? "");
  const { name, value } = nameAndValue(flag);
  const type = flag.kind === "extension" && registered.findLast((one) => one.name === name)?.type;
  return value === undefined ? Boolean(type) : type === "string" && isPlainValue(name, value);
}

/** Whether the page may have Pi run with these. The server asks too, with the flags that its own Pi has listed. */
export function isSafeLaunch(
  args: string[],
  env: Record<string, string>,
  registered: readonly ExtensionFlag[] = [],
): boolean {
  return (
    splitFlags(args).every((flag) => isSafeFlag(flag, registered)) &&
    Object.entries(env).every(([name, value]) => isSafeVariable(name, value))
  );
}

function shownExtensionFlag(flag: Flag): string[] {
  const { name, value } = nameAndValue(flag);
  if (!FLAG_NAME.test(name)) return [];
  return value === undefined ? [name] : [name, isPlainValue(name, value) ? value : WITHHELD];
}

/** The words that may be shown: never `--api-key`, a system prompt, or more than a plain word of an extension's flag. */
export function shownArgs(args: readonly string[]): string[] {
  return splitFlags(args).flatMap((flag) => {
    if (flag.kind === "extension") return shownExtensionFlag(flag);
    return kindOf(flag) === "code" ? flag.words.map(publicSource) : kindOf(flag) === "tool" ? flag.words : [];
  });
}
