// The order of the table. It follows the saved files, so that no row moves while a draft is made.

import type { Resolution } from "../evaluation/resolve.ts";
import type { Composition, Tool, ToolState } from "../layers/compose.ts";
import { decidingStep, TOOL_STATES } from "../layers/compose.ts";
import type { Group } from "../layers/groups.ts";
import { stepOf } from "../layers/pi-start.ts";
import { COMPANION } from "../layers/registry.ts";

/** Past these, the groups start folded. */
const FEW = { tools: 20, context: 12 };

export const isLarge = ({ tools, context }: Resolution): boolean =>
  tools.size > FEW.tools || context.length > FEW.context;

const GONE = stepOf("runtime", "off", "With the unsaved changes, Pi does not have it.");

/** A row for a tool that the draft takes away. */
const goneRow = (tool: Tool): Tool => ({
  ...tool,
  state: "off",
  active: false,
  via: undefined,
  promptTokens: 0,
  steps: [GONE],
});

/** Built in, then the dearest of a `plain` start, then what the draft adds. The loader comes and goes, so it is last. */
export function steadyGroups(saved: Resolution, now: Resolution, plain: Resolution): Group[] {
  const costs = new Map(plain.groups.map(({ source, tokens }) => [source, tokens]));
  const drafted = new Map(now.groups.map((group) => [group.source, group]));
  const rank = ({ source }: Group): number =>
    source === "builtin" ? Number.MAX_SAFE_INTEGER : source === COMPANION ? -1 : (costs.get(source) ?? 0);
  const kept = saved.groups
    .toSorted((a, b) => rank(b) - rank(a))
    .map((before) => {
      const group = drafted.get(before.source) ?? { ...before, tools: [], tokens: 0 };
      if (group === before) return group;
      const own = new Map(group.tools.map((tool) => [tool.name, tool]));
      const listed = new Set(before.tools.map(({ name }) => name));
      const rows = before.tools.flatMap(
        (tool) => own.get(tool.name) ?? (now.tools.has(tool.name) ? [] : goneRow(tool)),
      );
      return { ...group, tools: [...rows, ...group.tools.filter(({ name }) => !listed.has(name))] };
    });
  return [...kept, ...now.groups.filter(({ source }) => !kept.some((group) => group.source === source))];
}

/** The state that stands for a group. */
export function stateOfAll(tools: Tool[]): ToolState {
  return TOOL_STATES.find((state) => tools.some((tool) => tool.state === state)) ?? "off";
}

/** The tools that only their own extension keeps inactive. Such an extension usually has a tool that loads them. */
export function heldBack({ run, tools, keptOff }: Composition): Set<string> {
  const names = run.catalog.changes.flatMap(({ via, extension, removed }) =>
    removed.filter((name) => {
      const tool = tools.get(name);
      const isOwn = via === "active" && tool?.state === "off" && tool.registration.tool.owner === extension;
      return isOwn && !keptOff.has(name) && decidingStep(tool).layer === "runtime";
    }),
  );
  return new Set(names);
}
