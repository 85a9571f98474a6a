// The entries of a rule's list: a name, a `*` pattern, `source:NAME`, or any of those after `!` as an exception.

import { type Json, sameJson, stringsIn } from "../model/json.ts";
import { entryFinder } from "../model/patterns.ts";

/** A tool, as a rule sees it. */
export interface Subject {
  name: string;
  source: string;
  /** The package that brings its source, where that is a server. A `source:` entry may name either. */
  carrier?: string;
}

const SOURCE = "source:";

export const sourceEntry = (source: string): string => SOURCE + source;

/** Inside Pi, a server's name is known only with `_` for `-`. No two servers differ in just that. */
const fold = (source: string): string => (source.startsWith("mcp:") ? source.replaceAll("-", "_") : source);

function finderOf(entries: string[]): (tool: Subject) => number {
  const byName = entryFinder(entries.map((entry) => (entry.startsWith(SOURCE) ? "" : entry)));
  if (!entries.some((entry) => entry.startsWith(SOURCE))) return ({ name }) => byName(name);
  const bySource = entryFinder(
    entries.map((entry) => (entry.startsWith(SOURCE) ? fold(entry.slice(SOURCE.length)) : "\0")),
  );
  return ({ name, source, carrier }) => {
    const index = byName(name) >= 0 ? byName(name) : bySource(fold(source));
    return index < 0 && carrier ? bySource(carrier) : index;
  };
}

/** Finds the entry that covers a tool, or gives -1. An exception beats any entry but the tool's own name. */
export function coverFinder(entries: string[]): (tool: Subject) => number {
  const find = finderOf(entries.map((entry) => (entry.startsWith("!") ? "" : entry)));
  const findException = finderOf(entries.flatMap((entry) => (entry.startsWith("!") ? [entry.slice(1)] : [])));
  return (tool) => {
    const index = find(tool);
    return index < 0 || entries[index] === tool.name || findException(tool) < 0 ? index : -1;
  };
}

/** The list, changed as little as it takes to cover these tools, or not to. What else it covers stays as it is. */
export function withCover(entries: string[], tools: Subject[], covered: boolean): string[] {
  const opposite = new Set(tools.map(({ name }) => (covered ? `!${name}` : name)));
  const kept = entries.filter((entry) => !opposite.has(entry));
  const find = coverFinder(kept);
  return [
    ...kept,
    ...tools.filter((tool) => find(tool) >= 0 !== covered).map(({ name }) => (covered ? name : `!${name}`)),
  ];
}

/** The list with or without a whole source. Exceptions for its tools go, unless another entry still needs them. */
export function withSource(entries: string[], source: string, tools: Subject[], covered: boolean): string[] {
  const entry = sourceEntry(source);
  if (!covered && !entries.includes(entry)) return entries;
  const others = entries.filter((other) => other !== entry && other !== `!${entry}`);
  const find = finderOf(others.filter((other) => !other.startsWith("!")));
  const idle = new Set(tools.filter((tool) => covered || find(tool) < 0).map(({ name }) => `!${name}`));
  const kept = covered && entries.includes(entry) ? entries : [...others, ...(covered ? [entry] : [])];
  return kept.filter((other) => !idle.has(other) && other !== `!${entry}`);
}

/**
 * As `withSource`, but going back restores the exceptions: each stays in the list, outweighed by its tool's own name.
 */
export function withSourceOff(entries: string[], source: string, tools: Subject[], isOff: boolean): string[] {
  const entry = sourceEntry(source);
  const listed = new Set(entries);
  const excepted = tools.filter(({ name }) => listed.has(`!${name}`));
  const names = new Set(excepted.map(({ name }) => name));
  // The names that go back with the source are those that follow its entry.
  if (isOff) {
    const moves = !names.isSubsetOf(listed) && !names.isDisjointFrom(listed);
    const kept = entries.filter((other) => other !== `!${entry}` && !(moves && other === entry));
    return [...new Set([...kept, entry, ...names])];
  }
  const restored = entries.filter((other, at) => !names.has(other) || at < entries.indexOf(entry));
  const lifted = withSource(restored, source, tools, false);
  // A tool's own name outweighs the source's exception, so that tool stays off.
  const own = new Set(tools.map(({ name }) => name));
  const findWider = coverFinder(lifted.filter((other) => !own.has(other)));
  if (tools.length > 0 && tools.every((tool) => findWider(tool) >= 0) && !own.isSubsetOf(new Set(lifted)))
    return [...lifted, `!${entry}`];
  // An exception that only the source's entry calls for shows that the entry was there before.
  const needed = new Set(lifted);
  return excepted.some(({ name }) => listed.has(name) && !needed.has(`!${name}`)) ? restored : lifted;
}

/**
 * The list with what it said of a source before that went off, which the list alone cannot always tell. Nothing unless
 * that was the last of the `earlier` edits to concern the source, and something of the source was on until then.
 */
export function beforeSourceOff(
  entries: string[],
  source: string,
  tools: Subject[],
  earlier: { base?: Json; value?: Json }[],
): string[] | undefined {
  const entry = sourceEntry(source);
  if (!entries.includes(entry)) return undefined;
  const own = new Set([entry, ...tools.map(({ name }) => name)].flatMap((one) => [one, `!${one}`]));
  const about = (list: Json | undefined): string[] => stringsIn(list).filter((one) => own.has(one));
  const last = earlier.find(({ base, value }) => !sameJson(about(base), about(value)));
  const before = stringsIn(last?.base);
  const find = coverFinder(before);
  const wasOn = before.includes(`!${entry}`) || tools.some((tool) => find(tool) < 0);
  const wentOff = [last?.value, withSourceOff(before, source, tools, true)].every((list) =>
    sameJson(about(list), about(entries)),
  );
  if (!wasOn || !wentOff) return undefined;
  // That edit may have switched other things too, which stay as they are.
  const others = (list: string[]): string[] => list.filter((one) => !own.has(one));
  return sameJson(others(before), others(entries)) ? before : [...others(entries), ...about(before)];
}
