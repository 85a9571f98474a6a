import { isCredentialName } from "../model/credential-name.ts";
import { sameJson } from "../model/json.ts";
import { readCommand } from "./command.ts";
import { shellQuote, shellWords } from "./shell-words.ts";

/** A key that is pasted in the wrong place can be read as a name, so only what looks like a name is repeated. */
const FLAG_NAME = /^(--[a-z][a-z\d-]{0,30}|-[a-z]{1,3})$/;
const VARIABLE_NAME = /^([A-Z_][A-Z\d_]*|[a-z_]+)$/;

/** The shortest spelling that is left out again, and that does not take the next word for its value. */
function flagWithoutValue(typed: string): string {
  const name = FLAG_NAME.test(typed) ? typed : "--…";
  const spellings = [name, `${name} …`, `${name} --…`];
  const isLeftOutAlone = (spelling: string): boolean =>
    sameJson(readCommand(`${spelling} -nt`).args, ["-nt"]) && readCommand(spelling).args.length === 0;
  return spellings.find(isLeftOutAlone) ?? "--…";
}

/**
 * What may be kept of a typed `pi …` line: the parts that are used, and the names of those that were left out.
 * A variable that names a credential loses its value too. Nothing is kept of a line that cannot be read.
 */
export function usedLine(line: string): string {
  const { args, env, leftOut, error } = readCommand(line);
  if (error || line.trim() === "") return "";
  const names = [...new Set(leftOut)];
  const kept = [
    ...Object.entries(env).map(([name, value]) => `${name}=${isCredentialName(name) ? "…" : value}`),
    ...names.filter((name) => !name.startsWith("-")).map((name) => `${VARIABLE_NAME.test(name) ? name : "_"}=…`),
    "pi",
    ...names.filter((name) => name.startsWith("-")).map(flagWithoutValue),
    ...args.map(shellQuote),
  ].join(" ");
  return sameJson(shellWords(kept).words, shellWords(line).words) ? line : kept;
}
