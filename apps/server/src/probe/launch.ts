// How Pi is started for a scenario.

import type { Overlay } from "@toolscope/protocol";
import {
  AS_SAVED,
  argsOf,
  beginPiStart,
  FILE_IDS,
  type FileId,
  inputOf,
  MODE_FLAGS,
  type Mode,
  pendingPart,
  type Scenario,
  type Snapshot,
  type Trust,
  trustIn,
} from "@toolscope/resolver";
import type { Disk } from "../files/disk.ts";
import type { Context } from "../host/context.ts";
import { shipped } from "../host/shipped.ts";
export interface Launch {
  /** Missing for an empty folder. */
  cwd?: string;
  args: string[];
  env: Record<string, string>;
  mode: Mode;
  /** The command line that the launch stands for. */
  argv: string[];
  /** Pi is told not to trust this project, unless an extension does. */
  asksTrustFor?: string;
}

/** With `isTrusted`, an extension has just said that it trusts the project, and Pi is left to hear that itself. */
export function launchFor(context: Context, given: Snapshot, scenario: Scenario, isTrusted = false): Launch {
  const snapshot = { ...given, extensionTrust: undefined };
  const { setup } = snapshot;
  const isIgnored = ({ needed, trusted }: Trust): boolean => needed && !trusted && !isTrusted;
  const { flags } = beginPiStart(inputOf(snapshot, scenario));
  const trust = trustIn(snapshot, scenario);
  const { installCompanion, installProjectCompanion } = pendingPart(setup, scenario.draft);
  const borrowsCompanion = (installCompanion || (installProjectCompanion && trust.trusted)) && !flags.noExtensions;
  const mode = scenario.mode ?? snapshot.mode;
  return {
    // Some extensions start a project's servers whether or not it is trusted.
    cwd: isIgnored(trustIn(snapshot, AS_SAVED)) && !context.inFolder ? undefined : setup.project,
    args: [
      ...(borrowsCompanion ? ["-e", shipped("companion", "index.js")] : []),
      ...context.args,
      ...(scenario.trust === "untrusted" || isIgnored(trust) ? ["--no-approve"] : []),
      ...argsOf(scenario),
    ],
    env: scenario.env,
    mode,
    argv: [
      ...(context.pi.args ?? []),
      ...context.args,
      ...argsOf(scenario),
      ...(mode === "tui" ? [] : MODE_FLAGS[mode]),
    ],
    asksTrustFor: isIgnored(trust) && !trust.chosen ? setup.project : undefined,
  };
}

/** The texts that Pi is to read in place of the saved ones. */
export function overlayFor(saved: Disk, drafted: Disk, isEarly: boolean): Overlay | undefined {
  const changed = FILE_IDS.flatMap((id) => {
    const { text } = drafted.reads[id];
    return text !== saved.reads[id].text && text !== undefined ? [[saved.paths[id], text]] : [];
  });
  const unlessLocked = (id: FileId): string => (saved.setup.locks?.[id] ? "" : saved.paths[id]);
  const settings = { user: unlessLocked("user-settings"), project: unlessLocked("project-settings") };
  return changed.length > 0 ? { files: Object.fromEntries(changed), settings, isEarly } : undefined;
}

export const probeArgs = ({ args }: Launch): string[] => [
  "--mode",
  "rpc",
  "--no-session",
  "-e",
  shipped("probe", "index.js"),
  ...args,
];
