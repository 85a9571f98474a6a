// What a word on a command line stands for.

import type { Composition, Tool } from "../layers/compose.ts";
import type { Group } from "../layers/groups.ts";
import { BUILTIN_TOOLS } from "../model/catalog.ts";
import { nearest } from "../model/nearest.ts";
import { matcher } from "../model/patterns.ts";
export interface Selection {
  tools: Tool[];
  /** Set where the word names a source. */
  group?: Group;
}

type Known = Composition & { groups: Group[] };

const namesOf = ({ name, registration: { tool } }: Tool): string[] => (tool.sentAs ? [name, tool.sentAs] : [name]);

/** By its own name, or by the one that it has in the request. */
export function toolNamed({ tools }: Composition, name: string): Tool | undefined {
  return tools.get(name) ?? [...tools.values()].find((tool) => namesOf(tool).includes(name));
}

/** A word is a tool's name, else a source, else a pattern. `source:NAME` is always a source. */
export function select(known: Known, word: string): Selection | undefined {
  const tool = toolNamed(known, word);
  if (tool) return { tools: [tool] };
  const group = known.groups.find(({ source }) => source === word.replace(/^source:/, ""));
  if (group) return { tools: group.tools, group };
  const matches = matcher([word]);
  const tools = [...known.tools.values()].filter((one) => namesOf(one).some(matches));
  return tools.length > 0 ? { tools } : undefined;
}

/** Every tool that a word may stand for: by name, by source, and as a pattern for either. */
export function selectWidely(known: Known, word: string): Selection | undefined {
  const matches = matcher([word.replace(/^source:/, "")]);
  const groups = known.groups.filter(({ source }) => matches(source));
  const carried = [...known.tools.values()].filter(({ carrier }) => carrier && matches(carrier));
  const tools = [...(select(known, word)?.tools ?? []), ...groups.flatMap((group) => group.tools), ...carried];
  return tools.length + groups.length > 0 ? { tools } : undefined;
}

const fold = (word: string): string => word.toLowerCase().replace(/[^a-z0-9*]/g, "");

/** The same but for case, punctuation or two swapped letters. */
function isSlipFor(word: string, name: string): boolean {
  const [typed, right] = [fold(word), fold(name)];
  const at = [...typed].findIndex((letter, index) => letter !== right[index]);
  return typed === right || (at >= 0 && typed.slice(0, at) + typed[at + 1] + typed[at] + typed.slice(at + 2) === right);
}

/** What a word that selects nothing was surely meant to be. A name that is merely similar may be one that is yet to come. */
export function nearMiss(known: Known, word: string): string | undefined {
  const words = word.split(/[\s;]+/).filter(Boolean);
  if (words.length > 1) return words.join(",");
  const tools = [...known.tools.values()];
  const prefixes = new Set(tools.flatMap(({ name }) => /^mcp__.+?__/.exec(name)?.[0] ?? []));
  const respelt = [
    `mcp:${word}`,
    word.toLowerCase(),
    word.replaceAll("-", "_"),
    word.replace(/^npm:/, ""),
    ...(word === "mcp" ? ["mcp__*"] : []),
  ];
  const candidates = [
    ...tools.flatMap(namesOf),
    ...known.groups.map(({ source }) => source),
    ...[...prefixes].map((prefix) => `${prefix}*`),
  ];
  return (
    respelt.find((other) => select(known, other)) ??
    candidates.find((name) => isSlipFor(word, name)) ??
    tools.find(({ registration: { tool } }) => tool.mcp && isSlipFor(word, tool.mcp.tool))?.name ??
    // Nobody adds a tool that is one letter from `bash` or `write`.
    nearest(
      word,
      BUILTIN_TOOLS.filter((name) => name.length > 3 && name[0] === word[0]),
      0,
    )
  );
}
