// Which of the active tools a policy keeps out of the request.

import { type ExtensionAPI, type ToolInfo, VERSION } from "@earendil-works/pi-coding-agent";
import { featuresOf, isReplaceableSearch, TOOL_SEARCH } from "@toolscope/resolver";
import type { Policy } from "./policy.ts";

export interface Withheld {
  /** The tools that wait for the loader. */
  deferred: (active: string[]) => ToolInfo[];
  /** Whether the loader takes the place of `tool_search`, which stays active so that it can come back. */
  searches: (active: string[], waiting: unknown[]) => boolean;
  hidden: (active: string[]) => string[];
}

const features = featuresOf(VERSION);

export const isCodemodeOnly = (pi: ExtensionAPI): boolean => pi.getSettings?.().codemode?.mode === "only";

export function withheldBy(pi: ExtensionAPI, policy: Policy, onlyKeepsOff = false): Withheld {
  const deferred: Withheld["deferred"] = (active) => {
    let tools: Map<string, ToolInfo> | undefined;
    const toolNamed = (name: string): ToolInfo | undefined => {
      tools ??= new Map(pi.getAllTools().map((tool) => [tool.name, tool]));
      return tools.get(name);
    };
    return policy
      .deferred(
        active,
        (name) => toolNamed(name)?.exposure ?? "direct",
        () => isCodemodeOnly(pi),
      )
      .flatMap((name) => toolNamed(name) ?? []);
  };
  const searches: Withheld["searches"] = (active, waiting) =>
    !onlyKeepsOff &&
    waiting.length > 0 &&
    active.includes(TOOL_SEARCH) &&
    !policy.isOff(TOOL_SEARCH) &&
    isReplaceableSearch(pi.getAllTools().find(({ name }) => name === TOOL_SEARCH)?.sourceInfo.path, features);
  const hidden: Withheld["hidden"] = (active) => {
    if (onlyKeepsOff) return active.filter((name) => policy.isOff(name));
    const waiting = deferred(active).map(({ name }) => name);
    return policy.hidden(active, waiting, searches(active, waiting));
  };
  return { deferred, searches, hidden };
}
