import { type Change, type Draft, type Edit, listChange, savedValue } from "../config/draft.ts";
import { coverFinder } from "../config/rule-entries.ts";
import { RULE_KEYS, setRules } from "../config/rules.ts";
import type { Tool, ToolState } from "../layers/compose.ts";
import { type Group, groupsOf } from "../layers/groups.ts";
import type { Input } from "../layers/input.ts";
import { BUILTIN_TOOLS, DEFAULT_TOOLS, GATEWAYS } from "../model/catalog.ts";
import { getIn, sameJson } from "../model/json.ts";
import { lineKey, type Scope } from "../model/setup.ts";
import { type Attempt, attemptOf, finishPlanning, startPlanning, withChanges } from "./attempt.ts";
import { rulesOf } from "./edit-steps.ts";
import { overruledIn, type Plan, plan } from "./plan.ts";
import { serverChanges } from "./server-edits.ts";
import { isOrdinary } from "./source-edits.ts";
import { type Obstacle, type Wish, type WishedState, wishFor } from "./wish.ts";
export const READ_ONLY_TOOLS = ["read", "grep", "find", "ls"];
const CODING_TOOLS = BUILTIN_TOOLS.filter((name) => name !== "powershell");

/** A project's files are shared, so a preset never names in them what only the user has. */
function mayName({ now }: Attempt, scope: Scope, { server, tools, kind }: Group): boolean {
  if (scope === "user" || kind === "builtin") return true;
  return server
    ? server.scope === "project" || getIn(now.run.files["project-mcp"].data, ["mcpServers", server.name]) !== undefined
    : tools.some(({ registration }) => registration.extension?.scope === "project");
}

const namedGroups = (attempt: Attempt, scope: Scope): Group[] =>
  groupsOf(attempt.now).filter((group) => mayName(attempt, scope, group));

/** A project cannot lift the user's `onDemand`, so there it is enough that such a tool is reachable. */
function builtinsWish(attempt: Attempt, scope: Scope, on: string[]): Wish {
  const findDeferring = coverFinder(scope === "project" ? (rulesOf(attempt, "user", "onDemand") ?? []) : []);
  const stateOf = (tool: Tool): WishedState => {
    if (!on.includes(tool.name)) return "off";
    return findDeferring(tool) < 0 ? "declared" : "on";
  };
  const tools = BUILTIN_TOOLS.flatMap((name) => attempt.now.tools.get(name) ?? []);
  return { scope, tools: new Map(tools.map((tool) => [tool.name, stateOf(tool)])) };
}

const clearRules = (scope: Scope): Change[] =>
  RULE_KEYS.map((key) => ({ file: `${scope}-settings`, path: ["toolscope", key] }));

/** Takes each key of the scope's servers back to before the presets that changed it last. */
function undoPresets({ draft, input, now }: Attempt, scope: Scope): Change[] {
  const file = `${scope}-mcp` as const;
  const edits = [...draft.edits, ...(input.earlier ?? [])].filter((edit) => edit.file === file && !edit.isStep);
  return [...Map.groupBy(edits, ({ path }) => lineKey(path)).values()].flatMap((newestFirst) => {
    let change: Change | undefined;
    for (const { path, base, value, byPreset } of newestFirst) {
      const current = change ? change.value : savedValue(now.run.setup, { file, path });
      if (!byPreset || !sameJson(current, value)) break;
      change = { file, path, value: base };
    }
    return change ?? [];
  });
}

/** Extensions can add tools later in a session, so any calls for the rule. So does a server that the scope cannot disable. */
function needsOnlyRule(attempt: Attempt, scope: Scope): boolean {
  const { now } = attempt;
  if (now.run.catalog.servers.some(({ name }) => !now.mcp.servers.has(name))) return true;
  const hasExtensions = now.run.catalog.extensions.some(({ role, disabled }) => !role && !disabled);
  return hasExtensions || groupsOf(now).some((group) => group.server?.enabled && !mayName(attempt, scope, group));
}

function readOnlyWish(attempt: Attempt, scope: Scope): Wish {
  const isRuled = rulesOf(attempt, scope, "only") !== undefined;
  const servers = isRuled ? [] : namedGroups(attempt, scope).filter(({ server }) => server);
  return {
    ...builtinsWish(attempt, scope, READ_ONLY_TOOLS),
    sources: new Map(servers.map(({ source }) => [source, "off"])),
  };
}

/** Declares the tools that pass the test, as far as the scope may name them. */
function declaring(attempt: Attempt, scope: Scope, test: (tool: Tool) => boolean): Wish {
  const tools = namedGroups(attempt, scope).flatMap((group) =>
    group.tools.filter((tool) => isOrdinary(tool, attempt.now) && test(tool)),
  );
  return wishFor(
    scope,
    tools.map(({ name }) => name),
    "declared",
  );
}

/** The rule leaves out the gateways, or what is behind them could take two steps to load. */
const deferAll = (scope: Scope, keep: string[]): Change =>
  setRules(scope, "onDemand", ["*", ...[...new Set([...Object.keys(GATEWAYS), ...keep])].map((name) => `!${name}`)]);

/** The earlier choice among the tools that are off here, and so were not offered. */
function keptUnseen(given: Input, draft: Draft, start: Attempt, scope: Scope): string[] {
  const { tools } = attemptOf(given, draft).now;
  const kept = (rulesOf(start, scope, "onDemand") ?? []).flatMap((entry) => /^!([^*:]+)$/.exec(entry)?.[1] ?? []);
  return kept.filter((name) => (tools.get(name)?.state ?? "off") === "off");
}

