// Reads Pi's session entries for what they say about tools. Nothing else of an entry is kept.
import { getIn, isRecord, type Json, stringsIn } from "../model/json.ts";
import { SESSION_ENTRY } from "./session-record.ts";

export type CallResult = "ok" | "error" | "absent";

export interface Call {
  name: string;
  outcome: CallResult;
  /** The tool that made the call, such as `codemode`. */
  via?: string;
}

export type Fact =
  | { kind: "tools"; added: string[]; removed: string[] }
  | { kind: "hidden"; names: string[] }
  | { kind: "response" }
  | { kind: "calls"; calls: Call[] };

const namesIn = (tools: Json | undefined): string[] =>
  stringsIn(Array.isArray(tools) ? tools.map((tool) => getIn(tool, ["name"]) ?? null) : []);

/** A model can put any text where a name belongs, and conversation text must not reach the page. */
const asName = (name: Json | undefined): string =>
  typeof name === "string" && /^[\w.:/-]{1,128}$/.test(name) ? name : "(not a tool name)";

function outcomeOf(failed: boolean, text: Json | undefined): CallResult {
  if (!failed) return "ok";
  return typeof text === "string" && /^Tool .{1,200} (not found|is not available|is turned off)/.test(text)
    ? "absent"
    : "error";
}

function callsOf(message: Json): Call[] {
  const name = asName(getIn(message, ["toolName"]));
  const content = getIn(message, ["content"]);
  const text = Array.isArray(content) ? getIn(content[0], ["text"]) : content;
  const nested = getIn(message, ["nestedCalls", "calls"]);
  return [
    { name, outcome: outcomeOf(getIn(message, ["isError"]) === true, text) },
    ...(Array.isArray(nested) ? nested : []).filter(isRecord).map((call) => ({
      name: asName(call.name),
      outcome: outcomeOf(call.status === "error", call.error),
      via: name,
    })),
  ];
}

export function factOf(entry: Json): Fact | undefined {
  if (!isRecord(entry)) return undefined;
  if (entry.type === "custom" && entry.customType === SESSION_ENTRY) {
    return { kind: "hidden", names: stringsIn(getIn(entry, ["data", "hidden"])) };
  }
  const message = entry.type === "message" && isRecord(entry.message) ? entry.message : undefined;
  if (message?.role === "assistant") return { kind: "response" };
  if (message?.role === "toolResult") return { kind: "calls", calls: callsOf(message) };
  if (message?.role !== "system") return undefined;
  return { kind: "tools", added: namesIn(message.toolsAdded), removed: namesIn(message.toolsRemoved) };
}

export type TimelineEvent = { at: number } & (
  | {
      kind: "change";
      added: string[];
      removed: string[];
      /** It came after the model's first response, which can cost the prompt cache. */
      midConversation: boolean;
    }
  | ({ kind: "call" } & Call)
);

export interface Timeline {
  events: TimelineEvent[];
  /** The tools of its latest request. `null` for a session from before Pi recorded them. */
  declared: string[] | null;
  requests: number;
}

/** Replays one branch. Changes that no request falls between count as one. */
export function timelineOf(branch: Iterable<{ at: number; fact?: Fact }>): Timeline {
  const events: TimelineEvent[] = [];
  const active = new Set<string>();
  let hidden = new Set<string>();
  let declared: Set<string> | undefined;
  let changedAt: number | undefined;
  let requests = 0;
  const flush = (): void => {
    if (changedAt === undefined) return;
    const [before, now] = [declared ?? new Set<string>(), active.difference(hidden)];
    const [added, removed] = [[...now.difference(before)], [...before.difference(now)]];
    if (added.length + removed.length > 0) {
      events.push({
        at: changedAt,
        kind: "change",
        added,
        removed,
        midConversation: requests > 0 && declared !== undefined,
      });
    }
    [declared, changedAt] = [now, undefined];
  };
  for (const { at, fact } of branch) {
    if (fact?.kind === "tools") {
      for (const name of fact.removed) active.delete(name);
      for (const name of fact.added) active.add(name);
      changedAt = at;
    } else if (fact?.kind === "hidden") {
      hidden = new Set(fact.names);
      changedAt = at;
    } else if (fact) {
      flush();
      if (fact.kind === "response") requests++;
      else for (const call of fact.calls) events.push({ at, kind: "call", ...call });
    }
  }
  flush();
  return { events, declared: declared ? [...declared] : null, requests };
}
