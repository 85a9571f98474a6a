import { type Mode, splitFlags } from "@toolscope/resolver";
import type { PiCommand } from "./find-pi.ts";

/** How Toolscope was started: everything about a run of Pi but the project. */
export interface Context {
  agentDir: string;
  home: string;
  /** Toolscope's own folder. Without it, no baseline is kept. */
  stateDir?: string;
  pi: PiCommand;
  /** Pi's flags, without those for sessions and modes. They may hold secrets. */
  args: string[];
  /** The mode that those flags name. */
  mode?: Mode;
  /** The flags that may bear on the request, and that Pi is not given. */
  leftOut: string[];
  /** The folder that `--session-dir` names. */
  sessionDir?: string;
  env: NodeJS.ProcessEnv;
  notices: string[];
  timeoutMs: number;
  /** Run Pi in an untrusted project's own folder, and not in an empty one. */
  inFolder: boolean;
  /** What is masked must not depend on the folder that the project is in. */
  isClone?: boolean;
}

/** Whether Pi starts as a plain `pi` does, apart from what a flag says about trust. */
export function isPlainLaunch({ mode = "tui", args }: Context): boolean {
  return mode === "tui" && splitFlags(args).every(({ name }) => name === "--approve" || name === "--no-approve");
}