interface Preset {
  label: string;
  description: string;
  /** Edits made before the wish. `keep` is the user's choice, for a preset that asks for one. */
  first?: (attempt: Attempt, scope: Scope, keep: string[]) => Change[];
  wish: (attempt: Attempt, scope: Scope, keep: string[]) => Wish;
  /** It asks for many tools, and one that cannot follow is no reason to refuse. */
  isBroad?: boolean;
  /** The states that it is to leave no tool in. */
  ends?: ToolState[];
}

export const PRESETS = {
  defaults: {
    label: "Pi's defaults",
    description: "read, bash, edit and write, and no rules",
    first: (attempt, scope) => [listChange(scope), ...clearRules(scope), ...undoPresets(attempt, scope)],
    wish: (attempt, scope) => ({ ...builtinsWish(attempt, scope, DEFAULT_TOOLS), means: "settings" }),
  },
  coding: {
    label: "Coding",
    description: "The seven file and shell tools",
    wish: (attempt, scope) => builtinsWish(attempt, scope, CODING_TOOLS),
  },
  "read-only": {
    label: "Read-only",
    description: "read, grep, find and ls, and nothing else reachable",
    first: (attempt, scope) => [
      listChange(scope, READ_ONLY_TOOLS),
      ...(needsOnlyRule(attempt, scope) || rulesOf(attempt, scope, "only")
        ? [setRules(scope, "only", READ_ONLY_TOOLS)]
        : []),
    ],
    wish: readOnlyWish,
  },
  "no-shell": {
    label: "No shell",
    description: "bash and powershell off",
    wish: ({ now }, scope) =>
      wishFor(
        scope,
        ["bash", "powershell"].filter((name) => now.tools.has(name)),
        "off",
      ),
  },
  "enable-all": {
    label: "Enable all",
    description: "Every tool declared",
    first: (attempt, scope) => [
      ...clearRules(scope),
      ...namedGroups(attempt, scope).flatMap(({ server }) =>
        server && !server.enabled ? serverChanges(attempt, scope, server, "on").changes : [],
      ),
    ],
    wish: (attempt, scope) => ({
      // By name too, since a source that comes back leaves off what was off on its own.
      ...declaring(attempt, scope, () => true),
      sources: new Map(namedGroups(attempt, scope).map(({ source }) => [source, "declared"])),
    }),
    isBroad: true,
    ends: ["on-demand", "off"],
  },
  "all-active": {
    label: "All active",
    description: "Declare every tool that is reachable",
    first: (_attempt, scope) => [setRules(scope, "onDemand", [])],
    wish: (attempt, scope) => declaring(attempt, scope, ({ state }) => state === "on-demand"),
    isBroad: true,
    ends: ["on-demand"],
  },
  balanced: {
    label: "Balanced…",
    description: "Keep those you choose, and load the rest on demand",
    first: (_attempt, scope, keep) => [deferAll(scope, keep)],
    wish: (_attempt, scope, keep) => wishFor(scope, keep, "declared"),
    isBroad: true,
  },
  "loader-only": {
    label: "Loader only",
    description: "Load every tool on demand",
    first: (_attempt, scope) => [deferAll(scope, [])],
    wish: (_attempt, scope) => wishFor(scope, [], "on-demand"),
  },
} satisfies Record<string, Preset>;

export type PresetId = keyof typeof PRESETS;

/** The tools that a project's preset leaves as they are, because it may not name them. */
function unnamed(start: Attempt, draft: Draft, scope: Scope, states: ToolState[] = []): Obstacle[] {
  if (scope === "user" || states.length === 0) return [];
  const after = attemptOf(start.input, draft);
  const reason = "A project's preset does not name what only you have. The same preset in the user scope does it.";
  return groupsOf(after.now)
    .flatMap((group) => (mayName(after, scope, group) ? [] : group.tools))
    .flatMap((tool) =>
      states.includes(tool.state) && isOrdinary(tool, after.now) ? [{ name: tool.name, reason }] : [],
    );
}

export function planPreset(given: Input, before: Draft, scope: Scope, id: PresetId, keep: string[] = []): Plan {
  const preset: Preset = PRESETS[id];
  const start = startPlanning(given, before, scope);
  const chosen = id === "balanced" ? [...keep, ...keptUnseen(given, before, start, scope)] : keep;
  const prepared = withChanges(start, preset.first?.(start, scope, chosen) ?? []);
  const result = plan(given, finishPlanning(prepared, before, scope), preset.wish(prepared, scope, keep));
  const isNew = (edit: Edit): boolean => edit.file.endsWith("mcp") && !before.edits.some((old) => sameJson(old, edit));
  const edits = result.draft.edits.map((edit) =>
    id !== "defaults" && isNew(edit) ? { ...edit, byPreset: true } : edit,
  );
  const draft = { ...result.draft, edits };
  // What a preset changes is what it is for, so nothing is a side effect.
  const planned = { ...result, draft, sideEffects: [], overruled: scope === "user" ? overruledIn(given, draft) : [] };
  const left = [...result.refused, ...unnamed(start, draft, scope, preset.ends)];
  return preset.isBroad ? { ...planned, refused: [], left } : planned;
}
