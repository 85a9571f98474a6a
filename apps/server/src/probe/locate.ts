import type { ProbeMessage } from "@toolscope/protocol";
import type { Context } from "../host/context.ts";
import type { Launch } from "./launch.ts";
import { startProbe } from "./probe-process.ts";

const MOST_MS = 10_000;

/**
 * Asks a Pi that may be a wrapper for its version and its agent directory, which a wrapper can set.
 * It loads nothing of the user's. Gives nothing if Pi does not start, which the first real run then reports.
 */
export async function locatePi(
  context: Context,
  project: string,
): Promise<{ version: string; agentDir: string } | undefined> {
  let located: { version: string; agentDir: string } | undefined;
  const launch: Launch = { cwd: project, args: ["--no-extensions", "--no-approve"], env: {}, mode: "rpc", argv: [] };
  const onMessage = (message: ProbeMessage): void => {
    if (message.stage === "started") located = message;
  };
  const patient = { ...context, timeoutMs: Math.min(context.timeoutMs, MOST_MS) };
  await startProbe(patient, launch, { hold: false, locate: true, onMessage, onExit: () => {} }).run(undefined);
  return located;
}
