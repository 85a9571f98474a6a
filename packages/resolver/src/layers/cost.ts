// What a tool costs: its declaration, and its lines in the system prompt.

import type { CatalogTool } from "../model/catalog.ts";
import { estimateTokens } from "../model/catalog.ts";
import type { PiStart } from "./pi-start.ts";

/** The lines of the system prompt that a declared tool brings. */
export function promptLines({ name, snippet, guidelines = [] }: CatalogTool): string[] {
  const rules = guidelines.flatMap((guideline) => (guideline.trim() ? [`- ${guideline.trim()}`] : []));
  return [...(snippet ? [`- ${name}: ${snippet}`] : []), ...rules];
}

export interface Cost {
  /** The size of its declaration, whether or not that is sent. */
  tokens: number;
  /** What it adds to the system prompt now. */
  promptTokens: number;
  /** What it adds to the request. Where that is nothing, what it would add if it were declared. */
  cost: number;
}

/** Prices the tools of one request, in turn, since Pi writes a guideline that several share only once. */
export function pricer(run: PiStart): (tool: CatalogTool, state: string, isInScripts: boolean) => Cost {
  const { listsTools = true, offsets = [] } = run.catalog.prompt ?? {};
  const seen = new Map(offsets.map((offset) => [offset.name, offset]));
  const lengthened = run.active.has("codemode");
  const written = new Set<string>();
  return (tool, state, isInScripts) => {
    const tokens = (lengthened ? tool.scriptTokens : undefined) ?? tool.tokens;
    const hasLines = listsTools && (tool.snippet || tool.guidelines);
    const lines = hasLines ? [...new Set(promptLines(tool))].filter((line) => !written.has(line)) : [];
    const inLines = lines.length > 0 ? estimateTokens(`${lines.join("\n")}\n`) : 0;
    const isDeclared = state === "declared";
    if (isDeclared) for (const line of lines) written.add(line);
    const offset = seen.get(tool.name);
    const expected = isInScripts ? tool.tokens : isDeclared ? inLines : 0;
    const promptTokens = Math.max(0, expected + (offset?.state === state ? offset.tokens : 0));
    return { tokens, promptTokens, cost: isDeclared ? tokens + promptTokens : promptTokens || tokens + inLines };
  };
}

/** What a tool adds to the request now. */
export const sentTokens = (tool: Cost & { state: string }): number =>
  tool.state === "declared" ? tool.cost : tool.promptTokens;
