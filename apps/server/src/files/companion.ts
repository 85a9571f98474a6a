// The companion is installed as a copy in the agent directory, so that it needs no network and no npx cache.

import { cpSync, existsSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { causeOf, companionDir, manifestIn, Refusal } from "@toolscope/config-files";
import { getIn, RULES_FORMAT, type Setup } from "@toolscope/resolver";
import { shipped } from "../host/shipped.ts";

const buildIn = (folder: string): unknown => getIn(manifestIn(folder), ["toolscope", "build"]);

export function companionState(agentDir: string): Setup["companion"] {
  const build = buildIn(companionDir(agentDir));
  if (build === undefined) return "absent";
  return build === buildIn(shipped("companion")) ? "installed" : "outdated";
}

export function companionFormat(agentDir: string): number | undefined {
  const format = getIn(manifestIn(companionDir(agentDir)), ["toolscope", "rulesFormat"]);
  return typeof format === "number" ? format : undefined;
}

function change(agentDir: string, verb: string, work: (folder: string) => void): void {
  const folder = companionDir(agentDir);
  try {
    if (existsSync(folder) && buildIn(folder) === undefined) throw new Error("something else is there");
    work(folder);
  } catch (error) {
    throw new Refusal(`Cannot ${verb} the companion at ${folder}: ${causeOf(error)}.`);
  }
}

export function installCompanion(agentDir: string): void {
  change(agentDir, "install", (folder) => {
    // Pi skips folders that start with a dot, so it never loads half a copy.
    const staged = join(dirname(folder), ".toolscope");
    try {
      cpSync(shipped("companion"), staged, { recursive: true });
      const toolscope = { build: buildIn(staged), rulesFormat: RULES_FORMAT, cli: shipped("cli.js") };
      writeFileSync(join(staged, "package.json"), JSON.stringify({ ...manifestIn(staged), toolscope }, null, 2));
      rmSync(folder, { recursive: true, force: true });
      renameSync(staged, folder);
    } finally {
      rmSync(staged, { recursive: true, force: true });
    }
  });
}

export function removeCompanion(agentDir: string): void {
  change(agentDir, "remove", (folder) => rmSync(folder, { recursive: true, force: true }));
}
