// The tools that a composition leaves reachable, in forms that can be pasted elsewhere.

import { LOADER } from "../config/rules.ts";
import { shellQuote } from "../flags/shell-words.ts";
import type { Composition, Tool } from "../layers/compose.ts";
import { sentTokens } from "../layers/cost.ts";
import { BUILTIN_MCP } from "../model/catalog.ts";
import { STATE_LABELS } from "./labels.ts";

interface Lists {
  tools: string[];
  exclude: string[];
}

/** An allowlist for these tools. Naming an extension's indirect tool would declare it, so a pattern keeps it. */
function listsFor({ tools, run }: Composition, chosen: Tool[]): Lists {
  const names = chosen.flatMap(({ name, active, registration }) => {
    if (active) return [name];
    return [registration.tool.owner === BUILTIN_MCP || !run.features.flagPatterns ? name : `${name}*`];
  });
  // Pi keeps every MCP tool unless the list names one.
  const keepsMcp = names.length > 0 && !names.some((name) => name.startsWith("mcp__"));
  const hasMcp = [...tools.values()].some(({ registration }) => registration.tool.owner === BUILTIN_MCP);
  const resources = [...tools.values()]
    .filter((tool) => tool.source === "mcp" && !chosen.includes(tool))
    .map((tool) => tool.name);
  return {
    tools: names,
    exclude: keepsMcp && hasMcp && run.features.allowlistKeepsMcp ? ["mcp__*", ...resources] : [],
  };
}

function command({ tools, exclude }: Lists): string {
  const flags = tools.length > 0 ? ["--tools", tools.join(",")] : ["--no-tools"];
  return ["pi", ...flags, ...(exclude.length > 0 ? ["--exclude-tools", exclude.join(",")] : [])]
    .map(shellQuote)
    .join(" ");
}

function settings(composition: Composition, chosen: Tool[]): string {
  const listed = chosen.filter(
    ({ active, name, registration }) => active && name !== LOADER && registration.tool.owner !== BUILTIN_MCP,
  );
  const others = [...composition.tools.values()].some((tool) => tool.source !== "builtin" && !chosen.includes(tool));
  const only = chosen.map((tool) => tool.name).filter((name) => name !== LOADER);
  return JSON.stringify(
    { defaultTools: listed.map((tool) => tool.name), toolscope: others ? { only } : undefined },
    null,
    2,
  );
}

function sdk({ tools, exclude }: Lists, { run }: Composition): string {
  const builtins = run.features.mcp
    ? ["createCodemodeExtension", "createMcpExtension", "createToolSearchExtension"]
    : [];
  const imports = ["createAgentSession", ...builtins, "DefaultResourceLoader", "getAgentDir"];
  return `import {
${imports.map((name) => `  ${name},`).join("\n")}
} from "@earendil-works/pi-coding-agent";

const resourceLoader = new DefaultResourceLoader({
  cwd: process.cwd(),
  agentDir: getAgentDir(),
  extensionFactories: [${builtins.map((name) => `${name}()`).join(", ")}],
});
await resourceLoader.reload();

const { session } = await createAgentSession({
  resourceLoader,
  tools: ${JSON.stringify(tools)},${exclude.length > 0 ? `\n  excludeTools: ${JSON.stringify(exclude)},` : ""}
});
await session.bindExtensions({});
`;
}

function markdown(chosen: Tool[]): string {
  const cell = (text: string): string => text.replace(/[\\`*_[\]<>|&~]/g, "\\$&").replace(/\s+/g, " ");
  const code = (name: string): string => (/^[\w.-]+$/.test(name) ? `\`${name}\`` : cell(name));
  const rows = chosen.map(
    ({ name, state, source, cost }) => `| ${code(name)} | ${STATE_LABELS[state]} | ${cell(source)} | ${cost} |`,
  );
  const total = chosen.reduce((sum, tool) => sum + sentTokens(tool), 0);
  return [
    "| Tool | State | Source | Tokens (estimate) |",
    "|---|---|---|--:|",
    ...rows,
    `| **Declared in all** | | | **${total}** |`,
  ].join("\n");
}

export const SNIPPET_LABELS = {
  command: "Command",
  alias: "Shell alias",
  settings: "Settings",
  sdk: "SDK",
  markdown: "Markdown table",
} as const;

export type SnippetKind = keyof typeof SNIPPET_LABELS;

/** `shown` narrows the selection, as a search does. Only the table includes tools that are off. */
export function snippet(kind: SnippetKind, composition: Composition, shown = [...composition.tools.values()]): string {
  const chosen = shown.filter((tool) => tool.state !== "off");
  const lists = listsFor(composition, chosen);
  switch (kind) {
    case "command":
      return command(lists);
    case "alias":
      return `alias pi-tools=${shellQuote(command(lists))}`;
    case "settings":
      return settings(composition, chosen);
    case "sdk":
      return sdk(lists, composition);
    case "markdown":
      return markdown(shown);
  }
}
