// pi-mcp-adapter takes the place of built-in MCP. These are its names, and what only a running Pi knows of it.

import type { JsonObject } from "./json.ts";
import type { ConfigFile, Scope } from "./setup.ts";

export const ADAPTER = "pi-mcp-adapter";

export const isAdapterSource = (source: string): boolean => /(^|[\\/:])pi-mcp-adapter([\\/@#.]|$)/.test(source);

/** Its tools that call any server's. Each `mcp__SERVER` calls one server's. */
export const ADAPTER_GATEWAYS = ["mcp", "mcpScript"];

/** The files that it always reads, each overriding those before it. Two are Pi's own, and other programs share the rest. */
export const ADAPTER_FILES = [
  { scope: "user", shared: ".config/mcp/mcp.json" },
  { scope: "user", shared: ".agents/mcp.json" },
  { scope: "user", shared: ".agents/mcp/mcp.json" },
  { scope: "user", shared: undefined },
  { scope: "project", shared: ".mcp.json" },
  { scope: "project", shared: undefined },
] as const;

export type SharedName = NonNullable<(typeof ADAPTER_FILES)[number]["shared"]>;

export interface SeenAdapterServer {
  name: string;
  state: "connected" | "connecting" | "failed" | "needs-sign-in" | "disabled" | "untrusted";
  /** Where no file defines it: another program's file or a plugin does, or an extension registers it. */
  origin?: "import" | "extension";
  /** The tool keys that it has from such a place. */
  imported: JsonObject;
  /** Such a place also overrides a key of the files, so their word does not hold. */
  overridden?: boolean;
  /** The adapter connects to it at start, whatever its cache holds. */
  connectsAtStart: boolean;
  /** The filters for which the adapter knew its tools by the first request, if it did. */
  cachedFor?: string;
}

export interface SeenAdapter {
  extension: string;
  /** What it read, in order: an index into `ADAPTER_FILES`, or a file that a flag or a setting adds. */
  files: (number | { scope: Scope; file: ConfigFile })[];
  /** The entries of `MCP_DIRECT_TOOLS`, which takes the place of every `directTools`. */
  directOverride?: string[];
  servers: SeenAdapterServer[];
}

const escapeOf = (letter: string): string => `_${letter.codePointAt(0)?.toString(16)}_`;

export const PREFIX_STYLES = ["server", "short", "mcp", "none"];

/** The name that the model calls a server's tool by, under a value of `toolPrefix`. */
export function adapterName(server: string, tool: string, style: unknown = "server"): string {
  const own = tool.replaceAll(".", "_");
  if (style === "none") return own;
  const stem = style === "short" ? server.replace(/-?mcp$/i, "") || "mcp" : server;
  const prefix = `${style === "mcp" ? "mcp__" : ""}${stem.replace(/[^\w-]/gu, escapeOf)}_`;
  return own.startsWith(prefix) && own !== prefix ? own : prefix + own;
}

/** The name of a server's own gateway. */
export function proxyName(server: string): string {
  const plain = server.replaceAll("-", "_");
  if (/^\w*$/.test(plain)) return `mcp__${plain}`;
  return `mcp___mcpns_${plain.replaceAll("_", "__").replace(/\W/gu, escapeOf)}`;
}

/** Each resource is offered as a tool that reads it. */
export function resourceToolName(resource: string): string {
  const words = resource.match(/[a-z\d]+/gi) ?? [];
  const lead = /^[a-z]/i.test(words[0] ?? "") ? [] : ["resource"];
  return ["read", ...lead, ...words].join("_").toLowerCase();
}

/** A change to either filter makes the adapter forget a server's tools until it next connects. */
export const filtersKey = ({ includeTools, excludeTools }: JsonObject): string =>
  JSON.stringify([includeTools, excludeTools]);
