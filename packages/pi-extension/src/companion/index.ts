// The companion: keeps tools off or on demand, and lets the dashboard see an open session.
// It uses Pi's documented extension API only.
import { type ExtensionAPI, getAgentDir } from "@earendil-works/pi-coding-agent";
import { PROBING } from "../describe/describe-tool.ts";
import { openChannel } from "./channel.ts";
import { enforce } from "./enforce.ts";
import { ruleReader } from "./read-rules.ts";
import { steer } from "./steer.ts";

/** The installed copy and the Pi package can both be there. Only the first to load acts. */
function isFirst(pi: ExtensionAPI): boolean {
  const roll = { answered: false };
  pi.events.emit("toolscope:roll-call", roll);
  pi.events.on("toolscope:roll-call", (later) => Object.assign(later as object, { answered: true }));
  return !roll.answered;
}

export default function companion(pi: ExtensionAPI): void {
  if (!isFirst(pi)) return;
  const agentDir = getAgentDir();
  const probing = PROBING in globalThis;
  const enforcer = enforce(pi, ruleReader(agentDir, !probing));
  if (!probing) openChannel(pi, agentDir, steer(pi, enforcer));

  pi.registerCommand("toolscope", {
    description: "Turn tools off and on, or open the Toolscope dashboard",
    handler: async (words, context) => {
      const { showMenu } = await import("./menu.ts");
      await showMenu({ pi, context, enforcer, agentDir }, words.trim());
    },
  });
}
