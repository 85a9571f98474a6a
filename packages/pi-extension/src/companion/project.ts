// The copy that a project ships to its clones. It keeps to the rules, and has no menu and no channel.

import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { standForElection } from "./election.ts";
import { startEnforcing } from "./start.ts";

export { inChild } from "./pi-subagents/child.ts";

export default function projectCompanion(pi: ExtensionAPI): void {
  startEnforcing(standForElection(pi, false));
}
