import { hasRules, SCOPES, type Scope } from "@toolscope/resolver";
import { companionFolder, companionState, installCompanion, removeCompanion } from "../files/companion.ts";
import { readDisk } from "../files/disk.ts";
import type { Invocation } from "./options.ts";
import { oneLine, print, warn } from "./terminal.ts";

const INSTALLED: Record<Scope, string> = {
  user: "An open Pi loads it on /reload.",
  project: "Commit it, and a trusted clone keeps to the project's rules with nothing installed.",
};

export async function companion(
  { context, project }: Invocation,
  action: "install" | "remove",
  scope: Scope,
): Promise<boolean> {
  const { setup } = readDisk(context, project);
  const folder = oneLine(companionFolder(setup, scope));
  if (action === "install") {
    installCompanion(setup, scope);
    print(`Installed the companion in ${folder}. ${INSTALLED[scope]}`);
  } else if (companionState(setup, scope) === "absent") print(`There is no companion in ${folder}.`);
  else {
    removeCompanion(setup, scope);
    print(`Removed the companion from ${folder}.`);
    const scopes = scope === "user" ? SCOPES : [scope];
    if (scopes.some((one) => hasRules(setup.files[`${one}-settings`].data.toolscope))) {
      warn("The `toolscope` rules are still in the settings, and do nothing where no companion is loaded.");
    }
  }
  return true;
}
