// Why a name that the user asks about is not among the tools.

import { BUILTIN_MCP, extensionLabel } from "../model/catalog.ts";
import { type Place, placeOf } from "../model/setup.ts";
import type { Composition } from "./compose.ts";
import type { Group } from "./groups.ts";
import { whyBuiltinNotLoaded, whyNotLoaded } from "./loading.ts";
import { namePrefixOf, serverEntries, toolPrefixOf } from "./mcp-servers.ts";
import { adapterInCharge } from "./pi-mcp-adapter-servers.ts";
import type { PiStart } from "./pi-start.ts";

/** A source whose tools Pi does not list, and why. */
export interface UnlistedSource extends Partial<Place> {
  source: string;
  text: string;
}

/** The servers that would give a tool this name, if Pi listed their tools. */
export function unlistedServers(
  { run, mcp, groups }: Composition & { groups: Group[] },
  tool: string,
): UnlistedSource[] {
  const owns = (server: string): boolean => tool.startsWith(toolPrefixOf(server));
  const configured = groups.flatMap(({ source, server, empty, unknown }) => {
    const text = empty ?? unknown;
    if (!server || !text || !tool.startsWith(namePrefixOf(server))) return [];
    const { file, line } = server.adapter
      ? server.placeOf("disabled")
      : (whyBuiltinNotLoaded(run, BUILTIN_MCP) ?? server.placeOf("enabled"));
    return [{ source, text, file, line }];
  });
  const project = run.setup.files["project-mcp"];
  const untrusted = (run.trust.trusted || adapterInCharge(run) ? [] : serverEntries(project)).map(([name]) => ({
    name,
    scope: "project" as const,
    reason: run.trust.reason,
  }));
  const skipped = [...mcp.skipped, ...untrusted].filter(({ name }) => owns(name));
  return [
    ...configured,
    ...skipped.map(({ scope, name, reason }) => ({
      source: `mcp:${name}`,
      text: `Pi skips the server's entry: ${reason}.`,
      ...placeOf(run.setup.files[`${scope}-mcp`], ["mcpServers", name]),
    })),
  ];
}

/** The extensions that Pi does not load. Any of them may register any name. */
export function unlistedExtensions(run: PiStart): UnlistedSource[] {
  if (run.flags.noExtensions) return [{ source: "extensions", text: "`--no-extensions` keeps them from loading." }];
  const sources = run.catalog.extensions.flatMap((extension): UnlistedSource[] => {
    const step = whyNotLoaded(run, extension);
    return step ? [{ source: extensionLabel(extension), text: step.text, file: step.file, line: step.line }] : [];
  });
  const { trusted, reason, place } = run.trust;
  if (trusted) return sources;
  return [...sources, { source: "the project's extensions", text: `Pi does not load them: ${reason}.`, ...place }];
}
