// The companion: keeps tools off or on demand, and lets the dashboard see an open session.
// It uses Pi's documented extension API only.

import { type ExtensionAPI, getAgentDir } from "@earendil-works/pi-coding-agent";
import { PROBING } from "../describe/describe-tool.ts";
import { openChannel } from "./channel.ts";
import { standForElection } from "./election.ts";
import { explainResting } from "./resting.ts";
import { startEnforcing } from "./start.ts";
import { steer } from "./steer.ts";
import { completions, profileCommand } from "./use-command.ts";

export { inChild } from "./pi-subagents/child.ts";

export default function companion(api: ExtensionAPI): void {
  const election = standForElection(api, true);
  const { pi } = election;
  const agentDir = getAgentDir();
  const enforcer = startEnforcing(election);
  if (election.isBehindOldCopy) return;
  explainResting(api, election);
  if (!(PROBING in globalThis)) openChannel(pi, agentDir, steer(pi, enforcer));

  const use = profileCommand(enforcer);
  pi.on("session_start", () =>
    pi.registerCommand("toolscope", {
      description: "Turn tools off and on, use a profile, or open the Toolscope dashboard",
      getArgumentCompletions: (typed) => completions(enforcer, typed),
      handler: async (words, context) => {
        const [verb, ...rest] = words.trim().split(/\s+/);
        if (verb === "use") return use(rest.join(" "), context);
        const { showMenu } = await import("./menu.ts");
        await showMenu({ pi, context, enforcer, agentDir }, words.trim());
      },
    }),
  );
}
