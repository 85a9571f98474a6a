import type { ProbeMessage } from "@toolscope/protocol";
import { sameJson } from "@toolscope/resolver";
import type { Context } from "../host/context.ts";
import { type Launch, probeArgs } from "./launch.ts";
import { startProbe } from "./probe-process.ts";

const MOST_MS = 10_000;

export interface Located {
  version: string;
  agentDir: string;
  /** The flags that a wrapper adds. */
  args: string[];
}

/**
 * Asks a Pi that may be a wrapper for its version, and for what the wrapper sets. It loads nothing of the user's, and
 * stays out of the project. Gives nothing if Pi does not start, which the first real run then reports.
 */
export async function locatePi(context: Context): Promise<Located | undefined> {
  let located: Located | undefined;
  const launch: Launch = { args: ["--no-extensions", "--no-approve"], env: {}, mode: "rpc", argv: [] };
  const onMessage = (message: ProbeMessage): void => {
    if (message.stage !== "started") return;
    const { version, agentDir, argv } = message;
    const own = probeArgs(launch);
    const at = argv.findIndex((_word, index) => sameJson(argv.slice(index, index + own.length), own));
    located = { version, agentDir, args: at < 0 ? [] : argv.toSpliced(at, own.length) };
  };
  const patient = { ...context, timeoutMs: Math.min(context.timeoutMs, MOST_MS) };
  await startProbe(patient, launch, { hold: false, locate: true, onMessage, onExit: () => {} }).run(undefined);
  return located;
}
