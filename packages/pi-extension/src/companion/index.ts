// The companion: keeps tools off or on demand, and lets the dashboard see an open session.
// It uses Pi's documented extension API only.

import { type ExtensionAPI, getAgentDir } from "@earendil-works/pi-coding-agent";
import { PROBING } from "../describe/describe-tool.ts";
import { openChannel } from "./channel.ts";
import { standForElection } from "./election.ts";
import { explainResting } from "./resting.ts";
import { startEnforcing } from "./start.ts";
import { steer } from "./steer.ts";

export { inChild } from "./pi-subagents/child.ts";

export default function companion(api: ExtensionAPI): void {
  const election = standForElection(api, true);
  const { pi } = election;
  const agentDir = getAgentDir();
  const enforcer = startEnforcing(election);
  if (election.isBehindOldCopy) return;
  explainResting(api, election);
  if (!(PROBING in globalThis)) openChannel(pi, agentDir, steer(pi, enforcer));

  pi.on("session_start", () =>
    pi.registerCommand("toolscope", {
      description: "Turn tools off and on, or open the Toolscope dashboard",
      handler: async (words, context) => {
        const { showMenu } = await import("./menu.ts");
        await showMenu({ pi, context, enforcer, agentDir }, words.trim());
      },
    }),
  );
}
