import { BUILTIN_MCP, extensionLabel } from "../model/catalog.ts";
import type { Composition, Tool } from "./compose.ts";
import { whyBuiltinNotLoaded, whyNotLoaded } from "./loading.ts";
import type { Server } from "./mcp-servers.ts";
import type { PiStart } from "./pi-start.ts";

export interface Group {
  /** The `source` of its tools. */
  source: string;
  label: string;
  kind: "builtin" | "extension" | "mcp";
  server?: Server;
  tools: Tool[];
  /** The declared tools' tokens. */
  tokens: number;
  /** Why its tools are unknown, where it has none. */
  unknown?: string;
}

function whyServerUnknown(run: PiStart, server: Server): string {
  const unloaded = whyBuiltinNotLoaded(run, BUILTIN_MCP);
  if (unloaded) return unloaded.text;
  if (!server.enabled) return "The server is disabled.";
  switch (server.seen?.state) {
    case "failed":
      return `The server failed: ${server.seen.reason}.`;
    case "needs-sign-in":
      return "The server needs a sign-in.";
    case "connecting":
      return "The server did not answer in time.";
    case "connected":
      return "The server offers no tools.";
    default:
      return "Pi has not started the server yet.";
  }
}

function emptyGroup(source: string): Group {
  const group = { source, tools: [], tokens: 0 };
  if (source === "builtin") return { ...group, kind: "builtin", label: "Built in" };
  if (source === "mcp") return { ...group, kind: "mcp", label: "MCP · resources" };
  if (source.startsWith("mcp:")) return { ...group, kind: "mcp", label: `MCP · ${source.slice(4)}` };
  return { ...group, kind: "extension", label: source };
}

/** The tools by source: built in, then extensions, then MCP servers. */
export function groupsOf({ tools, mcp, run }: Composition): Group[] {
  const groups = new Map<string, Group>();
  const groupFor = (source: string): Group => {
    const group = groups.get(source) ?? emptyGroup(source);
    groups.set(source, group);
    return group;
  };
  for (const server of mcp.servers.values()) groupFor(`mcp:${server.name}`).server = server;
  for (const tool of tools.values()) {
    const group = groupFor(tool.source);
    group.tools.push(tool);
    if (tool.state === "declared") group.tokens += tool.tokens;
  }
  for (const extension of run.catalog.extensions) {
    const label = extensionLabel(extension);
    if ((extension.disabled || extension.error) && !groups.has(label)) {
      groupFor(label).unknown = whyNotLoaded(run, extension)
        ?.text.replace(/its extension/i, "this extension")
        .replace(/^t/, "T");
    }
  }
  for (const group of groups.values()) {
    if (group.server && group.tools.length === 0) group.unknown = whyServerUnknown(run, group.server);
  }
  const order = ["builtin", "extension", "mcp"];
  return [...groups.values()].sort((a, b) => order.indexOf(a.kind) - order.indexOf(b.kind));
}
