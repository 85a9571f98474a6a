// Reads the request of each provider API, as it would be sent.

import { getIn, isRecord, type Json, type JsonObject } from "@toolscope/resolver";
export interface Declaration {
  /** A provider's own tool, such as its web search, may have only a type. That is its name here. */
  name: string;
  declaration: Json;
}

const listAt = (value: Json | undefined, ...path: string[]): Json[] => {
  const list = getIn(value, path);
  return Array.isArray(list) ? list : [];
};

/** Anthropic's, which the model never sees. */
const PLACEHOLDER = "__pi_deferred_placeholder__";

/** Keys of a request that give the model a tool of the provider's. */
const OPTION_TOOLS = ["web_search_options", "mcp_servers"];

const specOf = (tool: JsonObject): Json => tool.function ?? tool.custom ?? tool.toolSpec ?? tool.systemTool ?? tool;

function declared(tool: Json | undefined): Declaration[] {
  if (!isRecord(tool)) return [];
  if (tool.type === "namespace") return listAt(tool, "tools").flatMap(declared);
  const name = getIn(specOf(tool), ["name"]) ?? tool.type;
  return typeof name === "string" && name !== PLACEHOLDER ? [{ name, declaration: tool }] : [];
}

/** Google keeps its own tools as keys beside the functions. */
function inGoogleGroup(group: Json): Declaration[] {
  return Object.entries(isRecord(group) ? group : {}).flatMap(([name, value]) => {
    if (name === "functionDeclarations") return listAt(group, name).flatMap(declared);
    return value === undefined ? [] : [{ name, declaration: { [name]: value } }];
  });
}

/** What one message does to the tools, in order. A name alone is a removal. */
function changesIn(message: Json): (Declaration | string)[] {
  const blocks = listAt(message, "content").flatMap((block): (Declaration | string)[] => {
    const type = getIn(block, ["type"]);
    if (type === "tool_removal") return [String(getIn(block, ["tool", "name"]))];
    return type === "tool_addition" ? declared(getIn(block, ["tool", "definition"])) : [];
  });
  const removed = listAt(message, "toolsRemoved").map((tool) => String(getIn(tool, ["name"])));
  return [...removed, ...[...listAt(message, "tools"), ...listAt(message, "toolsAdded")].flatMap(declared), ...blocks];
}

const messagesIn = (payload: Json): Json[] => [
  ...listAt(payload, "messages"),
  ...listAt(payload, "input"),
  ...listAt(payload, "context", "messages"),
];

/** The tools that the model has once it has read the whole request. */
export function payloadTools(given: unknown): Declaration[] {
  const payload = given as Json;
  const changes = [
    ...[
      ...listAt(payload, "tools"),
      ...listAt(payload, "toolConfig", "tools"),
      ...listAt(payload, "functions"),
    ].flatMap(declared),
    ...OPTION_TOOLS.flatMap((name) => {
      const option = getIn(payload, [name]);
      return option ? [{ name, declaration: { [name]: option } }] : [];
    }),
    ...listAt(payload, "config", "tools").flatMap(inGoogleGroup),
    ...messagesIn(payload).flatMap(changesIn),
  ];
  const tools = new Map<string, Declaration>();
  for (const change of changes) {
    if (typeof change === "string") tools.delete(change);
    else {
      // A name defines its tool anew, but there can be several tools of one type.
      const isTwin = tools.has(change.name) && getIn(change.declaration, ["type"]) === change.name;
      const name = isTwin
        ? `${change.name} ${[...tools.keys()].filter((other) => other.split(" ")[0] === change.name).length + 1}`
        : change.name;
      tools.set(name, { ...change, name });
    }
  }
  return [...tools.values()];
}

function textsIn(content: Json | undefined): string[] {
  if (typeof content === "string") return [content];
  if (Array.isArray(content)) return content.flatMap(textsIn);
  return isRecord(content) ? textsIn(content.text ?? content.parts) : [];
}

export function payloadPrompt(given: unknown): string {
  const payload = given as Json;
  const places = [["system"], ["instructions"], ["system_instruction"], ["config", "systemInstruction"]];
  const messages = [...listAt(payload, "messages"), ...listAt(payload, "input")].filter((message) =>
    /^(system|developer)$/.test(String(getIn(message, ["role"]))),
  );
  return [...places.map((path) => getIn(payload, path)), ...messages.map((message) => getIn(message, ["content"]))]
    .flatMap(textsIn)
    .join("\n\n");
}

/** The text of the messages that are not the system prompt. */
export function payloadMessages(given: unknown): string {
  const payload = given as Json;
  return [...messagesIn(payload), ...listAt(payload, "contents")]
    .filter((message) => !/^(system|developer)$/.test(String(getIn(message, ["role"]))))
    .flatMap((message) => textsIn(getIn(message, ["content"]) ?? message))
    .join("\n");
}

/** A declaration's text without its name, or else only its parameters. */
function likenesses({ name, declaration }: Declaration): string[] {
  const spec = isRecord(declaration) ? specOf(declaration) : null;
  const schema = ["parameters", "input_schema", "inputSchema", "parametersJsonSchema"]
    .map((key) => getIn(spec, [key]))
    .find(Boolean);
  return [JSON.stringify(declaration).replace(JSON.stringify(name), ""), ...(schema ? [JSON.stringify(schema)] : [])];
}

/**
 * The earlier name of each tool that is there under a new one: one that went and one that came are the same tool
 * if all else is alike, or if their parameters are and the new name holds the old.
 */
export function renamesBetween(before: Declaration[], after: Declaration[]): Map<string, string> {
  const missingFrom = (list: Declaration[], other: Declaration[]): Declaration[] => {
    const names = new Set(other.map(({ name }) => name));
    return list.filter(({ name }) => !names.has(name));
  };
  const gone = new Map(missingFrom(before, after).map((tool) => [tool.name, likenesses(tool)]));
  const renames = new Map<string, string>();
  for (const tool of missingFrom(after, before)) {
    const [whole, schema] = likenesses(tool);
    const isSame = ([name, like]: [string, string[]]): boolean =>
      like[0] === whole ||
      (schema !== undefined && like[1] === schema && tool.name.toLowerCase().includes(name.toLowerCase()));
    const [name] = [...gone].find(isSame) ?? [];
    if (name === undefined) continue;
    gone.delete(name);
    renames.set(tool.name, name);
  }
  return renames;
}

/** For comparing later, since a handler may change the payload in place. */
export const copyOfTools = (payload: unknown): Declaration[] => JSON.parse(JSON.stringify(payloadTools(payload)));
