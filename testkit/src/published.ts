// A set-up of published extensions and MCP servers. The long tests and the benchmarks install them.
import { join } from "node:path";
import { REPO } from "./cases.ts";
import { TRUSTED } from "./fixtures.ts";

export const published = (name: string): string => join(REPO, ".tools/published/node_modules", name);

export function publishedServer(name: string, args: string[] = [], more: object = {}): object {
  return {
    command: process.execPath,
    args: [published(`@modelcontextprotocol/server-${name}/dist/index.js`), ...args],
    ...more,
  };
}

export const PUBLISHED = {
  ...TRUSTED,
  "agent/settings.json": { packages: ["pi-subagents", "pi-web-access", "@aliou/pi-processes"].map(published) },
  "agent/mcp.json": {
    mcpServers: {
      filesystem: publishedServer("filesystem", ["$ROOT/project"], { exposure: "direct" }),
      memory: publishedServer("memory", [], {
        exposure: "direct",
        env: { MEMORY_FILE_PATH: "$ROOT/project/memory.jsonl" },
      }),
      everything: publishedServer("everything"),
    },
  },
};
