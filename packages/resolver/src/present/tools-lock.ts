// `.pi/tools.lock.json`: the tools that a fresh clone gets.

import type { Evaluation } from "../evaluation/evaluate.ts";
import type { Resolution } from "../evaluation/resolve.ts";
import type { Tool } from "../layers/compose.ts";
import { packageOf } from "../layers/packages.ts";
import { reachedByChildren } from "../layers/pi-subagents.ts";
import { extensionLabel } from "../model/catalog.ts";
import { isRecord, type Json, mapStrings } from "../model/json.ts";
import type { Mode } from "../model/mode.ts";
import { pathWithin } from "../model/paths.ts";
import type { Problem } from "../problems/problem.ts";
import { isTextList, openStored, type StoredFault } from "./stored-format.ts";
import {
  byText,
  compareRecords,
  offeredRecord,
  type RecordChange,
  type ToolRecord,
  withSortedKeys,
} from "./tool-record.ts";

const LOCK_FORMAT = 1;

/** Those that people and scripts use. */
export const USUAL_MODES: Mode[] = ["tui", "print"];

export interface LockedTool {
  name: string;
  /** Set where the modes differ in this tool. */
  mode?: Mode;
  source?: string;
  state: string;
  /** One entry for each line, so that a diff shows the line that changed. */
  description?: string[];
  schema?: Json;
}

/** Takes this machine's paths out of a text. */
type Portable = (text: string) => string;

/** An entry that only filters a package of the user's can still name its files on this machine. */
function isUsersOwn({ run }: Resolution, { registration: { extension } }: Tool): boolean {
  if (!extension || pathWithin(run.setup.project, extension.path) !== undefined) return false;
  return packageOf(run, extension)?.project?.loads === false;
}

function recordsOf(resolution: Resolution, portable: Portable): ToolRecord[] {
  const inChildren = reachedByChildren(resolution);
  return [...resolution.tools.values()].flatMap((tool) => {
    if ((tool.state === "off" && !inChildren.has(tool.name)) || isUsersOwn(resolution, tool)) return [];
    const { extension } = tool.registration;
    // An extension at the project's root is named for the folder, which each clone chooses.
    const source =
      extension && !tool.carrier ? extensionLabel({ ...extension, path: portable(extension.path) }) : tool.source;
    const record = { ...offeredRecord(tool), source, state: tool.state === "off" ? "in-child-agents" : tool.state };
    return [mapStrings(record, (text) => portable(text).replaceAll("\r\n", "\n"))];
  });
}

function entryOf({ id, source, state = "", description, schema }: ToolRecord, mode: Mode | undefined): LockedTool {
  return {
    name: id,
    mode,
    source: source === "builtin" ? undefined : source,
    state,
    description: description?.split("\n"),
    schema: schema && withSortedKeys(schema),
  };
}

/** From a fresh clone's evaluations in the usual modes. */
export function lockedTools(evaluations: Evaluation[], portable: Portable): LockedTool[] {
  const sides = evaluations.map(({ resolution }) => recordsOf(resolution, portable));
  const differing = new Set(sides.flatMap((side) => compareRecords(sides[0] ?? [], side).map(({ id }) => id)));
  const entries = sides.flatMap((side, index) =>
    side.flatMap((record) => {
      if (differing.has(record.id)) return [entryOf(record, evaluations[index]?.input.mode)];
      return index === 0 ? [entryOf(record, undefined)] : [];
    }),
  );
  return entries.sort((a, b) => byText(a.name, b.name));
}

export const lockText = (tools: LockedTool[]): string => `${JSON.stringify({ format: LOCK_FORMAT, tools }, null, 2)}\n`;

function isLockedTool(value: unknown): value is LockedTool {
  if (!isRecord(value)) return false;
  const { name, mode, source = "", state, description = [] } = value;
  const hasMode = mode === undefined || USUAL_MODES.some((usual) => usual === mode);
  return hasMode && isTextList([name, source, state]) && isTextList(description);
}

export function parseLock(text: string): LockedTool[] | StoredFault {
  const data = openStored(text, LOCK_FORMAT);
  if (typeof data === "string") return data;
  const tools: unknown = data.tools;
  if (!Array.isArray(tools) || !tools.every(isLockedTool)) return "damaged";
  // A second entry for a name would pass unread.
  const hasTwice = USUAL_MODES.map((mode) => recordsIn(tools, mode)).some(
    (records) => new Set(records.map(({ id }) => id)).size < records.length,
  );
  return hasTwice ? "damaged" : tools;
}

function recordsIn(tools: LockedTool[], mode: Mode): ToolRecord[] {
  return tools
    .filter((tool) => (tool.mode ?? mode) === mode)
    .map(({ name, source = "builtin", state, description, schema }) => ({
      id: name,
      source,
      state,
      description: description?.join("\n"),
      schema,
    }));
}

/** Each difference once. It has a `mode` where it is not in all of them. */
export function lockDifferences(locked: LockedTool[], now: LockedTool[]): (RecordChange & { mode?: Mode })[] {
  const found = USUAL_MODES.flatMap((mode) =>
    compareRecords(recordsIn(locked, mode), recordsIn(now, mode)).map((change) => ({ change, mode })),
  );
  return [...Map.groupBy(found, ({ change }) => JSON.stringify(change)).values()].flatMap((alike) =>
    alike.slice(0, 1).map(({ change, mode }) => (alike.length < USUAL_MODES.length ? { ...change, mode } : change)),
  );
}

/** A clone lacks the user's companion by design, so that is no error of the project's. */
export function cloneErrors({ problems }: Resolution): Problem[] {
  return problems.filter(({ severity, code }) => severity === "error" && code !== "companion-missing");
}
