import type { ToolDefinition, ToolInfo } from "@earendil-works/pi-coding-agent";
import { LOADER, LOADER_MOST, LOADER_PARAMETERS, loaderDescription, stringsIn } from "@toolscope/resolver";
import { sourceOfTool } from "../describe/describe-tool.ts";

const MOST_CANDIDATES = 8;
const LINE_LENGTH = 200;

/** What the loader may load at this moment. */
export interface Loadable {
  /** Active, and left out of the request by a rule. */
  deferred: ToolInfo[];
  /** What `tool_search` could load, while the loader takes its place. */
  searchable?: ToolInfo[];
}

interface Choice {
  found: ToolInfo[];
  /** Weaker matches, which are listed and not loaded. */
  candidates: ToolInfo[];
}

async function choose(tools: ToolInfo[], query: string, names: string[]): Promise<Choice> {
  const byName = new Map(tools.map((tool) => [tool.name, tool]));
  const named = (list: string[]): ToolInfo[] => [...new Set(list)].flatMap((name) => byName.get(name) ?? []);
  if (names.length > 0) return { found: named(names), candidates: [] };
  if (byName.has(query)) return { found: named([query]), candidates: [] };
  const { rank } = await import("./search.ts").catch((cause: unknown) => {
    // As when the companion was updated or removed under this Pi.
    throw new Error("The search is unavailable until the user runs /reload. Load tools by name.", { cause });
  });
  const { ranked, strong } = rank(
    tools.map((tool) => ({ ...tool, source: `${sourceOfTool(tool)} ${tool.namespace?.description ?? ""}` })),
    query,
  );
  const found = strong.slice(0, LOADER_MOST);
  const others = ranked.filter((name) => !found.includes(name));
  return { found: named(found), candidates: named(others.slice(0, found.length > 0 ? LOADER_MOST : MOST_CANDIDATES)) };
}

const lineOf = ({ name, description }: ToolInfo): string =>
  `${name}: ${description.trim().split("\n")[0]?.slice(0, LINE_LENGTH)}`;

const guidance = (tool: ToolInfo): string => [lineOf(tool), ...(tool.promptGuidelines ?? [])].join("\n- ");

function answer({ found, candidates }: Choice, names: string[]): string {
  const listed = (heading: string): string => [heading, ...candidates.map(lineOf)].join("\n- ");
  if (found.length === 0) return listed("Nothing was loaded, since no tool matches well. Load one of these by name:");
  const skipped = names.filter((name) => !found.some((tool) => tool.name === name));
  return [
    "Loaded. These can be called from your next response.",
    ...found.map(guidance),
    ...(candidates.length > 0 ? [listed("Weaker matches, which you can load by name:")] : []),
    ...(skipped.length > 0 ? [`Not waiting to be loaded: ${skipped.join(", ")}.`] : []),
  ].join("\n\n");
}

export function loaderTool(loadable: () => Loadable, load: (tools: ToolInfo[]) => void): ToolDefinition {
  return {
    name: LOADER,
    label: "Load tools",
    description: loaderDescription([], false),
    parameters: LOADER_PARAMETERS,
    exposure: "model-only",
    // On "all", Pi waits for the MCP servers that are still connecting. Tools that are there already need no wait.
    reachesTools(input) {
      const { deferred, searchable } = loadable();
      const names = stringsIn(input.names as string[]);
      const isThere = (name: string): boolean => [...deferred, ...(searchable ?? [])].some((one) => one.name === name);
      return !searchable || (names.length > 0 && names.every(isThere)) ? [] : "all";
    },
    async execute(_id, parameters) {
      const { query = "", names = [] } = parameters as { query?: string; names?: string[] };
      if (names.length === 0 && query.trim() === "") throw new Error(`Give a query, or up to ${LOADER_MOST} names.`);
      const { deferred, searchable = [] } = loadable();
      const tools = [...deferred, ...searchable];
      const choice = await choose(tools, query.trim(), names);
      const { found, candidates } = choice;
      const namesOf = (list: ToolInfo[]): string[] => list.map(({ name }) => name);
      if (found.length + candidates.length === 0)
        throw new Error(`No tool to load matches that. ${loaderDescription(namesOf(tools), false)}`);
      if (found.length > 0) load(found);
      return {
        content: [{ type: "text", text: answer(choice, names) }],
        details: { loaded: namesOf(found), candidates: namesOf(candidates) },
      };
    },
  };
}
