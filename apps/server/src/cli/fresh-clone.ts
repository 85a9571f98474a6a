// Asks Pi what someone gets who clones the project and has nothing of their own.

import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { Refusal } from "@toolscope/config-files";
import { AS_SAVED } from "@toolscope/resolver";
import {
  cloneErrors,
  doubtsOf,
  ignoredSettings,
  type LockedTool,
  lockedTools,
  sourcesInDoubt,
  USUAL_MODES,
} from "@toolscope/resolver/present";
import { cloneContext } from "../host/clone-context.ts";
import type { Context } from "../host/context.ts";
import { portableText } from "../host/portable-text.ts";
import { locatePi } from "../probe/locate.ts";
import { inquire } from "./evaluate-once.ts";
import type { Invocation } from "./options.ts";

export interface FreshClone {
  tools: LockedTool[];
  /** Why `tools` says nothing. */
  failures: string[];
  /** What was not seen, and the sources that this is about. */
  doubts: string[];
  sourcesInDoubt: string[];
  notes: string[];
}

const NO_COMPANION =
  "The project has `toolscope` rules and no copy of the companion, so they do nothing in a clone, and the lock has the tools as if there were none. To make them hold, run `pi-toolscope companion install --scope project`, and lock again.";

/** The user's own Pi runs for this where one of their extensions may decide about trust. */
function whyIgnored(invocation: Invocation): Promise<string[]> {
  return inquire(invocation, async ({ evaluator, ask }) => {
    const preview = evaluator.evaluate(AS_SAVED);
    const { needed, chosen } = preview.resolution.run.trust;
    const evaluation = needed && !chosen ? await ask({ ...AS_SAVED, args: ["--no-mcp"] }) : preview;
    const { trusted, reason } = evaluation.resolution.run.trust;
    if (trusted) return ignoredSettings(evaluation);
    return [`The project is not trusted: ${reason}. Trust it in Pi, or add \`-- --approve\`.`];
  });
}

async function refuseWrapper(context: Context, project: string): Promise<void> {
  const located = context.pi.args && (await locatePi(context));
  if (located && (located.args.length > 0 || resolve(project, located.agentDir) !== context.agentDir)) {
    throw new Refusal(
      `${context.pi.path} brings its own agent directory or flags, which a clone does not have. Name a plain Pi with --pi.`,
    );
  }
}

export async function freshClone(invocation: Invocation): Promise<FreshClone> {
  const ignored = await whyIgnored(invocation);
  if (ignored.length > 0) return { tools: [], failures: ignored, doubts: [], sourcesInDoubt: [], notes: [] };
  const { project, context: real } = invocation;
  const home = realpathSync(mkdtempSync(join(tmpdir(), "pi-toolscope-clone-")));
  process.on("exit", () => rmSync(home, { recursive: true, force: true }));
  const context = cloneContext(real, home);
  await refuseWrapper(context, project);
  const evaluations = await inquire({ ...invocation, context }, ({ askAll }) =>
    askAll(USUAL_MODES.map((mode) => ({ ...AS_SAVED, mode }))),
  );
  const failures = evaluations.flatMap(({ answer, resolution }) => [
    ...cloneErrors(resolution).map(({ message, file }) => (file ? `${file}: ${message}` : message)),
    ...(answer?.kind === "request" ? [] : ["Pi did not show its request."]),
  ]);
  const problems = evaluations.flatMap(({ resolution }) => resolution.problems);
  return {
    tools: lockedTools(evaluations, portableText(project, [real.home, home])),
    failures: [...new Set(failures)],
    doubts: failures.length > 0 ? [] : [...new Set(evaluations.flatMap(doubtsOf))],
    sourcesInDoubt: evaluations.flatMap(sourcesInDoubt),
    notes: problems.some(({ code }) => code === "companion-missing") ? [NO_COMPANION] : [],
  };
}
