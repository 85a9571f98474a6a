// The tools that a composition leaves reachable, in forms that can be pasted elsewhere.

import { type Edit, NO_DRAFT } from "../config/draft.ts";
import { LOADER } from "../config/rules.ts";
import type { Scenario } from "../evaluation/scenario.ts";
import { splitFlags } from "../flags/parse-flags.ts";
import { WITHHELD } from "../flags/safe-launch.ts";
import { shellQuote } from "../flags/shell-words.ts";
import { type Composition, compose, type Tool } from "../layers/compose.ts";
import { sentTokens } from "../layers/cost.ts";
import { type Input, withDraft } from "../layers/input.ts";
import { beginPiStart, type PiStart } from "../layers/pi-start.ts";
import { skillVerdicts } from "../layers/skills.ts";
import { BUILTIN_MCP } from "../model/catalog.ts";
import { mayNameCredential } from "../model/credential-name.ts";
import { MODE_FLAGS } from "../model/mode.ts";
import { skillId } from "../model/prompt.ts";
import { listNames } from "../model/words.ts";
import { STATE_LABELS } from "./labels.ts";
import {
  launchFlags,
  type Miss,
  missesOf,
  provenAllowlist,
  provenFlags,
  type ToolLists,
  withGateways,
} from "./tool-flags.ts";

/** How Pi is started for the tools on screen, and the files that it finds: the saved ones, with no draft. */
export interface SavedLaunch {
  input: Input;
  scenario: Pick<Scenario, "env" | "leftOut" | "unreadable">;
}

export interface Copy {
  text: string;
  /** The tools that the search hides, and without which the model cannot reach the chosen ones. */
  gateways: string[];
  misses: Miss[];
  /** What the snippet cannot carry, a sentence for each kind. */
  gaps: string[];
}

/** A credential is left to the shell that runs the command. */
function command(args: string[], { input, scenario }: SavedLaunch): string {
  const variables = Object.entries(scenario.env).map(
    ([name, value]) => `${name}=${mayNameCredential(name) ? `"$${name}"` : shellQuote(value)}`,
  );
  const mode = input.mode && input.mode !== "tui" ? MODE_FLAGS[input.mode] : [];
  return [...variables, "pi", ...[...args, ...mode].map(shellQuote)].join(" ");
}

/** Proved as the user's own settings, with the companion where they need it. */
function settings(composition: Composition, chosen: Tool[], saved: Input): { text: string; misses: Miss[] } {
  const defaultTools = chosen
    .filter(({ active, name, registration }) => active && name !== LOADER && registration.tool.owner !== BUILTIN_MCP)
    .map(({ name }) => name);
  const only = chosen.map((tool) => tool.name).filter((name) => name !== LOADER);
  const { tools } = compose({ ...saved, args: [] });
  const hasOthers = [...composition.tools.values(), ...tools.values()].some(
    ({ name, source }) => source !== "builtin" && name !== LOADER && !only.includes(name),
  );
  const edits: Edit[] = [{ file: "user-settings", path: ["defaultTools"], value: defaultTools }];
  if (hasOthers) edits.push({ file: "user-settings", path: ["toolscope", "only"], value: only });
  const result = compose(withDraft({ ...saved, args: [] }, { ...NO_DRAFT, edits, installCompanion: hasOthers }));
  return {
    text: JSON.stringify({ defaultTools, toolscope: hasOthers ? { only } : undefined }, null, 2),
    misses: missesOf(chosen, result),
  };
}

function sdk({ tools, exclude }: ToolLists, { run }: Composition): string {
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

function missTexts(misses: Miss[]): string[] {
  const label = (state: Miss["given"]): string => STATE_LABELS[state].toLowerCase();
  const kinds = Map.groupBy(misses, ({ wanted, given }) => `${label(given)}, not ${label(wanted)}`);
  return [...kinds].map(
    ([kind, some]) =>
      `${listNames(
        some.map(({ name }) => name),
        8,
      )} will be ${kind}.`,
  );
}

/** No snippet names skills, so they are as the saved files have them. */
function skillTexts({ run }: Composition, saved: Input): string[] {
  const isOn = (start: PiStart): Map<string, boolean> =>
    new Map(skillVerdicts(start).map(({ skill, state }) => [skillId(skill.name), state !== "off"]));
  const given = isOn(beginPiStart({ ...saved, catalog: run.catalog }));
  const differing = [...isOn(run)].filter(([id, wanted]) => given.get(id) !== wanted);
  return [...Map.groupBy(differing, ([, wanted]) => wanted)].map(
    ([wanted, some]) => `${listNames(some.map(([id]) => id))} will be ${wanted ? "off, not on" : "on, not off"}.`,
  );
}

type Written = { text: string; misses: Miss[]; refusal?: string; lacks: string[] };

function write(kind: Exclude<SnippetKind, "markdown">, now: Composition, chosen: Tool[], saved: SavedLaunch): Written {
  const { input, scenario } = saved;
  const flags = splitFlags(launchFlags(input.args));
  const launch = [...Object.keys(scenario.env), ...flags.map(({ name }) => name)];
  if (kind === "settings") return { ...settings(now, chosen, input), lacks: launch };
  if (kind === "sdk") {
    const proof = provenAllowlist(now, chosen, input);
    return { ...proof, text: sdk(proof.lists, now), lacks: launch };
  }
  const proof = provenFlags(now, chosen, input);
  const line = command(proof.args, saved);
  const lacks = flags.filter(({ words }) => words.includes(WITHHELD)).map(({ name }) => `${name} VALUE`);
  return { ...proof, text: kind === "alias" ? `alias pi-tools=${shellQuote(line)}` : line, lacks };
}

/** `shown` narrows the selection, as a search does. Only the table includes tools that are off. */
export function copyOf(kind: SnippetKind, now: Composition, shown: Tool[], saved: SavedLaunch): Copy {
  if (kind === "markdown") return { text: markdown(shown), gateways: [], misses: [], gaps: [] };
  const chosen = withGateways(now, shown);
  const { text, misses, refusal, lacks } = write(kind, now, chosen, saved);
  const missing = [...lacks, ...(saved.scenario.leftOut ?? [])];
  const onScreen = new Set(shown);
  return {
    text,
    gateways: chosen.filter((tool) => !onScreen.has(tool)).map(({ name }) => name),
    misses,
    gaps: [
      ...(refusal ? [`With the saved files, Pi stops: ${refusal}.`] : missTexts(misses)),
      ...skillTexts(now, saved.input),
      ...(saved.scenario.unreadable ? ["Your line cannot be read, so this is without it."] : []),
      ...(missing.length > 0 ? [`It lacks your line's ${listNames(missing)}.`] : []),
    ],
  };
}
