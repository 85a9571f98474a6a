// `lock`, and the part of `check` that `--locked` adds.

import { join } from "node:path";
import { Refusal } from "@toolscope/config-files";
import { count } from "@toolscope/resolver";
import {
  type LockedTool,
  lockDifferences,
  lockText,
  modeName,
  parseLock,
  STORED_FAULTS,
} from "@toolscope/resolver/present";
import { isPlainLaunch } from "../host/context.ts";
import { readOwnFile, replaceFile } from "../host/own-files.ts";
import { wordDifferences } from "../project/word-differences.ts";
import { changeLines } from "./change-lines.ts";
import { freshClone } from "./fresh-clone.ts";
import { type Invocation, UsageError } from "./options.ts";
import { oneLine, paint, print } from "./terminal.ts";

const LOCK = ".pi/tools.lock.json";

const marked = (style: "red" | "yellow", mark: string, texts: string[]): string[] =>
  texts.map((text) => `${paint(style, mark)} ${oneLine(text)}`);

const toolCount = (tools: LockedTool[]): string => count(new Set(tools.map(({ name }) => name)).size, "tool");

function differenceLines(differences: ReturnType<typeof lockDifferences>): string[] {
  return differences.flatMap((change) =>
    changeLines(
      { ...change, differences: wordDifferences(change) },
      change.mode && ` in ${modeName(change.mode)} mode`,
    ),
  );
}

function readLock(project: string): { text?: string; tools: LockedTool[] | "damaged" | "missing" } {
  const text = readOwnFile(join(project, LOCK));
  const tools = text === undefined ? "missing" : parseLock(text);
  if (tools === "later") throw new Refusal(`${LOCK} ${STORED_FAULTS.later}. Update Toolscope.`);
  return { text, tools };
}

export function refuseFlags({ context }: Invocation): void {
  if (!isPlainLaunch(context))
    throw new UsageError(
      "The lock is for a plain `pi`, in interactive and print mode. It takes no flag but --approve.",
    );
}

export async function lock(invocation: Invocation): Promise<boolean> {
  const { project } = invocation;
  refuseFlags(invocation);
  const before = readLock(project);
  const { tools, failures, doubts, notes } = await freshClone(invocation);
  const obstacles = [...failures, ...doubts.map((doubt) => `Not seen: ${doubt}`)];
  if (obstacles.length > 0) {
    print(...marked("red", "✗", obstacles), paint("red", `${LOCK} was not written.`));
    return false;
  }
  const text = lockText(tools);
  const isSame = before.text?.replaceAll("\r\n", "\n") === text;
  if (!isSame) replaceFile(join(project, LOCK), text, "anyone");
  print(
    ...(typeof before.tools === "string" ? [] : differenceLines(lockDifferences(before.tools, tools))),
    ...marked("yellow", "Note:", notes),
    `${isSame ? `${LOCK} is up to date` : `Wrote ${LOCK}`}: a fresh clone gets ${toolCount(tools)}.`,
  );
  return true;
}

export async function checkLock(invocation: Invocation, allowUnknown = false): Promise<boolean> {
  const { tools: locked } = readLock(invocation.project);
  if (typeof locked === "string") throw new Refusal(`${LOCK} is ${locked}. Run \`pi-toolscope lock\`, and commit it.`);
  const { tools, failures, doubts, sourcesInDoubt, notes } = await freshClone(invocation);
  const differences = (failures.length > 0 ? [] : lockDifferences(locked, tools)).filter(
    ({ kind, source }) => kind !== "removed" || !sourcesInDoubt.includes(source),
  );
  const unwaived = allowUnknown ? [] : doubts.map((doubt) => `Not seen, which only --allow-unknown waives: ${doubt}`);
  const obstacles = [...failures, ...unwaived];
  let verdict = paint("green", `✓ A fresh clone gets the ${toolCount(tools)} in ${LOCK}.`);
  if (differences.length > 0)
    verdict = paint("red", `A fresh clone differs from ${LOCK}. If that is meant, run \`pi-toolscope lock\`.`);
  else if (obstacles.length > 0) verdict = paint("red", `${LOCK} could not be checked.`);
  else if (doubts.length > 0) verdict = paint("yellow", `A fresh clone matches ${LOCK}, but for what was skipped.`);
  print(
    ...differenceLines(differences),
    ...marked("red", "✗", obstacles),
    ...marked("yellow", "Skipped:", allowUnknown ? doubts : []),
    ...marked("yellow", "Note:", notes),
    verdict,
  );
  return differences.length + obstacles.length === 0;
}
