import type { Path } from "../model/json.ts";
import { nearest } from "../model/nearest.ts";
import type { FileId } from "../model/setup.ts";

/**
 * Which keys of a file may be shown (`read`) and also changed (`edit`). Every other key is private.
 * `*` stands for any key.
 */
export type Shape = "read" | "edit" | { [key: string]: Shape };

const SETTINGS: Shape = {
  defaultTools: "edit",
  codemode: { mode: "edit" },
  toolscope: {
    off: "edit",
    onDemand: "edit",
    only: "edit",
    profiles: { "*": { tools: "edit", onDemand: "edit", format: "edit" } },
  },
  skills: "edit",
  packages: { "*": { extensions: "edit", skills: "edit", prompts: "edit", themes: "edit" } },
  extensions: "read",
  defaultProjectTrust: "read",
};

export const SERVER_KEYS: Record<string, Shape> = {
  enabled: "edit",
  exposure: "edit",
  toolExposure: "edit",
  // The rest are pi-mcp-adapter's.
  disabled: "edit",
  includeTools: "edit",
  excludeTools: "edit",
  directTools: "edit",
  toolPrefix: "read",
  exposeResources: "read",
};

const MCP: Shape = {
  autoEnableCodemode: "edit",
  mcpServers: { "*": SERVER_KEYS },
  // The rest are pi-mcp-adapter's.
  "mcp-servers": { "*": SERVER_KEYS },
  settings: { directTools: "read", toolPrefix: "read", namespaceProxyTools: "read" },
};

export const SHAPES: Record<FileId, Shape> = {
  "user-settings": SETTINGS,
  "project-settings": SETTINGS,
  "user-mcp": MCP,
  "project-mcp": MCP,
  "disable-tools": { disabled: "edit" },
  trust: { "*": "read" },
};

/** The key of `shape` that an unknown key looks like. */
export function meantKey(shape: Shape, key: string): string | undefined {
  if (typeof shape === "string" || Object.hasOwn(shape, key) || Object.hasOwn(shape, "*")) return undefined;
  if (key === "servers" && Object.hasOwn(shape, "mcpServers")) return "mcpServers";
  return nearest(key, Object.keys(shape), 0.2);
}

/** The shape of a key's value. A misspelt key is as public as the editable value that it was meant to be. */
export function childShape(shape: Shape, key: string): Shape | undefined {
  if (typeof shape === "string") return shape;
  if (Object.hasOwn(shape, key)) return shape[key];
  const meant = meantKey(shape, key);
  return meant !== undefined && shape[meant] === "edit" ? "edit" : shape["*"];
}

export function isEditable(file: FileId, path: Path): boolean {
  let shape: Shape | undefined = SHAPES[file];
  for (const key of path) shape = typeof shape === "object" ? childShape(shape, key) : undefined;
  return shape === "edit";
}
