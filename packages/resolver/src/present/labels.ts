import type { Save } from "../config/history.ts";
import type { Resolution } from "../evaluation/resolve.ts";
import { shellQuote } from "../flags/shell-words.ts";
import type { ToolState } from "../layers/compose.ts";
import type { Input } from "../layers/input.ts";
import type { Layer } from "../layers/pi-start.ts";
import type { Mode } from "../model/mode.ts";
import { skillId } from "../model/prompt.ts";
import { count, listNames } from "../model/words.ts";
import type { Elsewhere, Gap } from "../plan/elsewhere.ts";
export const STATE_LABELS = { declared: "Declared", "on-demand": "On demand", off: "Off" } as const;

export const LAYER_LABELS: Record<Layer, string> = {
  defaults: "Pi",
  user: "User",
  project: "Project",
  flags: "Flags",
  extensions: "Extensions",
  mcp: "MCP",
  runtime: "Run time",
};

export function withoutHome(text: string, home: string): string {
  if (home.length < 2) return text;
  return text === home ? "~" : text.replaceAll(`${home}/`, "~/").replaceAll(`${home}\\`, "~\\");
}

/** Text from strangers, made safe for a terminal: no escape sequence, and nothing that reorders a line. */
export function plainText(text: string): string {
  return text.replace(/(?![\n\t])[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu, "\uFFFD");
}

/** When a saved edit takes hold in a Pi that is already open. */
export function whenEditsApply(resumeKeepsTools: boolean): string {
  const resumed = resumeKeepsTools
    ? "A resumed session keeps the tools that it had."
    : "A resumed session gets it too.";
  return `A new Pi, or \`/new\`, gets all of this. \`/reload\` adds tools, but removes none that \`defaultTools\` dropped. ${resumed}`;
}

/** "12 tools", or "At least 12 tools" where a source's are not known. */
export function offeredText({ declared, groups }: Resolution): string {
  return (groups.some(({ unknown }) => unknown) ? "At least " : "") + count(declared.length, "tool");
}

export function tokenDifference(amount: number): string {
  return `${count(Math.abs(amount), "token")} ${amount < 0 ? "fewer" : "more"}`;
}

export const MODE_LABELS: Record<Mode, string> = { tui: "Interactive", print: "Print", json: "JSON", rpc: "RPC" };

/** For the middle of a sentence. */
export function modeName(mode: Mode = "tui"): string {
  return mode === "tui" || mode === "print" ? MODE_LABELS[mode].toLowerCase() : MODE_LABELS[mode];
}

/** "print mode, with `--tools read`" */
export function launchText({ mode, args }: Pick<Input, "mode" | "args">): string {
  return `${modeName(mode)} mode, with ${args.length > 0 ? `\`${args.map(shellQuote).join(" ")}\`` : "no flags"}`;
}

export const ELSEWHERE_LABELS: Record<Elsewhere, string> = {
  untrusted: "If the project is not trusted",
  subfolder: "If Pi starts in a subfolder",
  clone: "In a clone, without your companion",
};

export const gapText = ({ place, back }: Gap): string =>
  `${ELSEWHERE_LABELS[place]}, ${listNames(back)} ${back.length > 1 ? "are" : "is"} back.`;

/** The names that a save changes, under the word for their new state. A skill is on, where a tool is declared. */
export function changedNames(changes: Save["tools"]): [label: string, names: string[]][] {
  const labelOf = ({ name, to }: Save["tools"][number]): string =>
    name.startsWith(skillId("")) && to !== "off" ? "On" : STATE_LABELS[to as ToolState];
  const groups = Map.groupBy(changes, labelOf);
  return [...Object.values(STATE_LABELS), "On"].flatMap((label): [string, string[]][] => {
    const own = groups.get(label);
    return own ? [[label, own.map(({ name }) => name)]] : [];
  });
}
