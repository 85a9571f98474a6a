// Whose text is in the prompt.

import { AgentSession } from "@earendil-works/pi-coding-agent";
import type { PromptOrigins } from "@toolscope/resolver";
import { bareLine, baseName, withoutBom } from "@toolscope/resolver";
import { textOf } from "../describe/trust-facts.ts";
import type { Watch } from "./handlers.ts";
import { running } from "./handlers.ts";
import { wrap } from "./wrap.ts";

/** The events whose handlers can add text to the first request. */
const EVENTS = ["input", "before_agent_start", "context", "context_with_system", "before_provider_request"];
/** Pi writes these itself, from what it has loaded, or they are declarations. */
const NOT_TEXT = ["systemPromptOptions", "tools", "toolsAdded", "toolConfig"];

function addLines(value: unknown, lines: Set<string>, depth = 0): Set<string> {
  if (typeof value === "string") for (const line of value.split("\n")) lines.add(bareLine(line));
  else if (typeof value === "object" && value !== null && depth < 8) {
    for (const [key, inner] of Object.entries(value)) if (!NOT_TEXT.includes(key)) addLines(inner, lines, depth + 1);
  }
  return lines;
}

export interface TextLog {
  observe: Watch["observe"];
  origins: (session: AgentSession) => PromptOrigins;
}

function instructionsOf({ resourceLoader: loader }: AgentSession): PromptOrigins["instructions"] {
  const fromFile = (file: string, content: string): PromptOrigins["instructions"][number] => ({
    name: baseName(file),
    file,
    content,
  });
  const custom = loader.getSystemPrompt();
  const customFile = loader.getSystemPromptSource?.()?.path;
  const appended = loader.getAppendSystemPrompt();
  const files = (loader.getAppendSystemPromptSources?.() ?? []).map(({ path }) => path);
  return [
    ...loader.getAgentsFiles().agentsFiles.map(({ path, content }) => fromFile(path, content)),
    ...(custom ? [customFile ? fromFile(customFile, custom) : { name: "--system-prompt", content: custom }] : []),
    ...appended.map((content) => {
      const file = files.find((path) => withoutBom(textOf(path) ?? "") === withoutBom(content));
      return file ? fromFile(file, content) : { name: "--append-system-prompt", content };
    }),
  ];
}

/** A line is an extension's if an event has it after that extension's handler, and did not before. */
export function logText(): TextLog {
  const added: PromptOrigins["added"] = [];
  wrap(AgentSession?.prototype, "sendCustomMessage", (_session, original, message, options) => {
    const by = running.getStore();
    if (by) added.push([by.extension.path, [...addLines(message.content, new Set()).difference(new Set([""]))]]);
    return original(message, options);
  });
  return {
    observe({ extension, event: name }, event) {
      if (!EVENTS.includes(name)) return undefined;
      const before = addLines(event, new Set([""]));
      return (result) => {
        const lines = [...addLines([event, result], new Set()).difference(before)];
        if (lines.length > 0) added.push([extension.path, lines]);
      };
    },
    origins: (session) => ({ instructions: instructionsOf(session), added }),
  };
}
