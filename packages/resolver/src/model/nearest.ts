import { distance } from "fastest-levenshtein";

const fold = (word: string): string => word.toLowerCase().replace(/[^a-z0-9]/g, "");

/** The candidate that `word` is most likely a misspelling of. `slack` is the share of letters that may differ. */
export function nearest(word: string, candidates: Iterable<string>, slack = 0.4): string | undefined {
  const folded = fold(word);
  const sorted = [...folded].sort().join("");
  let best: string | undefined;
  let least = Math.max(1, Math.floor(folded.length * slack)) + 1;
  for (const candidate of candidates) {
    const other = fold(candidate);
    if (Math.abs(other.length - folded.length) >= least) continue;
    let apart = distance(folded, other);
    // Two swapped letters are one slip.
    if (apart === 2 && [...other].sort().join("") === sorted) apart = 1;
    if (apart < least) [best, least] = [candidate, apart];
  }
  return best;
}
