import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { errorCode } from "@toolscope/config-files";
import {
  jsonLine,
  jsonlReader,
  type Overlay,
  PROBE_PROMPT,
  PROBE_RECORD,
  PROBE_VARIABLE,
  type ProbeMessage,
  type ProbeOptions,
  type ProbeOrder,
  type ProbeReport,
} from "@toolscope/protocol";
import type { Catalog } from "@toolscope/resolver";
import { spawn } from "cross-spawn";
import type { Context } from "../host/context.ts";
import { realPath } from "../host/folders.ts";
import { earlyEnvironment } from "./early-overlay.ts";
import { killGroup, killTree } from "./kill-tree.ts";
import type { Launch } from "./launch.ts";
import { probeArgs } from "./launch.ts";

export type ProbeResult = { version?: string } & (
  | { report: ProbeReport }
  | { failure: string; catalog?: Catalog; isTrusted?: boolean }
);

export interface ProbeProcess {
  /** The files that extensions read while they loaded. Nothing if Pi did not get that far in time. */
  loaded: Promise<string[] | undefined>;
  /** Lets Pi go on from loading its extensions. Resolves once it has exited, since it may write until then. */
  run: (overlay: Overlay | undefined) => Promise<ProbeResult>;
  /** Asks Pi to stop, and kills it if it has not after `graceMs`. */
  stop: (graceMs?: number) => Promise<void>;
}

interface Hooks {
  /** Pi waits for `run` once its extensions have loaded. */
  hold: boolean;
  locate?: boolean;
  /** The files that Pi is to see from its very start. */
  early?: Overlay["files"];
  onMessage: (message: ProbeMessage) => void;
  onExit: () => void;
}

/** Pi's errors, without its warnings: those quote the settings file. */
function errorsIn(stderr: string): string {
  const lines = stripVTControlCharacters(stderr)
    .split("\n")
    .map((line) => line.trim());
  const errors = lines.filter((line) => /^\w*Error\b/.test(line) && !/JSON/.test(line));
  const last = stderr.includes("Warning:") ? [] : lines.filter(Boolean).slice(-1);
  return (errors.length > 0 ? errors : last).slice(0, 3).join(" ").slice(0, 600);
}

function spawnFailure(path: string, error: unknown): string {
  const cause = { ENOENT: "there is no such file", EACCES: "it is not a program that you may run" }[
    errorCode(error) ?? ""
  ];
  return `Cannot start Pi at \`${path}\`: ${cause ?? (error as Error).message}. Install Pi, or name it with \`--pi PATH\`.`;
}

