import { isRecord, type JsonObject, parseJson } from "@toolscope/resolver";
import { type Fact, factOf, LOADING_TOOLS } from "@toolscope/resolver/sessions";

/** One entry of a session file, without its text. */
export interface Entry {
  id?: string;
  /** `null` at a root, and missing in the old format, which is one chain. */
  parentId?: string | null;
  at: number;
  fact?: Fact;
  header?: { id: string; cwd?: string; hasParent: boolean };
}

const HEAD =
  /^\{"type":"message","id":"([\w-]+)","parentId":(?:null|"([\w-]+)"),"timestamp":"([\w:.-]+)","message":\{"role":"(?:(user|assistant)"|toolResult","toolCallId":"[^"\\]*","toolName":"([\w.-]+)",)/;
const WENT_WELL = /,"isError":false(?:,"\w+":[\d.]+)*\}\}$/;

/**
 * Most of a session is conversation, in lines whose two ends say all that is needed of them.
 * Skipping their middle is what makes a gigabyte quick to count.
 */
function skim(line: Buffer): JsonObject | undefined {
  const [, id = "", parentId = null, timestamp = "", role, toolName = ""] =
    HEAD.exec(line.toString("latin1", 0, 384)) ?? [];
  const tail = line.toString("latin1", Math.max(0, line.length - 96));
  if (!id || !tail.endsWith("}}")) return undefined;
  if (!role && (LOADING_TOOLS.includes(toolName) || !WENT_WELL.test(tail) || line.includes('"nestedCalls":')))
    return undefined;
  return { type: "message", id, parentId, timestamp, message: role ? { role } : { role: "toolResult", toolName } };
}

export function entryOf(record: unknown): Entry | undefined {
  if (!isRecord(record)) return undefined;
  const { type, id, parentId, timestamp, cwd } = record;
  const at = (typeof timestamp === "string" && Date.parse(timestamp)) || 0;
  if (type === "session") {
    if (typeof id !== "string") return undefined;
    const hasParent = typeof record.parentSession === "string";
    return { at, header: { id, cwd: typeof cwd === "string" ? cwd : undefined, hasParent } };
  }
  return {
    id: typeof id === "string" ? id : undefined,
    parentId: typeof parentId === "string" || parentId === null ? parentId : undefined,
    at,
    fact: factOf(record),
  };
}

/** `undefined` for a line that is no entry, such as one that was cut short. */
export function readLine(line: Buffer): Entry | undefined {
  return entryOf(skim(line) ?? parseJson(line.toString().replace(/^\uFEFF/, "")));
}
