import type { FieldDifference } from "@toolscope/protocol";
import { count } from "@toolscope/resolver";
import { type RecordChange, type RecordField, type ToolRecord, withSortedKeys } from "@toolscope/resolver/present";
import { diffWordsWithSpace } from "diff";

/** Texts further apart than this many words are shown whole, which bounds the time. */
const MOST_EDITS = 300;
/** This much of an unchanged stretch stays beside a change. */
const AROUND = 60;

type Part = FieldDifference["parts"][number];

function textOf(record: ToolRecord | undefined, field: RecordField): string {
  const value = record?.[field];
  if (value === undefined) return "";
  if (typeof value === "number") return count(value, "token");
  return typeof value === "string" ? value : JSON.stringify(withSortedKeys(value), null, 1).replace(/\n */g, " ");
}

function shortened(part: Part, index: number, parts: Part[]): Part {
  if (part.kind !== "same" || part.text.length <= AROUND * 3) return part;
  const start = index > 0 ? `${part.text.slice(0, AROUND)} ` : "";
  const end = index < parts.length - 1 ? ` ${part.text.slice(-AROUND)}` : "";
  return { ...part, text: `${start}…${end}` };
}

/** Changed words with only spaces between them read better as one phrase for another. */
function inPhrases(words: Part[]): Part[] {
  const parts: Part[] = [];
  let phrase: Part[] = [];
  const endPhrase = (): void => {
    const without = (other: Part["kind"]): string =>
      phrase.map(({ kind, text }) => (kind === other ? "" : text)).join("");
    parts.push({ kind: "removed", text: without("added") }, { kind: "added", text: without("removed") });
    phrase = [];
  };
  for (const [index, word] of words.entries()) {
    const isGap = phrase.length > 0 && index < words.length - 1 && word.text.trim() === "";
    if (word.kind !== "same" || isGap) phrase.push(word);
    else {
      endPhrase();
      parts.push(word);
    }
  }
  endPhrase();
  return parts;
}

function partsOf(field: RecordField, before: string, after: string): Part[] {
  if (field === "descriptionHash") return [{ kind: "same", text: "Reworded. The earlier text is not kept." }];
  const isName = field === "source" || field === "state";
  const words = isName ? undefined : diffWordsWithSpace(before, after, { maxEditLength: MOST_EDITS });
  const parts: Part[] = words?.map(({ value, added, removed }) => ({
    kind: added ? "added" : removed ? "removed" : "same",
    text: value,
  })) ?? [
    { kind: "removed", text: before },
    { kind: "added", text: after },
  ];
  return inPhrases(parts)
    .filter(({ text }) => text !== "")
    .map(shortened);
}

/** A new tool is given whole. Of a removed one, its name and source say enough. */
export function wordDifferences({ kind, fields, before, after }: RecordChange): FieldDifference[] {
  if (kind === "removed") return [];
  return fields
    .filter((field) => kind === "changed" || (field !== "source" && field !== "descriptionHash"))
    .map((field) => ({ field, parts: partsOf(field, textOf(before, field), textOf(after, field)) }))
    .filter(({ parts }) => parts.length > 0);
}
