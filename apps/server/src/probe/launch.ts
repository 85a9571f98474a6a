// How Pi is started for a scenario.

import type { Overlay } from "@toolscope/protocol";
import {
  AS_SAVED,
  argsOf,
  beginPiStart,
  FILE_IDS,
  inputOf,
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
}

export function launchFor(context: Context, snapshot: Snapshot, scenario: Scenario): Launch {
  const { setup } = snapshot;
  const isIgnored = ({ needed, trusted }: Trust): boolean => needed && !trusted;
  const { flags } = beginPiStart(inputOf(snapshot, scenario));
  const borrowsCompanion = scenario.draft.installCompanion && setup.companion !== "installed" && !flags.noExtensions;
  const distrusts = scenario.trust === "untrusted" || isIgnored(trustIn(snapshot, scenario));
  return {
    // Some extensions start a project's servers whether or not it is trusted.
    cwd: isIgnored(trustIn(snapshot, AS_SAVED)) && !context.inFolder ? undefined : setup.project,
    args: [
      ...(borrowsCompanion ? ["-e", shipped("companion", "index.js")] : []),
      ...context.args,
      ...(distrusts ? ["--no-approve"] : []),
      ...argsOf(scenario),
    ],
    env: scenario.env,
  };
}

/** The texts that Pi is to read in place of the saved ones. */
export function overlayFor(saved: Disk, drafted: Disk, trusted: boolean): Overlay | undefined {
  const changed = FILE_IDS.flatMap((id) => {
    const { text } = drafted.reads[id];
    const counts = text !== saved.reads[id].text && (trusted || !id.startsWith("project"));
    return counts && text !== undefined ? [[saved.paths[id], text]] : [];
  });
  const settings = { user: saved.paths["user-settings"], project: saved.paths["project-settings"] };
  return changed.length > 0 ? { files: Object.fromEntries(changed), settings } : undefined;
}
