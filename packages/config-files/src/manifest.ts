import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type JsonObject, parseObject } from "@toolscope/resolver";

export function manifestIn(folder: string): JsonObject | undefined {
  const path = join(folder, "package.json");
  return existsSync(path) ? parseObject(readFileSync(path, "utf8")) : undefined;
}
