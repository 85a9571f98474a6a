import type { Json, JsonObject } from "./json.ts";
import type { SeenAdapter } from "./pi-mcp-adapter.ts";
import type { CatalogChildren } from "./pi-subagents.ts";
import type { CatalogResource, CatalogSkill, SeenPrompt } from "./prompt.ts";
import type { Place } from "./setup.ts";

/** The owner of Pi's own file and shell tools. Every other owner is an extension's path. */
export const BUILTIN = "builtin";
export const BUILTIN_MCP = "builtin:mcp";
export const DEFAULT_TOOLS = ["read", "bash", "edit", "write"];
export const BUILTIN_TOOLS = ["read", "bash", "powershell", "edit", "write", "grep", "find", "ls"];
export const RESOURCE_TOOLS = ["list_mcp_resources", "list_mcp_resource_templates", "read_mcp_resource"];
/** The tools through which a model reaches undeclared ones, with the built-in extension that registers each. */
export const GATEWAYS = { codemode: "builtin:codemode", tool_search: "builtin:tool-search" } as const;
export const EXPOSURES = ["direct", "model-only", "codemode", "deferred", "hidden"];
export const HINTS = ["readOnlyHint", "destructiveHint", "idempotentHint", "openWorldHint"] as const;

/** One registration of a tool. Several may share a name. */
export interface CatalogTool {
  name: string;
  owner: string;
  description: string;
  parameters?: Json;
  outputSchema?: Json;
  exposure: string;
  defaultActive: boolean;
  /** The event during which it was registered, if that was after loading. */
  late?: string;
  /** The name that it has in the request, where an extension changes that. */
  sentAs?: string;
  /** Nothing registers it: its owner writes it into the request. */
  injected?: boolean;
  /** It was registered only after the first request. */
  tooLate?: boolean;
  /** Its server, and the server's own name for it. */
  mcp?: { server: string; tool: string };
  /** It is pi-mcp-adapter's gateway to this one server. */
  proxyFor?: string;
  /** It has a parameter name that providers refuse. */
  undeclarable?: boolean;
  /** It can reach other tools, as `codemode` does. */
  reaches?: boolean;
  namespace?: string;
  hints?: Partial<Record<(typeof HINTS)[number], boolean>>;
  snippet?: string;
  guidelines?: string[];
  tokens: number;
  /** Its size while `codemode` is active, which lengthens some descriptions. */
  scriptTokens?: number;
}

/** A flag that an extension adds to Pi's command line. */
export interface ExtensionFlag {
  /** With its dashes. */
  name: string;
  type: "boolean" | "string";
}

export interface CatalogExtension {
  path: string;
  /** Pi's source information: a package source, `auto`, `local` or `cli`. */
  source: string;
  scope: string;
  origin: string;
  baseDir?: string;
  /** Settings leave it out, so its tools are unknown. */
  disabled?: boolean;
  error?: string;
  /** It registers `/mcp`, so Pi does not load built-in MCP. */
  replacesMcp?: boolean;
  commands?: string[];
  /** Missing where it has not been seen to load. */
  flags?: ExtensionFlag[];
  providers?: string[];
  role?: "companion" | "disable-tools";
  /** For a companion, the format of rules that it can read. */
  rulesFormat?: number;
  /** Events in which a handler ran past the probe's deadline. */
  stalled?: string[];
  /** Its `input` handler would have kept the probe's prompt from the model, and was overruled. */
  swallowsInput?: boolean;
}

export interface CatalogServer {
  name: string;
  state: "connected" | "connecting" | "failed" | "needs-sign-in";
  /** Why it failed, in Toolscope's own words: a server's output can hold its secrets. */
  reason?: string;
  /** Set where an unset variable stopped it: those of its unset variables that are safe to name. */
  unset?: string[];
  resources?: boolean;
  /** Set where an extension registered the server, with its `enabled`, `exposure` and `toolExposure`. */
  registered?: { extension: string; config: JsonObject };
}

/** A change that extension code made to the tools during a run. */
export interface SeenChange {
  /** Missing where the change could not be attributed. */
  extension?: string;
  event: string;
  place?: Place;
  /** Through the active set, through `selectedTools`, or in the request alone. */
  via: "active" | "selection" | "request";
  added: string[];
  removed: string[];
}

