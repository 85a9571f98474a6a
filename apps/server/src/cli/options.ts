import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { resolve } from "node:path";
import { defaultAgentDir, expandHome } from "@toolscope/config-files";
import { modeOf, sessionFlagsThatMatter, sessionNotice, splitFlags } from "@toolscope/resolver";
import type { Context } from "../host/context.ts";
import { findPi } from "../host/find-pi.ts";
import { isFolder, projectFolder, realPath } from "../host/folders.ts";
import { stateFolder } from "../host/state-folder.ts";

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

/** A Pi that is not plainly its own package may be a wrapper, and has the last word on the agent directory. */
async function asPiHasIt(context: Context, project: string, isNamed: boolean): Promise<Context> {
  if (context.pi.version !== undefined) return context;
  const located = await (await import("../probe/locate.ts")).locatePi(context);
  if (!located) return context;
  const agentDir = resolve(project, located.agentDir);
  if (isNamed && realPath(agentDir) !== realPath(context.agentDir)) {
    throw new UsageError(
      `${context.pi.path} always uses ${agentDir}, so it would never read ${context.agentDir}. Leave out --agent-dir, or name another Pi with --pi.`,
    );
  }
  return { ...context, agentDir, pi: { ...context.pi, version: located.version, args: located.args } };
}

export async function invocationOf(options: GlobalOptions, piArgs: string[]): Promise<Invocation> {
  let project: string;
  try {
    project = projectFolder(options.project ?? ".");
  } catch (error) {
    throw new UsageError((error as Error).message);
  }
  const flags = splitFlags(piArgs);
  const flagValue = (name: string): string | undefined => flags.findLast((flag) => flag.name === name)?.words[1];
  const named = options.agentDir ?? flagValue("--agent-dir");
  const agentDir = named === undefined ? defaultAgentDir() : resolve(expandHome(named));
  if (named !== undefined && (named === "" || !isFolder(agentDir)))
    throw new UsageError(`There is no agent directory at ${named && agentDir}.`);
  const { mode, error } = modeOf(flags);
  if (error) throw new UsageError(error);
  const passed = flags.flatMap(({ name, kind, words }) => {
    const [word = "", value = ""] = words;
    // Pi may run in an empty folder, where a relative path would mean nothing.
    if (name === "--extension" && value && existsSync(resolve(project, value))) return [word, resolve(project, value)];
    return kind === "session" || kind === "mode" ? [] : words;
  });
  const context: Context = {
    agentDir,
    mode,
    home: homedir(),
    stateDir: stateFolder(),
    pi: findPi(options.pi),
    args: passed,
    leftOut: sessionFlagsThatMatter(flags),
    sessionDir: flagValue("--session-dir"),
    // Pi starts in another folder, where a relative path would mean another place.
    env:
      named === undefined && !process.env.PI_CODING_AGENT_DIR
        ? process.env
        : { ...process.env, PI_CODING_AGENT_DIR: agentDir },
    notices: sessionNotice(flags.filter(({ name }) => name !== "--agent-dir" && name !== "--session-dir")),
    timeoutMs: options.timeout * 1000,
    inFolder: options.inFolder === true,
  };
  return { context: await asPiHasIt(context, project, named !== undefined), project, options };
}
