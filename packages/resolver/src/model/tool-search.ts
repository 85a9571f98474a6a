// Pi's `tool_search`, and when the companion's loader does its work.

import { GATEWAYS, isIndirect } from "./catalog.ts";
import type { Features } from "./versions.ts";

export const TOOL_SEARCH = "tool_search";

/** Whether `tool_search` can load a tool. */
export function isSearchable(exposure: string, undeclarable: boolean | undefined, features: Features): boolean {
  return isIndirect(exposure) && !(undeclarable && features.demotion);
}

/**
 * Whether the loader can take the place of an active `tool_search` with this owner. Another extension's may do
 * anything. And an older Pi waits for connecting servers only on a call to the tool of that name.
 */
export function isReplaceableSearch(owner: string | undefined, features: Features): boolean {
  return owner === GATEWAYS.tool_search && features.reachesTools;
}
