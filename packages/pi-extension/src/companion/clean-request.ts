import type { ContextWithSystemEvent } from "@earendil-works/pi-coding-agent";
import { LOADER } from "@toolscope/resolver";

type Messages = ContextWithSystemEvent["messages"];
type Test = (name: string) => boolean;

/**
 * Earlier turns' prompts still list a tool that went off since. And `codemode` lists the tools of an
 * extension that loaded before the companion, whose names the companion cannot take over.
 */
function cleanSections(sections: Record<string, string | null>, isOff: Test): Record<string, string | null> {
  const { tools, codemode } = sections;
  const cleaned = { ...sections };
  if (tools) cleaned.tools = tools.replace(/^- (\S+): .*\n/gm, (line, name) => (isOff(name) ? "" : line));
  if (codemode) {
    cleaned.codemode = codemode
      .replace(/\n### `([^`]+)`(?: \(`([^`]+)`\))?\n[\s\S]*?declare const tools[\s\S]*?\n```\n/g, (entry, id, name) =>
        isOff(name ?? id) ? "" : entry,
      )
      .replace(
        /^(Tools scripts can call: )(.*)$/m,
        (_line, head, list: string) =>
          head +
          list
            .split(", ")
            .filter((id) => !isOff(id))
            .join(", "),
      );
  }
  return cleaned;
}

/** The last guard: whatever happened to the active set, these tools are not in the request. */
export function cleanRequest(messages: Messages, isHidden: Test, isOff: Test): Messages {
  return messages.map((message) => {
    if (message.role !== "system") return message;
    const { toolsAdded, toolsRemoved, sections } = message;
    return {
      ...message,
      ...(sections && { sections: cleanSections(sections, isOff) }),
      ...(toolsAdded && { toolsAdded: toolsAdded.filter(({ name }) => !isHidden(name)) }),
      ...(toolsRemoved && { toolsRemoved: toolsRemoved.filter(({ name }) => !isHidden(name)) }),
    };
  });
}

/** Pi's list of MCP servers sends the model to `tool_search`. This is for while the loader takes its place. */
export function pointToLoader(messages: Messages): Messages {
  return messages.map((message) => {
    if (message.role !== "system" || !message.sections?.mcp_servers) return message;
    const servers = message.sections.mcp_servers.replace(/(?<=[`(])tool_search(?=[`)])/g, LOADER);
    return { ...message, sections: { ...message.sections, mcp_servers: servers } };
  });
}
