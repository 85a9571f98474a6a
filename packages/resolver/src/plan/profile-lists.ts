// The shortest entries that say a set of tools.

import { sourceEntry } from "../config/rule-entries.ts";
import type { Tool } from "../layers/compose.ts";

const lengthOf = (entries: string[]): number => entries.join().length;
const namesOf = (tools: Tool[]): string[] => tools.map(({ name }) => name);

/** The widest `prefix_*` that covers at least three of the wanted tools, and no other tool. */
function withPatterns(wanted: Tool[], unwanted: Tool[]): string[] {
  const isSafe = (prefix: string): boolean =>
    wanted.filter(({ name }) => name.startsWith(prefix)).length > 2 &&
    !unwanted.some(({ name }) => name.startsWith(prefix));
  const entryFor = ({ name }: Tool): string => {
    const own = /^mcp__.+?__/.exec(name)?.[0].length ?? 0;
    const prefix = [...name.matchAll(/_/g)]
      .map(({ index }) => name.slice(0, index + 1))
      .find((one) => one.length > own && isSafe(one));
    return prefix ? `${prefix}*` : name;
  };
  return [...new Set(wanted.map(entryFor))];
}

/**
 * A source stands for its tools where it has no others, or so few that names would be far longer.
 * Tools that are neither wanted nor unwanted may be covered or not.
 */
export function entriesFor(wanted: Tool[], unwanted: Tool[]): string[] {
  return [...Map.groupBy(wanted, ({ source }) => source)].flatMap(([source, own]) => {
    if (source === "builtin" || source === "mcp") return namesOf(own);
    const others = unwanted.filter((tool) => tool.source === source);
    const whole = [sourceEntry(source), ...others.map(({ name }) => `!${name}`)];
    if (others.length === 0) return own.length > 1 ? whole : namesOf(own);
    const listed = withPatterns(own, unwanted);
    return lengthOf(whole) * 4 < lengthOf(listed) ? whole : listed;
  });
}
