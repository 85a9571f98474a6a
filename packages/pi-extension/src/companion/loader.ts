import type { ToolDefinition, ToolInfo } from "@earendil-works/pi-coding-agent";
import { LOADER, LOADER_MOST, LOADER_PARAMETERS, loaderDescription } from "@toolscope/resolver";

const wordsOf = (text: string): string[] =>
  text
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean)
    .map((word) => word.replace(/(?<=.{3})(ing|es|ed|s|e)$/, ""));

/** The best matches: a word counts for more in a name than in a description, and for more where it is rare. */
export function search(tools: ToolInfo[], query: string): ToolInfo[] {
  const exact = tools.filter(({ name }) => name === query.trim());
  if (exact.length > 0) return exact;
  const entries = tools.map((tool) => ({
    tool,
    name: new Set(wordsOf(tool.name)),
    text: new Set(wordsOf(tool.description)),
    score: 0,
  }));
  for (const word of new Set(wordsOf(query))) {
    const hits = entries.filter(({ name, text }) => name.has(word) || text.has(word));
    for (const hit of hits) hit.score += Math.log(1 + tools.length / hits.length) * (hit.name.has(word) ? 3 : 1);
  }
  const [best, ...others] = entries.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score);
  const close = best ? [best, ...others.filter(({ score }) => score >= best.score / 2)] : [];
  return close.slice(0, LOADER_MOST).map(({ tool }) => tool);
}

function choose(deferred: ToolInfo[], { query = "", names = [] }: { query?: string; names?: string[] }): ToolInfo[] {
  if (names.length === 0 && query.trim() === "") throw new Error(`Give a query, or up to ${LOADER_MOST} names.`);
  const found = names.length > 0 ? deferred.filter(({ name }) => names.includes(name)) : search(deferred, query);
  if (found.length === 0)
    throw new Error(`No tool to load matches that. ${loaderDescription(deferred.map(({ name }) => name))}`);
  return found;
}

function guidance({ name, description, promptGuidelines = [] }: ToolInfo): string {
  return [`${name}: ${description.trim().split("\n")[0]}`, ...promptGuidelines.map((line) => `- ${line}`)].join("\n");
}

export function loaderTool(deferred: () => ToolInfo[], load: (names: string[]) => void): ToolDefinition {
  return {
    name: LOADER,
    label: "Load tools",
    description: loaderDescription([]),
    parameters: LOADER_PARAMETERS,
    exposure: "model-only",
    async execute(_id, parameters) {
      const request = parameters as { query?: string; names?: string[] };
      const found = choose(deferred(), request);
      const loaded = found.map(({ name }) => name);
      load(loaded);
      const skipped = (request.names ?? []).filter((name) => !loaded.includes(name));
      const parts = ["Loaded. These can be called from your next response.", ...found.map(guidance)];
      if (skipped.length > 0) parts.push(`Not waiting to be loaded: ${skipped.join(", ")}.`);
      return { content: [{ type: "text", text: parts.join("\n\n") }], details: { loaded } };
    },
  };
}
