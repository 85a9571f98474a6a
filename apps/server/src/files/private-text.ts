import { readFileSync, statSync } from "node:fs";

/** Above the limit for config files, since some programs keep their history beside their servers. */
const MOST_BYTES = 16_000_000;

/** A file that is read only to learn what to mask. Empty where it cannot be read. */
export function readPrivateText(path: string): string {
  try {
    const stats = statSync(path);
    return stats.isFile() && stats.size <= MOST_BYTES ? readFileSync(path, "utf8") : "";
  } catch {
    return "";
  }
}