/** Starts Pi in RPC mode with the probe. With `hold`, the deadline runs only from `run`. */
export function startProbe(
  { pi, env, agentDir, timeoutMs }: Context,
  launch: Launch,
  { hold, locate, early, onMessage, onExit }: Hooks,
): ProbeProcess {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "pi-toolscope-empty-")));
  const { mode, argv, asksTrustFor } = launch;
  const options: ProbeOptions = { hold, locate, mode, argv, asksTrustFor, scratch, patienceMs: timeoutMs / 3 };
  const [program, ...first] = pi.words;
  const child = spawn(program, [...first, ...probeArgs(launch)], {
    cwd: launch.cwd ?? scratch,
    env: {
      ...env,
      ...launch.env,
      ...(early && earlyEnvironment({ files: early, scratch, nodeOptions: env.NODE_OPTIONS })),
      PI_OFFLINE: "1",
      [PROBE_VARIABLE]: JSON.stringify(options),
    },
    // A group of its own, so that Ctrl-C cannot kill it while it holds one of Pi's locks.
    detached: process.platform !== "win32",
    windowsHide: true,
  });

  const result = Promise.withResolvers<ProbeResult>();
  const loaded = Promise.withResolvers<string[] | undefined>();
  const exit = Promise.withResolvers<void>();
  const timers: NodeJS.Timeout[] = [];
  let version: string | undefined;
  let catalog: Catalog | undefined;
  let stderr = "";
  let ready = false;
  let gone = false;

  const write = (record: ProbeOrder | { type: "prompt"; message: string }): void =>
    void child.stdin?.write(jsonLine(record));
  const fail = (failure: string): void => result.resolve({ version, failure, catalog });
  const after = (ms: number, work: () => void): void => {
    if (!gone) timers.push(setTimeout(work, ms));
  };
  const stop: ProbeProcess["stop"] = (graceMs = timeoutMs) => {
    child.stdin?.end();
    after(graceMs, () => child.pid && killTree(child.pid));
    return exit.promise;
  };

  const onProbe = (message: ProbeMessage): void => {
    onMessage(message);
    if (message.stage === "started") {
      version = message.version;
      if (!locate && realPath(message.agentDir) !== realPath(agentDir)) {
        fail(
          `This Pi keeps its settings in \`${message.agentDir}\`, and not in \`${agentDir}\`. Start Toolscope again.`,
        );
        void stop();
      }
    } else if (message.stage === "trusted") result.resolve({ failure: "Pi stopped.", isTrusted: true });
    else if (message.stage === "loaded") loaded.resolve(message.read);
    else if (message.stage === "load-failed") catalog = message.catalog;
    else if (message.stage === "ready") {
      ready = true;
      write(message.canPrompt ? { type: "prompt", message: PROBE_PROMPT } : { type: "toolscope_report" });
    } else if (message.stage === "report") {
      result.resolve({ version, report: message.report });
      after(3000, () => stop(0));
    }
  };
  const onRecord = (record: unknown): void => {
    const { type, command, success } = record as { type?: string; command?: string; success?: boolean };
    if (type === PROBE_RECORD) onProbe(record as ProbeMessage);
    // The turn never began, or ended with no request.
    else if (type === "agent_end" || (command === "prompt" && success === false)) write({ type: "toolscope_report" });
  };
  const isWanted = (line: string): boolean => /"(toolscope_probe|response|agent_end)"/.test(line.slice(0, 80));
  child.stdout?.setEncoding("utf8").on("data", jsonlReader(onRecord, isWanted));
  child.stderr?.setEncoding("utf8").on("data", (text) => {
    stderr = (stderr + text).slice(-16_000);
  });
  child.stdin?.on("error", () => {});

  const finish = (failure: string): void => {
    if (gone) return;
    gone = true;
    timers.forEach(clearTimeout);
    rmSync(scratch, { recursive: true, force: true });
    for (const stream of child.stdio) stream?.destroy();
    fail(failure);
    onExit();
    loaded.resolve(undefined);
    exit.resolve();
  };
  const stopped = (): void => {
    const how = child.signalCode ? `was ended by ${child.signalCode}` : `stopped with status ${child.exitCode}`;
    finish(
      `Pi ${how} before it answered. ${errorsIn(stderr)} Start \`pi\` in the project to see more.`.replace("  ", " "),
    );
  };
  child.on("error", (error) => finish(spawnFailure(pi.path, error)));
  child.on("close", stopped);
  child.on("exit", () => {
    if (child.pid) killGroup(child.pid);
    // A process that escaped the group may still hold the pipes.
    after(500, stopped);
  });

  after(options.patienceMs, () => loaded.resolve(undefined));

  return {
    loaded: loaded.promise,
    stop,
    async run(overlay) {
      write({ type: "toolscope_start", overlay });
      after(timeoutMs, () => {
        const where = ready
          ? "while preparing its request"
          : version
            ? "while loading its extensions"
            : "before it loaded any extension";
        fail(
          `Pi gave no answer in ${timeoutMs / 1000} seconds: it hung ${where}. Try \`pi --no-extensions\`, or allow longer with \`--timeout\`.`,
        );
        void stop(1000);
      });
      await exit.promise;
      return result.promise;
    },
  };
}
