import { BUILTIN_MCP, extensionLabel } from "../model/catalog.ts";
import { SCOPES } from "../model/setup.ts";
import type { Composition, Tool } from "./compose.ts";
import { sentTokens } from "./cost.ts";
import { replacementOf, whyBuiltinNotLoaded, whyNotLoaded } from "./loading.ts";
import type { Package } from "./packages.ts";
import { blocksAll, isUnloaded, lacksExtensions, packageOf, packagesOf } from "./packages.ts";
import { adapterDoubt } from "./pi-mcp-adapter.ts";
import type { PiStart } from "./pi-start.ts";
import type { Server } from "./server.ts";

export interface Group {
  /** The `source` of its tools. */
  source: string;
  label: string;
  kind: "builtin" | "extension" | "mcp";
  server?: Server;
  package?: Package;
  /** Its package's filters keep its extensions out. */
  isShut?: boolean;
  tools: Tool[];
  /** What its tools add to the request. */
  tokens: number;
  /** Why it may offer tools that are not listed. */
  unknown?: string;
  /** Why it offers none. */
  empty?: string;
}

function gapsOf(run: PiStart, server: Server, tools: Tool[]): Pick<Group, "unknown" | "empty"> {
  const empty = (why: string): Pick<Group, "empty"> => (tools.length === 0 ? { empty: why } : {});
  const { adapter } = server;
  const doubt = server.enabled && adapter && adapterDoubt(adapter);
  if (doubt) return { unknown: doubt };
  if (adapter?.isDefined === false) return empty("No file gives the server a command or an address.");
  const unloaded = adapter ? undefined : whyBuiltinNotLoaded(run, BUILTIN_MCP);
  if (unloaded)
    return replacementOf(run, BUILTIN_MCP)
      ? { unknown: `${unloaded.text} Pi does not list the server's tools then.` }
      : empty(unloaded.text);
  if (!server.enabled) return empty("The server is disabled.");
  switch (server.seen?.state) {
    case "failed":
      return { unknown: `The server failed: ${server.seen.reason}.` };
    case "needs-sign-in":
      return { unknown: "The server needs a sign-in." };
    case "connecting":
      return { unknown: "The server did not answer in time." };
    case "connected":
      return empty("The server offers no tools.");
    default:
      return { unknown: "Pi has not started the server yet." };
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
    group.tokens += sentTokens(tool);
  }
  for (const extension of run.catalog.extensions) {
    const label = extensionLabel(extension);
    if ((extension.disabled || extension.error) && !groups.has(label)) {
      groupFor(label).empty = whyNotLoaded(run, extension)
        ?.text.replace(/its extension/i, "this extension")
        .replace(/^t/, "T");
    }
  }
  for (const from of packagesOf(run)) {
    const group = groups.get(from.label) ?? (isUnloaded(from) ? groupFor(from.label) : undefined);
    if (!group) continue;
    group.package = from;
    group.isShut = lacksExtensions(run, from);
    if (group.tools.length > 0) continue;
    const isFiltered = SCOPES.some((scope) => from[scope]?.filters.extensions?.some((entry) => entry !== "**"));
    const isDisabled = run.catalog.extensions.some((one) => one.disabled && packageOf(run, one) === from);
    if (isUnloaded(from)) group.empty = "The package is not loaded.";
    else if (isDisabled && !isFiltered && !blocksAll(from, "extensions"))
      Object.assign(group, { empty: undefined, unknown: "Pi has not loaded the package yet." });
  }
  for (const group of groups.values()) {
    if (group.server) Object.assign(group, gapsOf(run, group.server, group.tools));
  }
  const order = ["builtin", "extension", "mcp"];
  return [...groups.values()].sort((a, b) => order.indexOf(a.kind) - order.indexOf(b.kind));
}
