import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { EarlyOverlay } from "@toolscope/protocol";
import { EARLY_VARIABLE } from "@toolscope/protocol";
import { shipped } from "../host/shipped.ts";

/** Has Node show Pi the draft before Pi starts. A Pi that is a compiled program ignores that, and the probe says so. */
export function earlyEnvironment(overlay: EarlyOverlay): Record<string, string> {
  const file = join(overlay.scratch, ".draft.json");
  writeFileSync(file, JSON.stringify(overlay), { mode: 0o600 });
  const preload = `--require ${JSON.stringify(shipped("early", "index.js"))}`;
  return { [EARLY_VARIABLE]: file, NODE_OPTIONS: `${overlay.nodeOptions ?? ""} ${preload}`.trim() };
}
