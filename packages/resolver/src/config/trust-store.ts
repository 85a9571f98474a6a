import type { Json, JsonObject } from "../model/json.ts";
/** The decision in `trust.json` for a folder, or else for the nearest one above it. */
export function savedDecision(
  decisions: JsonObject,
  start: string,
  platform: string,
): [folder: string, trusted: boolean] | undefined {
  const fold = (path: string): string => (platform === "win32" ? path.toLowerCase() : path);
  const here = fold(start);
  const covers = (folder: string): boolean =>
    here === folder || (here.startsWith(folder) && /[\\/]/.test(`${folder.at(-1)}${here[folder.length]}`));
  return Object.entries(decisions)
    .filter((entry): entry is [string, boolean] => typeof entry[1] === "boolean" && covers(fold(entry[0])))
    .sort(([a], [b]) => b.length - a.length)[0];
}

export interface TrustFacts {
  decisions: JsonObject;
  /** The user's `defaultProjectTrust`. */
  fallback: Json | undefined;
  /** What a flag says. */
  approve: boolean | undefined;
  platform: string;
}

/** Whether Pi would trust a folder above the one that it starts in, had it started there. */
export function trustsFolder(folder: string, { decisions, fallback, approve, platform }: TrustFacts): boolean {
  return approve ?? savedDecision(decisions, folder, platform)?.[1] ?? fallback === "always";
}