/** A package that Pi would install at a start online, and that it skips when it is only looked at. */
export interface MissingPackage {
  source: string;
  /** It is not installed, or not at the version that the settings pin, or `-e` names it. */
  why: "absent" | "version" | "flag";
}

/** What only a running Pi knows. */
export interface Catalog {
  /** False until Pi has loaded its extensions. */
  known: boolean;
  tools: CatalogTool[];
  extensions: CatalogExtension[];
  servers: CatalogServer[];
  changes: SeenChange[];
  missingPackages: MissingPackage[];
  /** Set where pi-mcp-adapter runs the servers, and could be asked about them. */
  adapter?: SeenAdapter;
  /** Set where an extension decided whether Pi trusts the project. */
  trust?: { trusted: boolean; extension: string };
  /** Set where pi-subagents is loaded. */
  children?: CatalogChildren;
  /** The API through which Pi calls the model. */
  api?: string;
  /** In Pi's order of precedence, with those that settings disable. */
  skills?: CatalogSkill[];
  /** The packages' prompt templates, each of which is a command. */
  templates?: CatalogResource[];
  /** Folders that a package's manifest leaves out, by the package's source. Pi loads them once its entry has any filter. */
  undeclared?: { source: string; scope: string; kinds: string[] }[];
  /** Set once Pi has been seen to send a prompt. */
  prompt?: SeenPrompt;
  /** Pi chose its packages and skills before it could be shown the draft. */
  missedDraft?: boolean;
}

export const NO_CATALOG: Catalog = {
  known: false,
  tools: [],
  extensions: [],
  servers: [],
  changes: [],
  missingPackages: [],
};

/** A tool that Pi is known to have, before Pi has described it. */
export function placeholderTool(name: string, owner: string, exposure = "direct"): CatalogTool {
  return { name, owner, description: "", exposure, defaultActive: owner === BUILTIN_MCP, tokens: 0 };
}

export const isGateway = (name: string): boolean => Object.hasOwn(GATEWAYS, name);

/** Whether a tool with this exposure is reached through a gateway, and not declared by itself. */
export const isIndirect = (exposure: string): boolean => exposure === "codemode" || exposure === "deferred";

export function isMcpName(name: string): boolean {
  return name.startsWith("mcp__") || RESOURCE_TOOLS.includes(name);
}

/** Pi's own estimate: a quarter of the length. */
export const tokensOfLength = (length: number): number => Math.ceil(length / 4);

export function estimateTokens(value: unknown): number {
  return tokensOfLength((typeof value === "string" ? value : JSON.stringify(value)).length);
}

/** Whether any property of the schema has a name that providers refuse. */
export function isUndeclarable(schema: unknown): boolean {
  if (typeof schema !== "object" || schema === null) return false;
  return Object.entries(schema).some(([key, value]) => {
    if (["const", "enum", "default", "examples"].includes(key)) return false;
    if (key !== "properties" || typeof value !== "object" || value === null) return isUndeclarable(value);
    return Object.entries(value).some(([name, inner]) => !/^[\w.-]{1,64}$/.test(name) || isUndeclarable(inner));
  });
}

type Labelled = Pick<CatalogExtension, "path" | "source" | "origin">;
const labels = new WeakMap<Labelled, string>();

/** A short name for an extension: its package, its folder or its file. Every tool asks, so it is remembered. */
export function extensionLabel(extension: Labelled): string {
  if (!labels.has(extension)) labels.set(extension, labelOf(extension));
  return labels.get(extension) ?? "";
}

function labelOf({ path, source, origin }: Labelled): string {
  if (source.startsWith("npm:")) return source.slice(4).replace(/(?<=.)@.*/, "");
  const parts = (origin === "package" ? source.replace(/(\.git)?([@#][^/]*)?$/, "") : path).split(/[\\/]/);
  return parts.findLast((part) => !/^(index\.\w+|src|dist|\.*)$/.test(part)) ?? path;
}

export const MISSING_BECAUSE: Record<MissingPackage["why"], string> = {
  absent: "is not installed",
  version: "is not installed at the version that the settings pin",
  flag: "is named by `-e`, and has not been downloaded",
};

/** A package source without the credentials that a git address may carry. */
export function publicSource(source: string): string {
  return source.replace(/(\/\/|^git:)[^/]*:[^/]*@|(\/\/)[^/]*@/, "$1$2").replace(/\?.*/, "");
}
