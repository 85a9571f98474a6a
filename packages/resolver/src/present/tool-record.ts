// The one comparison of tools, which the baseline, the lock and Compare share.

import type { Composition, Tool } from "../layers/compose.ts";
import { COMPANION } from "../layers/registry.ts";
import { isRecord, type Json, sameJson } from "../model/json.ts";

/** What is kept of a tool or a skill. Each user of the comparison fills in the fields that matter to it. */
export interface ToolRecord {
  /** A tool's name, or `skill:NAME`. */
  id: string;
  source: string;
  state?: string;
  description?: string;
  /** Stands in for a skill's description, which is prompt text. */
  descriptionHash?: string;
  schema?: Json;
  hints?: Json;
  cost?: number;
}

export const FIELD_LABELS = {
  source: "Owner",
  state: "State",
  description: "Description",
  descriptionHash: "Description",
  schema: "Schema",
  hints: "Hints",
  cost: "Cost",
} as const;
export type RecordField = keyof typeof FIELD_LABELS;
const FIELDS = Object.keys(FIELD_LABELS) as RecordField[];

export interface RecordChange<Kept extends ToolRecord = ToolRecord> {
  id: string;
  kind: "new" | "removed" | "changed";
  source: string;
  /** Those that differ. For a new or a removed record, all that it has. */
  fields: RecordField[];
  before?: Kept;
  after?: Kept;
}

/** By code unit, so that no locale bears on it. */
export const byText = (a: string, b: string): number => Number(a > b) - Number(a < b);

export function withSortedKeys(value: Json): Json {
  if (Array.isArray(value)) return value.map(withSortedKeys);
  if (!isRecord(value)) return value;
  const entries = Object.entries(value).sort(([a], [b]) => byText(a, b));
  return Object.fromEntries(entries.map(([key, inner]) => [key, withSortedKeys(inner)]));
}

function isSame(a: Json | undefined, b: Json | undefined): boolean {
  return sameJson(a, b) || sameJson(withSortedKeys(a ?? null), withSortedKeys(b ?? null));
}

/** Of two records with one id, the later counts. The order of an object's keys is no difference. */
export function compareRecords<Kept extends ToolRecord>(earlier: Kept[], later: Kept[]): RecordChange<Kept>[] {
  const was = new Map(earlier.map((record) => [record.id, record]));
  const is = new Map(later.map((record) => [record.id, record]));
  return [...new Map([...was, ...is]).values()].flatMap(({ id, source }): RecordChange<Kept>[] => {
    const before = was.get(id);
    const after = is.get(id);
    const fields = FIELDS.filter((field) => !isSame(before?.[field], after?.[field]));
    const kind = before && after ? "changed" : after ? "new" : "removed";
    return fields.length > 0 ? [{ id, kind, source, fields, before, after }] : [];
  });
}

/** Pi's own tools and the loader are worded by their version, and by the rest of the set-up. */
export const isStockTool = ({ source, registration }: Tool): boolean =>
  !registration.extension && ["builtin", "mcp", COMPANION].includes(source);

export function offeredRecord(tool: Tool): ToolRecord {
  const { name: id, source, state, registration } = tool;
  const { description, parameters: schema } = registration.tool;
  return isStockTool(tool) ? { id, source, state } : { id, source, state, description, schema };
}

/** The tools that the model can reach. */
export function offeredRecords({ tools }: Composition): ToolRecord[] {
  return [...tools.values()].filter(({ state }) => state !== "off").map(offeredRecord);
}
