import { existsSync, readFileSync } from "node:fs";
import type { ConfigPaths } from "@toolscope/config-files";
import { type JsonObject, parseObject, type TrustFacts } from "@toolscope/resolver";

/** `null` where the file is there but cannot be read. */
export function textOf(path: string): string | null | undefined {
  try {
    return existsSync(path) ? readFileSync(path, "utf8") : undefined;
  } catch {
    return null;
  }
}

export const objectAt = (path: string): JsonObject => parseObject(textOf(path) ?? "") ?? {};

/** What Pi's command line says about trust, if anything. */
export function approvalFlag(): boolean | undefined {
  const flag = process.argv.findLast((word) => /^(--approve|-a|--no-approve|-na)$/.test(word));
  return flag === undefined ? undefined : flag === "--approve" || flag === "-a";
}

/** What the user has said about trust, for a folder that this Pi does not ask about. */
export function trustFacts(paths: ConfigPaths, approve: boolean | undefined): TrustFacts {
  return {
    decisions: objectAt(paths.trust),
    fallback: objectAt(paths["user-settings"]).defaultProjectTrust,
    approve,
    platform: process.platform,
  };
}
