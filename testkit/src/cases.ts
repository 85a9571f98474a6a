import { readFileSync } from "node:fs";
import { join } from "node:path";

export interface Case {
  id: string;
  files: Record<string, unknown>;
  args?: string[];
  env?: Record<string, string>;
  cwd?: string;
  opaque?: boolean;
  pi: Record<string, { declared?: string[]; error?: string; warning?: string }>;
}

export const REPO = join(import.meta.dirname, "..", "..");
export const FIXTURES = join(REPO, "testkit", "pi-cases", "fixtures");
export const CASES: Case[] = JSON.parse(readFileSync(join(FIXTURES, "..", "cases.json"), "utf8"));

/** The long runs set this to make the seeded tests try more. */
export const runs = (quick: number, long: number): number => (process.env.TOOLSCOPE_LONG ? long : quick);
