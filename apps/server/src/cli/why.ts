import {
  isUnloaded,
  nearest,
  packagesOf,
  type Resolution,
  SCOPES,
  type UnlistedSource,
  unlistedExtensions,
  unlistedServers,
} from "@toolscope/resolver";
import { CONTEXT_STATE_LABELS, LAYER_LABELS, STATE_LABELS, withoutHome } from "@toolscope/resolver/present";
import { basisLines } from "./basis-lines.ts";
import { evaluateOnce } from "./evaluate-once.ts";
import type { Invocation } from "./options.ts";
import { oneLine, paint, placeText, print, printError, problemLines, warn } from "./terminal.ts";

export function noSuchTool(name: string, known: string[]): string {
  const meant =
    nearest(name, known) ??
    known.find((other) => other.toLowerCase().includes(name.toLowerCase())) ??
    nearest(name, known, 0.7);
  return `No tool is named ${name}.${meant ? ` Did you mean ${meant}?` : " `pi-toolscope show` lists them all."}`;
}

function explainUnlisted(resolution: Resolution, name: string, home: string): void {
  const linesOf = (sources: UnlistedSource[]): string[] =>
    sources.map((one) =>
      `  ${oneLine(withoutHome(`${one.source}: ${one.text}`, home))} ${placeText(one, home)}`.trimEnd(),
    );
  const servers = unlistedServers(resolution, name);
  if (servers.length > 0) {
    warn(`Pi does not list ${name}, because of its server:`);
    printError(...linesOf(servers));
    return;
  }
  warn(noSuchTool(name, [...resolution.tools.keys()]));
  const extensions = unlistedExtensions(resolution.run);
  if (extensions.length > 0) printError("It may belong to an extension that is not loaded:", ...linesOf(extensions));
}

export async function why(invocation: Invocation, name: string): Promise<boolean> {
  const seen = await evaluateOnce(invocation);
  const { tools, problems } = seen.resolution;
  const { home } = invocation.context;
  const tool = tools.get(name);
  const related = problemLines(
    problems.filter((problem) => problem.tool === name || problem.severity === "error"),
    home,
  );
  const row = seen.resolution.context.find(({ id }) => id === name);
  if (row && !tool) {
    print(
      paint("bold", oneLine(`${name} is ${CONTEXT_STATE_LABELS[row.state].toLowerCase()}`)),
      `  ${oneLine(withoutHome(row.step.text, home))} ${placeText(row.step, home)}`.trimEnd(),
      ...basisLines(seen, home),
    );
    return seen.basis !== "failed";
  }
  const from = packagesOf(seen.resolution.run).find(({ label }) => `package:${label}` === name);
  if (from && !tool) {
    const entries = SCOPES.flatMap((scope) => from[scope] ?? []).map(
      ({ scope, filters, place }) =>
        `  ${oneLine(`The ${scope} entry has ${Object.keys(filters).length > 0 ? JSON.stringify(filters) : "no filter"}.`)} ${placeText(place, home)}`,
    );
    print(
      paint("bold", oneLine(`${name} is ${isUnloaded(from) ? "off" : "on"}`)),
      ...entries,
      ...basisLines(seen, home),
    );
    return seen.basis !== "failed";
  }
  if (!tool) {
    explainUnlisted(seen.resolution, name, home);
    printError(...(seen.basis === "confirmed" ? [] : basisLines(seen, home)), ...related);
    return false;
  }
  const steps = tool.steps.map((step, index) =>
    `  ${index + 1}. ${paint("bold", LAYER_LABELS[step.layer])}: ${oneLine(withoutHome(step.text, home))} ${placeText(step, home)}`.trimEnd(),
  );
  print(
    paint("bold", `${name} is ${STATE_LABELS[tool.state].toLowerCase()}`),
    ...steps,
    ...basisLines(seen, home),
    ...related,
  );
  return seen.basis !== "failed";
}
