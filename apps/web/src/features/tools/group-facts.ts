import type { Group, Step, ToolState } from "@toolscope/resolver";
import { COMPANION, figure } from "@toolscope/resolver";
import type { ContextGroup } from "@toolscope/resolver/present";
import { stateOfAll } from "@toolscope/resolver/present";

/** What a group's row shows. It is plain data, so that the row is drawn again only when that changes. */
export interface GroupFacts {
  source: string;
  label: string;
  kind: Group["kind"] | "context";
  tokens: number;
  result: string;
  /** Set where it has a switch. */
  state?: ToolState;
  /** The line of a tool that stands for the others, or else why there is none. */
  steps?: Step[];
  note?: string;
  /** Set where a filter hides some of its rows. The switch is then for those that are left. */
  shown?: string[];
  isLoaded?: boolean;
  hasMenu?: boolean;
  /** The sources of its skills, with how many each has and whether all are off. */
  skills?: { name: string; count: number; isOff: boolean }[];
}

function factsOfText({ source, label, rows, tokens }: ContextGroup): GroupFacts {
  const facts = {
    source,
    label,
    tokens,
    kind: "context" as const,
    result: `${figure(rows.filter(({ state }) => state === "sent").length)} of ${figure(rows.length)}`,
  };
  const note = rows
    .slice(0, 12)
    .map(({ name }) => name)
    .join(", ");
  if (rows[0]?.kind !== "skill") return { ...facts, note };
  const skills = [...Map.groupBy(rows, (row) => row.source)].map(([name, own]) => ({
    name,
    count: own.length,
    isOff: own.every(({ state }) => state === "off"),
  }));
  return { ...facts, note, skills, state: skills.every(({ isOff }) => isOff) ? "off" : "declared" };
}

export function groupFacts(group: Group | ContextGroup): GroupFacts {
  if ("rows" in group) return factsOfText(group);
  const { source, label, kind, tokens, tools, unknown, empty, server } = group;
  const state = unknown && tools.length === 0 ? "on-demand" : stateOfAll(tools);
  const having = tools.filter((tool) => tool.state === state);
  const counted =
    state === "on-demand"
      ? `${figure(having.length)} on demand`
      : `${figure(state === "off" ? 0 : having.length)} of ${figure(tools.length)}`;
  const hasMenu = source !== COMPANION && Boolean(tools.length > 0 || server || group.package);
  return {
    source,
    label,
    kind,
    tokens,
    result: unknown ? "Unknown" : tools.length === 0 ? "None" : counted,
    state: hasMenu && kind !== "builtin" ? state : undefined,
    steps: having[0]?.steps,
    note: unknown ? `Tools unknown. ${unknown}` : empty,
    isLoaded: group.package && !group.isShut,
    hasMenu,
  };
}
