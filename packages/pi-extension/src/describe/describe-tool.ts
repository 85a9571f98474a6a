import type { SourceInfo, ToolDefinition, ToolInfo } from "@earendil-works/pi-coding-agent";
import {
  BUILTIN_MCP,
  type CatalogExtension,
  type CatalogTool,
  estimateTokens,
  extensionLabel,
  GATEWAYS,
  isUndeclarable,
  type Json,
  publicSource,
} from "@toolscope/resolver";
import { adapterServerOf } from "./pi-mcp-adapter.ts";

/** The part of a definition that both the probe and `pi.getAllTools()` give. */
export type Described = Pick<ToolDefinition, "name" | "description" | "parameters"> &
  Partial<Omit<ToolDefinition, "execute">>;

/** Set by the probe, so that the companion knows that this Pi is only being looked at. */
export const PROBING = Symbol.for("toolscope.probing");

export function declarationTokens({ name, description, parameters, constrainedSampling }: Described): number {
  return estimateTokens({ name, description, parameters, constrainedSampling });
}

export function describeTool(definition: Described, owner: string): CatalogTool {
  const { name, description, parameters, outputSchema, label = "", promptSnippet, promptGuidelines } = definition;
  // An MCP tool's label is `server/name`, and a server's name has no slash.
  const [, server, tool] = (owner === BUILTIN_MCP && /^([^/]+)\/(.*)$/s.exec(label)) || [];
  return {
    name: String(name),
    owner,
    description: String(description ?? ""),
    parameters: parameters as Json,
    outputSchema: outputSchema as Json | undefined,
    exposure: String(definition.exposure ?? "direct"),
    defaultActive: definition.defaultActive !== false,
    mcp: server && tool ? { server, tool } : undefined,
    undeclarable: isUndeclarable(parameters) || undefined,
    reaches: Boolean(definition.reachesTools) || Object.values<string>(GATEWAYS).includes(owner) || undefined,
    namespace: definition.namespace && String(definition.namespace.name),
    hints: definition.annotations,
    snippet: typeof promptSnippet === "string" ? promptSnippet.replace(/\s+/g, " ").trim() || undefined : undefined,
    guidelines: Array.isArray(promptGuidelines)
      ? promptGuidelines.map((line) => String(line).trim()).filter(Boolean)
      : undefined,
    tokens: declarationTokens(definition),
  };
}

export function describeExtension(
  path: string,
  { source, scope, origin, baseDir }: Omit<SourceInfo, "path">,
): CatalogExtension {
  return { path, source: publicSource(source), scope, origin, baseDir };
}

/** A tool's source, as the resolver names it. */
export function sourceOfTool(tool: ToolInfo): string {
  const { sourceInfo, namespace } = tool;
  const server = adapterServerOf(tool);
  if (server !== undefined) return `mcp:${server}`;
  if (sourceInfo.source !== "builtin") return extensionLabel(sourceInfo);
  if (sourceInfo.path !== BUILTIN_MCP) return "builtin";
  return namespace?.name.startsWith("mcp__") ? `mcp:${namespace.name.slice("mcp__".length)}` : "mcp";
}
