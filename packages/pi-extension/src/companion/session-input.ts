// The planner's input, from inside an open Pi.

import { homedir } from "node:os";
import { type ExtensionContext, type ToolInfo, VERSION } from "@earendil-works/pi-coding-agent";
import { configPaths, readConfig } from "@toolscope/config-files";
import {
  BUILTIN,
  BUILTIN_TOOLS,
  type Catalog,
  FILE_IDS,
  type Files,
  type Input,
  isGateway,
  NO_CATALOG,
} from "@toolscope/resolver";
import { describeTool, sourceOfTool } from "../describe/describe-tool.ts";

/**
 * Pi's API does not give a server's own name for a tool, which an edit to `mcp.json` needs. So every source but
 * the built-in one stands here as an extension, whose tools only rules can switch.
 */
function catalogOf(tools: ToolInfo[]): Catalog {
  const sources = [...new Set(tools.map(sourceOfTool))].filter((source) => source !== "builtin");
  const ownerOf = (tool: ToolInfo): string => {
    const source = sourceOfTool(tool);
    return source !== "builtin" ? source : BUILTIN_TOOLS.includes(tool.name) ? BUILTIN : tool.sourceInfo.path;
  };
  return {
    ...NO_CATALOG,
    known: true,
    tools: tools.map((tool) => ({ ...describeTool(tool, ownerOf(tool)), defaultActive: !isGateway(tool.name) })),
    extensions: sources.map((path) => ({ path, source: `npm:${path}`, scope: "temporary", origin: "package" })),
  };
}

export function sessionInput(context: ExtensionContext, agentDir: string, tools: ToolInfo[]): Input {
  const paths = configPaths(agentDir, context.cwd);
  const files = Object.fromEntries(FILE_IDS.map((id) => [id, readConfig(id, paths[id]).file])) as Files;
  return {
    setup: {
      project: context.cwd,
      agentDir,
      home: homedir(),
      platform: process.platform,
      files,
      hasProjectResources: false,
      companion: "installed",
      lastRules: {},
    },
    version: VERSION,
    args: [],
    trust: context.isProjectTrusted() ? "trusted" : "untrusted",
    catalog: catalogOf(tools),
  };
}
