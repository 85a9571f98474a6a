import { existsSync } from "node:fs";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { configPaths, foldersAbove, keepLastRules, readLastRules } from "@toolscope/config-files";
import {
  hasRules,
  type Json,
  parseObject,
  type RuleSources,
  repairText,
  trustsFolder,
  withoutBom,
} from "@toolscope/resolver";
import { approvalFlag, objectAt, textOf, trustFacts } from "../describe/trust-facts.ts";

export type RuleReader = (context: ExtensionContext) => RuleSources;

export function tell(context: ExtensionContext, message: string, level: "warning" | "error" = "warning"): void {
  if (context.hasUI) context.ui.notify(message, level);
  else console.error(message);
}

/** Reads each settings file, since in Pi's merged settings the project's lists would erase the user's. */
export function ruleReader(agentDir: string, remember: boolean, approve = approvalFlag()): RuleReader {
  const seen = new Map<string, { text: string | null | undefined; rules: Json | undefined }>();

  const read = (path: string, context: ExtensionContext): Json | undefined => {
    const text = textOf(path);
    const last = seen.get(path);
    // Pi empties the file for a moment when it saves.
    if (last && (last.text === text || text === "")) return last.rules;
    const settings = text === null ? undefined : parseObject(text || "{}");
    const repaired = settings ?? (text ? parseObject(repairText(withoutBom(text))) : undefined);
    const rules = repaired ? repaired.toolscope : last ? last.rules : readLastRules(agentDir, path);
    seen.set(path, { text, rules });
    if (!settings && hasRules(rules))
      tell(context, `Toolscope: ${path} is not valid JSON. Its last good tool rules still hold.`);
    try {
      if (remember && text !== "") keepLastRules(agentDir, path, rules);
    } catch {
      // In a read-only agent directory the rules are remembered for this session only.
    }
    return rules;
  };

  const told = new Set<string>();
  /** The rules of a folder's `.pi`. Where it is not trusted, the user hears once that they are ignored. */
  const inFolder = (folder: string, isTrusted: () => boolean, context: ExtensionContext): Json | undefined => {
    const path = configPaths(agentDir, folder)["project-settings"];
    if (!seen.has(path) && !existsSync(path)) return undefined;
    if (isTrusted()) return read(path, context);
    if (!told.has(path) && hasRules(objectAt(path).toolscope)) {
      tell(
        context,
        `Toolscope: the tool rules in ${path} are ignored, because Pi does not trust that folder. Run /trust there.`,
      );
    }
    told.add(path);
    return undefined;
  };

  let above: { cwd: string; folders: string[] } | undefined;
  return (context) => {
    const { cwd } = context;
    const paths = configPaths(agentDir, cwd);
    if (above?.cwd !== cwd) above = { cwd, folders: foldersAbove(cwd) };
    return {
      user: read(paths["user-settings"], context),
      project: inFolder(cwd, () => context.isProjectTrusted(), context),
      parents: above.folders.map((folder) =>
        inFolder(folder, () => trustsFolder(folder, trustFacts(paths, approve)), context),
      ),
    };
  };
}
