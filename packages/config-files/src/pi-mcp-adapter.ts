// The files that pi-mcp-adapter shares with other programs. Toolscope reads them, and never edits them.

import { join } from "node:path";
import { ADAPTER_FILES, type Setup, type SharedName } from "@toolscope/resolver";
import { readConfig } from "./read.ts";

export function sharedMcpPaths(home: string, project: string): [SharedName, string][] {
  return ADAPTER_FILES.flatMap(({ scope, shared }): [SharedName, string][] =>
    shared ? [[shared, join(scope === "user" ? home : project, shared)]] : [],
  );
}

/** The tool keys of those that are there. */
export function readSharedMcp(home: string, project: string): Setup["sharedMcp"] {
  const files = sharedMcpPaths(home, project).map(([name, path]) => [name, readConfig("user-mcp", path).file] as const);
  return Object.fromEntries(files.filter(([, file]) => file.exists));
}
