// Shows Pi a draft, with no file written.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { SettingsManager } from "@earendil-works/pi-coding-agent";
import type { Overlay } from "@toolscope/protocol";
import { wrap } from "./wrap.ts";

const files = new Map<unknown, string>();

/** Comes before the draft is known, since an extension keeps the `fs` functions that it first used. */
export function prepareOverlay(): void {
  const read = (path: unknown, options: unknown): string | Buffer<ArrayBuffer> | undefined => {
    const text = files.get(path);
    const wantsText = typeof options === "string" || Boolean((options as { encoding?: string } | undefined)?.encoding);
    return text === undefined || wantsText ? text : Buffer.from(text);
  };
  wrap(fs, "existsSync", (_fs, original, path) => files.has(path) || original(path));
  wrap(fs, "readFileSync", (_fs, original, path, options) => read(path, options) ?? original(path, options));
  wrap(fs.promises, "readFile", async (_fs, original, path, options) => read(path, options) ?? original(path, options));
  // Code that reads a file and writes it back would save the draft.
  wrap(fs, "writeFileSync", (_fs, original, ...args) => (files.has(args[0]) ? undefined : original(...args)));
  wrap(fs.promises, "writeFile", async (_fs, original, ...args) =>
    files.has(args[0]) ? undefined : original(...args),
  );
  wrap(fs, "renameSync", (_fs, original, from, to) => (files.has(to) ? fs.rmSync(from) : original(from, to)));
  wrap(fs.promises, "rename", (_fs, original, from, to) => (files.has(to) ? fs.promises.rm(from) : original(from, to)));
  syncBuiltinESMExports();
}

/** Returns false where this Pi lacks the hooks that a settings draft needs. */
export function applyOverlay({ files: texts, settings }: Overlay): boolean {
  for (const [path, text] of Object.entries(texts)) files.set(path, text);
  if (!Object.values(settings).some((path) => files.has(path))) return true;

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
