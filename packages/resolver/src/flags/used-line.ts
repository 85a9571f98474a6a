import { mayNameCredential } from "../model/credential-name.ts";
import { sameJson } from "../model/json.ts";
import { type LineContext, readCommand, readLine } from "./command.ts";
import type { PiCall } from "./find-pi.ts";
import { WITHHELD } from "./safe-launch.ts";
import { shellQuote, shellTokens, shellWords } from "./shell-words.ts";

const VARIABLE_NAME = /^([A-Z_][A-Z\d_]*|[a-z_]+)$/;

function programOf({ version }: PiCall): string {
  if (!version) return "pi";
  return `npx @earendil-works/pi-coding-agent@${/^(\d[\d.]*|latest)$/.test(version) ? version : WITHHELD}`;
}

/** Whether the line has nothing but these words. A comment is no word, and may hold anything. */
function hasOnly(line: string, words: string[]): boolean {
  const { tokens } = shellTokens(line);
  const gaps = [...tokens, undefined].map((token, index) => line.slice(tokens[index - 1]?.end ?? 0, token?.start));
  return gaps.join("").trim() === "" && sameJson(shellWords(line).words, words);
}

/**
 * What may be kept of a typed `pi …` line: the parts that are used, and the names of those that were left out.
 * A variable that names a credential loses its value too. Nothing is kept of a line that cannot be read.
 */
export function usedLine(line: string, context?: LineContext): string {
  const reading = readLine(line, context);
  if ("error" in reading || line.trim() === "") return "";
  const { call, env, omissions } = reading;
  const refused = omissions.filter(({ why }) => why === "variable").map(({ name }) => name);
  const traces = [...new Map(omissions.map(({ name, trace }) => [name, trace])).values()].flatMap(
    (trace) => trace ?? [],
  );
  const kept = [
    ...call.folders.map(({ text, expands }) => `cd ${expands ? `$${WITHHELD}` : shellQuote(text)} &&`),
    ...(call.hasHiddenVariables ? [`${WITHHELD} &&`] : []),
    ...Object.entries(env).map(([name, value]) => `${name}=${mayNameCredential(name) ? WITHHELD : value}`),
    ...[...new Set(refused)].map((name) => `${VARIABLE_NAME.test(name) ? name : "_"}=${WITHHELD}`),
    programOf(call),
    // After a flag, a bare `$…` would be read as its value.
    ...traces.filter((trace) => trace.startsWith("$")),
    ...traces.filter((trace) => !trace.startsWith("$")),
    ...readCommand(line, context).args.map((word) => (word === WITHHELD ? word : shellQuote(word))),
  ].join(" ");
  return hasOnly(line, shellWords(kept).words) ? line : kept;
}
