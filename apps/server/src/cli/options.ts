import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { resolve } from "node:path";
import { defaultAgentDir, expandHome } from "@toolscope/config-files";
import { sessionFlagsThatMatter, sessionNotice, splitFlags } from "@toolscope/resolver";
import type { Context } from "../host/context.ts";
import { findPi } from "../host/find-pi.ts";
import { projectFolder } from "../host/folders.ts";

export interface GlobalOptions {
  project?: string;
  agentDir?: string;
  pi?: string;
  port?: number;
  open: boolean;
  timeout: number;
  inFolder?: boolean;
}

/** What every command starts from. */
export interface Invocation {
  context: Context;
  project: string;
  options: GlobalOptions;
}

/** The command line is wrong: exit status 2. */
export class UsageError extends Error {}

export function invocationOf(options: GlobalOptions, piArgs: string[]): Invocation {
  let project: string;
  try {
    project = projectFolder(options.project ?? ".");
  } catch (error) {
    throw new UsageError((error as Error).message);
  }
  const flags = splitFlags(piArgs);
  const flagValue = (name: string): string | undefined => flags.findLast((flag) => flag.name === name)?.words[1];
  const agentDir = options.agentDir ?? flagValue("--agent-dir");
  const passed = flags.flatMap(({ name, kind, words }) => {
    const [word = "", value = ""] = words;
    // Pi may run in an empty folder, where a relative path would mean nothing.
    if (name === "--extension" && value && existsSync(resolve(project, value))) return [word, resolve(project, value)];
    return kind === "session" ? [] : words;
  });
  const context: Context = {
    agentDir: agentDir === undefined ? defaultAgentDir() : resolve(expandHome(agentDir)),
    home: homedir(),
    pi: findPi(options.pi),
    args: passed,
    leftOut: sessionFlagsThatMatter(flags),
    sessionDir: flagValue("--session-dir"),
    env: process.env,
    notices: sessionNotice(flags.filter(({ name }) => name !== "--agent-dir" && name !== "--session-dir")),
    timeoutMs: options.timeout * 1000,
    inFolder: options.inFolder === true,
  };
  return { context, project, options };
}
