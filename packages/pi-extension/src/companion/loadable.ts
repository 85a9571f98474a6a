import { type ExtensionAPI, type ToolInfo, VERSION } from "@earendil-works/pi-coding-agent";
import { featuresOf, isIndirect, isSearchable, isUndeclarable, LOADER, TOOL_SEARCH } from "@toolscope/resolver";
import { isAdapterTool } from "../describe/pi-mcp-adapter.ts";
import type { Policy } from "./policy.ts";
import type { withheldBy } from "./withheld.ts";

/** What the loader may load at this moment, and what the model can reach without it. */
export interface Loadable {
  /** Active, and left out of the request by a rule. */
  deferred: ToolInfo[];
  /** What `tool_search` could load, while the loader takes its place. */
  searchable?: ToolInfo[];
  declared: ToolInfo[];
  /** Those that only `codemode` scripts can call. */
  scripted: ToolInfo[];
  /** pi-mcp-adapter's gateway, behind which are tools that Pi does not list. */
  gateway?: ToolInfo;
}

export function loadableIn(pi: ExtensionAPI, policy: Policy, withheld: ReturnType<typeof withheldBy>): Loadable {
  const active = pi.getActiveTools();
  const waiting = withheld.deferred(active);
  const searches = withheld.searches(active, waiting);
  const hidden = new Set([...withheld.hidden(active), LOADER]);
  const allowed = pi.getAllTools().filter(({ name }) => !policy.isOff(name));
  const [on, off] = [true, false].map((isActive) =>
    allowed.filter(({ name }) => active.includes(name) === isActive),
  ) as [ToolInfo[], ToolInfo[]];
  const isFound = ({ exposure, parameters }: ToolInfo): boolean =>
    searches && isSearchable(exposure, isUndeclarable(parameters), featuresOf(VERSION));
  return {
    deferred: waiting.filter(({ name }) => !searches || name !== TOOL_SEARCH),
    searchable: searches ? off.filter(isFound) : undefined,
    declared: on.filter(({ name }) => !hidden.has(name)),
    scripted: on.some(({ name }) => name === "codemode")
      ? off.filter((tool) => isIndirect(tool.exposure) && !isFound(tool))
      : [],
    gateway: on.find((tool) => tool.name === "mcp" && isAdapterTool(tool)),
  };
}
