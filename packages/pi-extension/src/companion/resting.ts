// A project's copy has no `/toolscope`. Where it is the newest, the user hears why theirs is gone.

import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import type { Election } from "./election.ts";
import { tell } from "./read-rules.ts";

export function explainResting(pi: ExtensionAPI, election: Election): void {
  pi.on("session_start", () => {
    const folder = election.menulessWinner();
    if (!folder) return;
    const message = `Toolscope: the companion in ${folder} is newer than yours, so it acts in its place. Your rules hold, but it has no menu and no link to the dashboard. Update Toolscope, run \`pi-toolscope companion install\`, and then /reload.`;
    pi.registerCommand("toolscope", {
      description: "Unavailable, since this project has a newer companion",
      handler: async (_words, context) => tell(context, message),
    });
  });
}
