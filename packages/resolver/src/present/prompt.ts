import { promptLines, type Tool } from "../layers/compose.ts";

export interface PromptPart {
  text: string;
  /** The tool that this part is there for. */
  tool?: string;
}

/** Cuts a system prompt into each tool's parts and the rest. The parts join to the whole. */
export function markPrompt(prompt: string, tools: Map<string, Tool>): PromptPart[] {
  const owners = new Map<string, string>();
  for (const { name, state, registration } of tools.values()) {
    const lines = state === "declared" ? promptLines(registration.tool).flatMap((entry) => entry.split("\n")) : [];
    for (const line of lines) if (line.trim() !== "" && !owners.has(line)) owners.set(line, name);
  }
  const parts: PromptPart[] = [];
  // In the `codemode` section, each heading starts the declaration of a tool that scripts can call.
  let section: string | undefined;
  for (const text of prompt.split(/(?<=\n)/)) {
    const line = text.replace(/\n$/, "");
    const heading = /^### `([^`]+)`(?: \(`([^`]+)`\))?$/.exec(line);
    if (line === "<codemode>" || (section && /^(Tools|Namespaces of tools) scripts can call|^<\/codemode>$/.test(line)))
      section = "codemode";
    else if (section && heading) section = heading[2] ?? heading[1];
    const tool = section ?? owners.get(line);
    if (line === "</codemode>") section = undefined;
    const last = parts.at(-1);
    if (last && last.tool === tool) last.text += text;
    else parts.push({ text, tool });
  }
  return parts;
}
