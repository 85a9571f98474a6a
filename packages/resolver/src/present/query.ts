import type { Composition, Tool, ToolState } from "../layers/compose.ts";
import { sentTokens } from "../layers/cost.ts";
import type { Group } from "../layers/groups.ts";
import type { CatalogTool } from "../model/catalog.ts";
import type { Json } from "../model/json.ts";
import { getIn, isRecord } from "../model/json.ts";

export const SORTS = ["source", "name", "tokens"] as const;

/** Every part that is set must match. */
export interface Query {
  words?: string;
  state?: ToolState;
  activity?: "active" | "inactive";
  exposure?: string;
  source?: string;
  sort?: (typeof SORTS)[number];
}

const haystacks = new WeakMap<CatalogTool, string>();

/** At any depth. */
function parameterNames(schema: Json | undefined): string[] {
  if (typeof schema !== "object" || schema === null) return [];
  const properties = getIn(schema, ["properties"]);
  return [...(isRecord(properties) ? Object.keys(properties) : []), ...Object.values(schema).flatMap(parameterNames)];
}

function haystackOf({ source, registration: { tool, extension } }: Tool): string {
  let text = haystacks.get(tool);
  if (text === undefined) {
    const fields = [
      tool.name,
      tool.sentAs,
      tool.description,
      tool.namespace,
      source,
      extension?.source,
      tool.owner,
      ...parameterNames(tool.parameters),
    ];
    text = fields.join("\n").toLowerCase();
    haystacks.set(tool, text);
  }
  return text;
}

export function toolFilter({ words = "", state, activity, exposure, source }: Query): (tool: Tool) => boolean {
  const needles = words.toLowerCase().split(/\s+/).filter(Boolean);
  return (tool) =>
    (!state || tool.state === state) &&
    (!activity || tool.active === (activity === "active")) &&
    (!exposure || tool.registration.exposure === exposure || tool.registration.configured === exposure) &&
    (!source || tool.source === source) &&
    needles.every((needle) => haystackOf(tool).includes(needle));
}

export const isNarrowing = ({ words, state, activity, exposure }: Query): boolean =>
  Boolean(words?.trim() || state || activity || exposure);

/**
 * The groups cut down to the tools that match, and with those tools' tokens.
 * One that lists none stays until a filter could exclude them.
 */
export function filterGroups(groups: Group[], query: Query, matches = toolFilter(query)): Group[] {
  return groups
    .map((group) => {
      const tools = group.tools.filter(matches);
      return { ...group, tools, tokens: tools.reduce((sum, tool) => sum + sentTokens(tool), 0) };
    })
    .filter(
      ({ tools, unknown, empty, source }) =>
        tools.length > 0 || ((unknown ?? empty) && !isNarrowing(query) && (query.source ?? source) === source),
    );
}

export function sortTools(tools: Tool[], sort: Query["sort"]): Tool[] {
  if (sort === "name") return tools.toSorted((a, b) => (a.name < b.name ? -1 : 1));
  return sort === "tokens" ? tools.toSorted((a, b) => b.cost - a.cost) : tools;
}

export function countsOf({
  tools,
  declared,
}: Composition): Record<"registered" | "active" | "declared" | "onDemand", number> {
  const counts = { registered: 0, active: 0, declared: declared.length, onDemand: 0 };
  for (const { registration, active, state } of tools.values()) {
    if (!registration.absent) counts.registered++;
    if (active) counts.active++;
    if (state === "on-demand") counts.onDemand++;
  }
  return counts;
}
