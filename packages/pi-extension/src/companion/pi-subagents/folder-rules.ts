// A child in another folder follows that one's rules as well as its parent's.

import { existsSync, realpathSync } from "node:fs";
import { resolve } from "node:path";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { configPaths } from "@toolscope/config-files";
import { type Json, type RuleSources, ruleJudge, trustsFolder, turnsOff } from "@toolscope/resolver";
import { trustFacts } from "../../describe/trust-facts.ts";
import { ruleReader } from "../read-rules.ts";

type FolderRules = (context: ExtensionContext, folder: string, isTrusted?: boolean) => (Json | undefined)[];

/** Reads the rules of a folder and of those above it, as far as they are trusted. */
export function folderRuleReader(agentDir: string, approve: boolean | undefined): FolderRules {
  const read = ruleReader(agentDir, false, approve);
  return (context, cwd, isTrusted = false) => {
    const isProjectTrusted = (): boolean =>
      isTrusted || trustsFolder(cwd, trustFacts(configPaths(agentDir, cwd), approve));
    const { project, parents = [] } = read({ ...context, cwd, isProjectTrusted });
    return [project, ...parents];
  };
}

/** A `cwd` may stand at the top of a call, in its options, or in each of its tasks. */
function foldersIn(value: unknown): string[] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) =>
    key === "cwd" && typeof inner === "string" ? [inner] : foldersIn(inner),
  );
}

/** The rules of every folder that a call starts a child in. */
export function rulesOfCall(read: FolderRules, context: ExtensionContext, input: object): RuleSources {
  const folders = foldersIn(input).map((folder) => resolve(context.cwd, folder));
  return {
    parents: folders.filter((folder) => existsSync(folder)).flatMap((folder) => read(context, realpathSync(folder))),
  };
}

export const keepsBuiltinOff = (rules: RuleSources, name: string): boolean =>
  turnsOff(ruleJudge(rules)({ name, source: "builtin" }));
