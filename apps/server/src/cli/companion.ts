import { companionDir } from "@toolscope/config-files";
import { hasRules, SCOPES } from "@toolscope/resolver";
import { installCompanion, removeCompanion } from "../files/companion.ts";
import { readDisk } from "../files/disk.ts";
import type { Invocation } from "./options.ts";
import { oneLine, print, warn } from "./terminal.ts";

export async function companion({ context, project }: Invocation, action: "install" | "remove"): Promise<boolean> {
  const { setup } = readDisk(context, project);
  const folder = oneLine(companionDir(context.agentDir));
  if (action === "install") {
    installCompanion(context.agentDir);
    print(`Installed the companion in ${folder}. An open Pi loads it on /reload.`);
  } else if (setup.companion === "absent") print(`There is no companion in ${folder}.`);
  else {
    removeCompanion(context.agentDir);
    print(`Removed the companion from ${folder}.`);
    if (SCOPES.some((scope) => hasRules(setup.files[`${scope}-settings`].data.toolscope))) {
      warn("Your `toolscope` rules are still in the settings, and do nothing without it.");
    }
  }
  return true;
}
