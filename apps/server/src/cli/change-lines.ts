import type { FieldDifference, ToolChange } from "@toolscope/protocol";
import { FIELD_LABELS } from "@toolscope/resolver/present";
import { oneLine, paint } from "./terminal.ts";

const KINDS = { new: ["+", "green"], removed: ["-", "red"], changed: ["~", "yellow"] } as const;

/** Of what stays the same, only the words near a change are printed. */
const LONG = /^(.{40}).{20,}(.{40})$/s;

/** As `git diff --word-diff` marks them, so that colour is not needed. */
function wordsOf({ parts }: FieldDifference): string {
  return parts
    .map(({ kind, text }) => {
      if (kind === "same") return oneLine(parts.length > 1 ? text.replace(LONG, "$1…$2") : text);
      return kind === "added" ? paint("green", `{+${text}+}`) : paint("red", `[-${text}-]`);
    })
    .join("");
}

export function changeLines({ id, kind, source, differences }: Omit<ToolChange, "version">, where = ""): string[] {
  const [mark, style] = KINDS[kind];
  return [
    `  ${paint(style, mark)} ${paint("bold", id)}  ${paint(style, kind + where)}  ${paint("dim", source)}`,
    ...differences.map((one) => `      ${paint("dim", `${FIELD_LABELS[one.field]}:`)} ${wordsOf(one)}`),
  ];
}
