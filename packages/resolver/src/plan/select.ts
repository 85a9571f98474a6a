// What a word on a command line stands for.

import type { Composition, Tool } from "../layers/compose.ts";
import type { Group } from "../layers/groups.ts";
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

/** A word is a tool's name, else a source, else a pattern. */
export function select(known: Known, word: string): Selection | undefined {
  const tool = toolNamed(known, word);
  if (tool) return { tools: [tool] };
  const group = known.groups.find(({ source }) => source === word);
  if (group) return { tools: group.tools, group };
  const matches = matcher([word]);
  const tools = [...known.tools.values()].filter((one) => namesOf(one).some(matches));
  return tools.length > 0 ? { tools } : undefined;
}

/** What a word that selects nothing was surely meant to be. A name that is merely similar may be one that is yet to come. */
export function nearMiss(known: Known, word: string): string | undefined {
  const words = word.split(/[\s;]+/).filter(Boolean);
  if (words.length > 1) return words.join(",");
  const respelt = [
    `mcp:${word}`,
    word.toLowerCase(),
    word.replaceAll("-", "_"),
    word.replace(/^[-+]|^npm:|["'`]/g, ""),
  ];
  const candidates = [...[...known.tools.values()].flatMap(namesOf), ...known.groups.map(({ source }) => source)];
  return (
    respelt.find((other) => select(known, other)) ?? (word.includes("*") ? undefined : nearest(word, candidates, 0))
  );
}
