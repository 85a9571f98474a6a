// Everything that the commands print passes through here, since names and descriptions come from strangers.
import { stripVTControlCharacters, styleText } from "node:util";
import type { Problem, Step } from "@toolscope/resolver";
import { plainText, withoutHome } from "@toolscope/resolver/present";

type Style = Parameters<typeof styleText>[0];

/** `styleText` leaves the text plain under `NO_COLOR` and when the output is not a terminal. */
export const paint = (style: Style, text: string): string => styleText(style, plainText(text).replace(/[\n\t]/g, " "));

export const oneLine = (text: string): string => paint("none" as Style, text);

export function print(...lines: string[]): void {
  process.stdout.write(`${lines.join("\n")}\n`);
}

/** C1 controls are escaped too, which `JSON.stringify` leaves as they are. */
export function printJson(value: unknown): void {
  print(
    JSON.stringify(value, null, 2).replace(/[\u007f-\u009f]/g, (char) => `\\u00${char.charCodeAt(0).toString(16)}`),
  );
}

/** For lines that `paint` has made safe, and whose colours must stay. */
export function printError(...lines: string[]): void {
  const text = lines.map((line) => `${line}\n`).join("");
  process.stderr.write(
    styleText("bold", "x", { stream: process.stderr }) === "x" ? stripVTControlCharacters(text) : text,
  );
}

export function warn(message: string): void {
  process.stderr.write(`${plainText(message)}\n`);
}

export function placeText({ file, line }: Pick<Step, "file" | "line">, home: string): string {
  return file === undefined ? "" : paint("dim", `${withoutHome(file, home)}${line === undefined ? "" : `:${line}`}`);
}

const SEVERITY_STYLES = { error: "red", warning: "yellow", info: "cyan" } as const;

export function problemLines(problems: Problem[], home: string): string[] {
  return problems.flatMap((problem) => [
    "",
    `${paint(SEVERITY_STYLES[problem.severity], problem.severity)} ${paint("bold", problem.code)} ${placeText(problem, home)}`.trimEnd(),
    `  ${oneLine(withoutHome(problem.message, home))}`,
    ...(problem.fix ? [`  ${paint("dim", `Fix, in the dashboard: ${problem.fix.label}`)}`] : []),
  ]);
}
