// pi-mcp-adapter empties its cache before it connects, and fills it only at a start that finds none.
// A Pi that is stopped in between leaves later ones without those tools, so this Pi gets a copy of its own.

import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { wrap } from "./wrap.ts";

const STATE_FILES = ["mcp-cache.json", "mcp-onboarding.json"];

type Method = (...args: unknown[]) => unknown;

/** Sends the adapter's state files, and their temporary twins, to `folder`. */
export function isolateAdapterState(agentDir: string, folder: string): void {
  const { existsSync, copyFileSync } = fs;
  const copied = new Set<string>();
  const privatePath = (path: unknown): unknown => {
    const name = STATE_FILES.find((one) => typeof path === "string" && path.startsWith(join(agentDir, one)));
    if (name === undefined) return path;
    const real = join(agentDir, name);
    if (!copied.has(name)) {
      copied.add(name);
      if (existsSync(real)) copyFileSync(real, join(folder, name));
    }
    return join(folder, name) + String(path).slice(real.length);
  };
  const methods = fs as unknown as Record<string, Method>;
  for (const name of ["existsSync", "readFileSync", "writeFileSync"]) {
    wrap(methods, name, (_fs, original, path, ...rest) => original(privatePath(path), ...rest));
  }
  wrap(methods, "renameSync", (_fs, original, from, to) => original(privatePath(from), privatePath(to)));
  syncBuiltinESMExports();
}
