import type { ToolDefinition, ToolInfo } from "@earendil-works/pi-coding-agent";
import { LOADER, LOADER_MOST, LOADER_PARAMETERS, loaderDescription, stringsIn } from "@toolscope/resolver";
import { sourceOfTool } from "../describe/describe-tool.ts";
import type { Loadable } from "./loadable.ts";

const MOST_CANDIDATES = 8;
const LINE_LENGTH = 200;

interface Choice {
  found: ToolInfo[];
  /** Weaker matches, which are listed and not loaded. */
  candidates: ToolInfo[];
}

async function choose(tools: ToolInfo[], query: string, names: string[]): Promise<Choice> {
  const byName = new Map(tools.map((tool) => [tool.name, tool]));
  const named = (list: string[]): ToolInfo[] => [...new Set(list)].flatMap((name) => byName.get(name) ?? []);
  if (names.length > 0 && names.every((name) => byName.has(name))) return { found: named(names), candidates: [] };
  if (byName.has(query)) return { found: named([query]), candidates: [] };
  const { rank } = await import("./search.ts").catch((cause: unknown) => {
    // As when the companion was updated or removed under this Pi.
    throw new Error("The search is unavailable until the user runs /reload. Load tools by name.", { cause });
  });
  const { ranked, strong } = rank(
    tools.map((tool) => ({ ...tool, source: `${sourceOfTool(tool)} ${tool.namespace?.description ?? ""}` })),
    names.length > 0 ? names.filter((name) => !byName.has(name)).join(" ") : query,
  );
  // For a name that no tool has, the nearest are listed and not loaded.
  const found = names.length > 0 ? names.filter((name) => byName.has(name)) : strong.slice(0, LOADER_MOST);
  const others = ranked.filter((name) => !found.includes(name));
  return { found: named(found), candidates: named(others.slice(0, found.length > 0 ? LOADER_MOST : MOST_CANDIDATES)) };
}

const lineOf = ({ name, description }: ToolInfo): string =>
  `${name}: ${description.trim().split("\n")[0]?.slice(0, LINE_LENGTH)}`;

const guidance = (tool: ToolInfo): string => [lineOf(tool), ...(tool.promptGuidelines ?? [])].join("\n- ");

function answer({ found, candidates }: Choice, names: string[], { declared, scripted, gateway }: Loadable): string {
  const listed = (heading: string, tools: ToolInfo[]): string[] =>
    tools.length > 0 ? [[heading, ...tools.map(lineOf)].join("\n- ")] : [];
  const among = (tools: ToolInfo[], others: ToolInfo[]): ToolInfo[] =>
    tools.filter((tool) => others.some(({ name }) => name === tool.name));
  const toLoad = (tools: ToolInfo[]): ToolInfo[] =>
    tools.filter((tool) => among([tool], [...declared, ...scripted]).length === 0);
  const [loaded, all] = [toLoad(found), [...found, ...candidates]];
  const unknown = names.filter((name) => !found.some((tool) => tool.name === name));
  return [
    ...(loaded.length > 0 ? ["Loaded. These can be called from your next response.", ...loaded.map(guidance)] : []),
    ...(unknown.length > 0 ? [`No tool to load is named ${unknown.join(", ")}.`] : []),
    ...(found.length + unknown.length === 0 ? ["Nothing was loaded, since no tool matches well."] : []),
    ...listed("You have these already:", among(found.length > 0 ? found : candidates, declared)),
    ...listed("Call these from a codemode script, with no loading:", among(all, scripted)),
    ...listed("Weaker matches, which you can load by name:", toLoad(candidates)),
    ...behindGateway(gateway),
  ].join("\n\n");
}

const behindGateway = (gateway: ToolInfo | undefined): string[] =>
  gateway
    ? [
        `MCP servers may have more tools. The tool ${gateway.name} searches and calls those; load it by name if you lack it.`,
      ]
    : [];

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
      const now = loadable();
      const tools = [...now.deferred, ...(now.searchable ?? [])];
      // What the model has competes too, or a repeated query would load the next best tools.
      const choice = await choose([...tools, ...now.declared, ...now.scripted], query.trim(), names);
      const [found, candidates] = [choice.found, choice.candidates].map((list) =>
        list.filter((tool) => tools.includes(tool)),
      ) as [ToolInfo[], ToolInfo[]];
      const namesOf = (list: ToolInfo[]): string[] => list.map(({ name }) => name);
      if (choice.found.length + choice.candidates.length === 0)
        throw new Error(
          [
            `No tool to load matches that. ${loaderDescription(namesOf(tools), false)}`,
            ...behindGateway(now.gateway),
          ].join(" "),
        );
      if (found.length > 0) load(found);
      return {
        content: [{ type: "text", text: answer(choice, names, now) }],
        details: { loaded: namesOf(found), candidates: namesOf(candidates) },
      };
    },
  };
}
