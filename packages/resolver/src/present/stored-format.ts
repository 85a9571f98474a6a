import { withoutBom } from "../config/parse.ts";
import { isRecord, type JsonObject, nestsTooDeep, parseJson } from "../model/json.ts";

export type StoredFault = "damaged" | "later";

export const STORED_FAULTS: Record<StoredFault, string> = {
  damaged: "is damaged",
  later: "is from a later Toolscope",
};

/** Room for any schema that a provider accepts. */
const MOST_LEVELS = 512;

/** The object in a file of Toolscope's own, if it has this `format`. */
export function openStored(text: string, format: number): JsonObject | StoredFault {
  const data = parseJson(withoutBom(text));
  if (!isRecord(data) || typeof data.format !== "number") return "damaged";
  if (data.format > format) return "later";
  return data.format === format && !nestsTooDeep(data, MOST_LEVELS) ? data : "damaged";
}

export const isTextList = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((entry) => typeof entry === "string");
