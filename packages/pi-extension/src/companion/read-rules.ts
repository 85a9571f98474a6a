import { existsSync, readFileSync } from "node:fs";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { configPaths, keepLastRules, readLastRules } from "@toolscope/config-files";
import { hasRules, type Json, parseObject, type RuleSources, repairText, withoutBom } from "@toolscope/resolver";

export type RuleReader = (context: ExtensionContext) => RuleSources;

export function tell(context: ExtensionContext, message: string): void {
  if (context.hasUI) context.ui.notify(message, "warning");
  else console.error(message);
}

/** `null` where the file is there but cannot be read. */
function textOf(path: string): string | null | undefined {
  try {
    return existsSync(path) ? readFileSync(path, "utf8") : undefined;
  } catch {
    return null;
  }
}

/** Reads both settings files, since in Pi's merged settings the project's lists would erase the user's. */
export function ruleReader(agentDir: string, remember: boolean): RuleReader {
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

  return (context) => {
    const paths = configPaths(agentDir, context.cwd);
    const project = context.isProjectTrusted() ? read(paths["project-settings"], context) : undefined;
    return { user: read(paths["user-settings"], context), project };
  };
}
