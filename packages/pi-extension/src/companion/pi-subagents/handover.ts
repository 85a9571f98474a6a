// What a session tells its children. It is in files, since a background child is another process and may outlive it.

import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export interface Handover {
  /** The parent's folder and trust, which say whose rules hold. */
  cwd: string;
  trusted: boolean;
  approve?: boolean;
  /** Switched off for the parent's session. */
  off: string[];
  /** The `tools` of the parent's profile. */
  profile?: string[];
  /** Each tool's source in the parent. A child may load the same tool by another path. */
  sources: Record<string, string>;
}

/** A stopped child can be resumed, and then needs its files again. */
const KEPT_MS = 30 * 24 * 60 * 60 * 1000;

function replace(path: string, text: string): void {
  const staged = `${path}.${process.pid}.tmp`;
  writeFileSync(staged, text, { mode: 0o600 });
  renameSync(staged, path);
}

function removeOld(folder: string): void {
  for (const path of readdirSync(folder).map((name) => join(folder, name))) {
    const changed = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
    if (Date.now() - changed > KEPT_MS) rmSync(path, { force: true });
  }
}

/** Returns the extension for children to load: a line that starts the companion at `entry` with this handover. */
export function writeHandover(agentDir: string, sessionId: string, entry: string, handover: Handover): string {
  const folder = join(agentDir, "toolscope", "children");
  const base = join(folder, encodeURIComponent(sessionId));
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  removeOld(folder);
  replace(`${base}.json`, JSON.stringify(handover));
  const code = [
    `import { inChild } from ${JSON.stringify(entry)};`,
    `export default (pi) => inChild(pi, ${JSON.stringify(`${base}.json`)});`,
  ];
  replace(`${base}.ts`, `${code.join("\n")}\n`);
  return `${base}.ts`;
}

export const readHandover = (path: string): Handover => JSON.parse(readFileSync(path, "utf8"));
