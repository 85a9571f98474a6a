import { getIn, isRecord, type Json } from "@toolscope/resolver";

export interface Declaration {
  name: string;
  declaration: Json;
}

const listAt = (value: Json | undefined, ...path: string[]): Json[] => {
  const list = getIn(value, path);
  return Array.isArray(list) ? list : [];
};

/** Where each provider API keeps its declarations. */
function declarationsIn(payload: Json): Json[] {
  return [
    ...listAt(payload, "tools"),
    ...listAt(payload, "input").flatMap((item) =>
      getIn(item, ["type"]) === "additional_tools" ? listAt(item, "tools") : [],
    ),
    ...listAt(payload, "config", "tools").flatMap((group) => listAt(group, "functionDeclarations")),
    ...listAt(payload, "toolConfig", "tools"),
    ...listAt(payload, "context", "messages").flatMap((message) => listAt(message, "toolsAdded")),
  ].flatMap((tool) => (getIn(tool, ["type"]) === "namespace" ? listAt(tool, "tools") : [tool]));
}

/** The named tools in a provider's request. A provider's own tool, such as its web search, may have no name. */
export function payloadTools(payload: unknown): Declaration[] {
  return declarationsIn(payload as Json).flatMap((declaration) => {
    if (!isRecord(declaration)) return [];
    const name = getIn(declaration.function ?? declaration.custom ?? declaration.toolSpec ?? declaration, ["name"]);
    return typeof name === "string" && name !== "__pi_deferred_placeholder__" ? [{ name, declaration }] : [];
  });
}
