// Reads Pi's session entries for what they say about tools. Nothing else of an entry is kept.
import { LOADER } from "../config/rules.ts";
import { getIn, isRecord, type Json, stringsIn } from "../model/json.ts";
import { TOOL_SEARCH } from "../model/tool-search.ts";
import { SESSION_ENTRY } from "./session-record.ts";

export type CallResult = "ok" | "error" | "absent";

export interface Call {
  name: string;
  outcome: CallResult;
  /** The tool that made the call, such as `codemode`. */
  via?: string;
}

export type Fact =
  /** `scripted` is set where the prompt's `codemode` section changed: the tools that it now declares. */
  | { kind: "tools"; added: string[]; removed: string[]; scripted?: string[] }
  | { kind: "companion"; hidden: string[]; loaded: string[]; off: string[]; profile?: string }
  | { kind: "model"; id: string; provider?: string }
  | { kind: "response" }
  | { kind: "calls"; calls: Call[]; loaded?: string[] };

/** The tools whose results say what they loaded. */
export const LOADING_TOOLS = [TOOL_SEARCH, LOADER];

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

function scriptedIn(section: Json | undefined): string[] | undefined {
  if (section === undefined) return undefined;
  const headings = String(section).matchAll(/^### `([\w$]+)`(?: \(`([^`]+)`\))?$/gm);
  return Array.from(headings, ([, id, name]) => asName(name ?? id));
}

function companionFact(data: Json | undefined): Fact {
  const list = (key: string): string[] => stringsIn(getIn(data, [key]));
  const profile = getIn(data, ["profile", "name"]);
  return {
    kind: "companion",
    hidden: list("hidden"),
    loaded: list("loaded"),
    off: list("off"),
    profile: typeof profile === "string" ? profile : undefined,
  };
}

function resultFact(message: Json): Fact {
  const calls = callsOf(message);
  if (!LOADING_TOOLS.includes(calls[0]?.name ?? "")) return { kind: "calls", calls };
  return { kind: "calls", calls, loaded: stringsIn(getIn(message, ["details", "loaded"])).map(asName) };
}

export function factOf(entry: Json): Fact | undefined {
  if (!isRecord(entry)) return undefined;
  if (entry.type === "custom" && entry.customType === SESSION_ENTRY) return companionFact(entry.data);
  if (entry.type === "model_change" && typeof entry.modelId === "string")
    return {
      kind: "model",
      id: entry.modelId.slice(0, 128),
      provider: stringsIn([entry.provider ?? null])[0]?.slice(0, 128),
    };
  const message = entry.type === "message" && isRecord(entry.message) ? entry.message : undefined;
  if (message?.role === "assistant") return { kind: "response" };
  if (message?.role === "toolResult") return resultFact(message);
  if (message?.role !== "system") return undefined;
  return {
    kind: "tools",
    added: namesIn(message.toolsAdded),
    removed: namesIn(message.toolsRemoved),
    scripted: scriptedIn(getIn(message, ["sections", "codemode"])),
  };
}
