export type Matcher = (name: string) => boolean;

/** `*` stands for any characters. A scan, since a regular expression can take exponential time on many stars. */
function patternMatcher(pattern: string): Matcher {
  const parts = pattern.split("*");
  const [last = "", first] = [parts.pop(), parts.shift()];
  return (name) => {
    if (first === undefined) return name === last;
    if (!name.startsWith(first)) return false;
    let from = first.length;
    for (const part of parts) {
      const at = name.indexOf(part, from);
      if (at < 0) return false;
      from = at + part.length;
    }
    return name.length - last.length >= from && name.endsWith(last);
  };
}

export const matchesPattern = (pattern: string, name: string): boolean => patternMatcher(pattern)(name);

/** Finds the entry that covers a name: the exact name, else the first pattern. */
export function entryFinder(entries: readonly string[]): (name: string) => number {
  const exact = new Map(entries.map((entry, index) => [entry, index]));
  const patterns = entries.flatMap((entry, index) =>
    entry.includes("*") ? [{ index, matches: patternMatcher(entry) }] : [],
  );
  return (name) => exact.get(name) ?? patterns.find(({ matches }) => matches(name))?.index ?? -1;
}

export function matcher(entries: readonly string[]): Matcher {
  const find = entryFinder(entries);
  return (name) => find(name) >= 0;
}

/** A comma-separated list, as Pi's flags take it. */
export function splitList(text: string): string[] {
  return text
    .split(",")
    .map((name) => name.trim())
    .filter(Boolean);
}
