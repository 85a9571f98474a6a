// The companion's memory of each settings file's rules, for when that file breaks. One small file for each.

import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Json, parseJson, parseObject, sameJson } from "@toolscope/resolver";
import type { ConfigPaths } from "./paths.ts";
import type { Rewrite } from "./rewrite.ts";

function memoryOf(agentDir: string, settingsPath: string): string {
  // Loaded only here, since it takes a tenth of the CLI's start.
  const name = process.getBuiltinModule("node:crypto").hash("sha256", settingsPath).slice(0, 16);
  return join(agentDir, "toolscope", "last-rules", `${name}.json`);
}

export function readLastRules(agentDir: string, settingsPath: string): Json | undefined {
  const path = memoryOf(agentDir, settingsPath);
  return existsSync(path) ? (parseJson(readFileSync(path, "utf8")) as Json | undefined) : undefined;
}

export function keepLastRules(agentDir: string, settingsPath: string, rules: Json | undefined): void {
  if (sameJson(readLastRules(agentDir, settingsPath), rules)) return;
  const path = memoryOf(agentDir, settingsPath);
  if (rules === undefined) {
    rmSync(path);
    return;
  }
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  writeFileSync(`${path}.${process.pid}`, JSON.stringify(rules));
  renameSync(`${path}.${process.pid}`, path);
}

/** For a save, since its file may break before any Pi has read it. A read-only agent directory is no reason to fail. */
export function rememberRules(paths: ConfigPaths, done: Rewrite[]): void {
  for (const { id, path, after } of done) {
    try {
      if (id.endsWith("settings"))
        keepLastRules(dirname(paths["user-settings"]), path, parseObject(after?.toString() ?? "")?.toolscope);
    } catch {
      // The companion remembers them when it next reads the file.
    }
  }
}
