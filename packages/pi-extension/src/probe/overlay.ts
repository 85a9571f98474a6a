// Shows Pi a draft, with no file written.

import fs from "node:fs";
import { SettingsManager } from "@earendil-works/pi-coding-agent";
import type { Overlay } from "@toolscope/protocol";
import { overlaid } from "./overlay-files.ts";
import { wrap } from "./wrap.ts";

/** Returns false where this Pi lacks the hooks that a settings draft needs. */
export function applyOverlay({ files: texts, settings }: Overlay): boolean {
  for (const [path, text] of Object.entries(texts)) overlaid.set(path, text);
  if (!Object.values(settings).some((path) => overlaid.has(path))) return true;

  const drafts = new WeakSet<SettingsManager>();
  const draftOf = (manager: SettingsManager): SettingsManager => {
    const withLock = (scope: string, use: (text: string | undefined) => unknown): void => {
      const path = scope === "global" ? settings.user : settings.project;
      use(fs.existsSync(path) ? fs.readFileSync(path, "utf8") : undefined);
    };
    const draft = SettingsManager.fromStorage({ withLock }, { projectTrusted: manager.isProjectTrusted() });
    drafts.add(draft);
    return draft;
  };
  const { prototype } = SettingsManager;
  wrap(prototype, "getSettings", (manager, original) =>
    drafts.has(manager) ? original() : draftOf(manager).getSettings(),
  );
  return wrap(prototype, "getDefaultTools", (manager, original) =>
    drafts.has(manager) ? original() : draftOf(manager).getDefaultTools(),
  );
}
