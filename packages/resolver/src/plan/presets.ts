import type { Change, Draft } from "../config/draft.ts";
import { listChange } from "../config/draft.ts";
import { LOADER, RULE_KEYS, setRules } from "../config/rules.ts";
import { type Composition, differences, type Tool, type ToolState } from "../layers/compose.ts";
import { type Group, groupsOf } from "../layers/groups.ts";
import type { Input } from "../layers/input.ts";
import { BUILTIN_TOOLS, DEFAULT_TOOLS, isGateway } from "../model/catalog.ts";
import type { Scope } from "../model/setup.ts";
import { asPlanned, attemptOf, type Plan, plan, type Wish, wishFor, withChanges } from "./plan.ts";

export const READ_ONLY_TOOLS = ["read", "grep", "find", "ls"];
const CODING_TOOLS = BUILTIN_TOOLS.filter((name) => name !== "powershell");

/** The tools that a wish for many should cover: not the gateways, which follow, and none that cannot work. */
function isOrdinary({ name, registration }: Tool, { run }: Composition): boolean {
  if (name === LOADER || isGateway(name) || (name === "powershell" && run.setup.platform !== "win32")) return false;
  return registration.server !== undefined || (!registration.absent && registration.exposure !== "hidden");
}

/** A wish for whole groups. `choose` may leave a tool as it is. */
export function wishForGroups(
  now: Composition,
  scope: Scope,
  groups: Group[],
  choose: (tool?: Tool) => ToolState | undefined,
): Wish {
  const wish = { scope, tools: new Map<string, ToolState>(), servers: new Map<string, ToolState>() };
  for (const { tools, server } of groups) {
    for (const tool of tools) {
      const state = choose(tool);
      if (state === "off" ? tool.name !== LOADER : state && isOrdinary(tool, now))
        wish.tools.set(tool.name, state ?? "off");
    }
    const states = new Set(tools.length > 0 ? tools.map(choose) : [choose()]);
    const [state] = states;
    if (server && state && states.size === 1) wish.servers.set(server.name, state);
  }
  return wish;
}

export type LoadingMode = "all-active" | "balanced" | "loader-only";

/** Loading modes change how the reachable tools load. What is off stays off. */
export function wishForLoading(
  now: Composition,
  scope: Scope,
  groups: Group[],
  mode: LoadingMode,
  keep: string[] = [],
): Wish {
  const kept = new Set(mode === "balanced" ? keep : []);
  return wishForGroups(now, scope, groups, (tool) => {
    if (!tool || tool.state === "off") return undefined;
    return mode === "all-active" || kept.has(tool.name) ? "declared" : "on-demand";
  });
}

function builtinsWish(now: Composition, scope: Scope, on: string[]): Wish {
  const names = BUILTIN_TOOLS.filter((name) => now.tools.has(name));
  return { scope, tools: new Map(names.map((name) => [name, on.includes(name) ? "declared" : "off"])) };
}

const clearRules = (scope: Scope): Change[] =>
  RULE_KEYS.map((key) => ({ file: `${scope}-settings`, path: ["toolscope", key] }));
interface Preset {
  label: string;
  description: string;
  /** Edits made before the wish. */
  first?: (scope: Scope) => Change[];
  wish: (now: Composition, scope: Scope) => Wish;
  /** The only tools to leave reachable. A rule holds to that where Pi's own settings fall short. */
  only?: string[];
}

export const PRESETS = {
  defaults: {
    label: "Pi's defaults",
    description: "read, bash, edit and write, and no rules",
    first: (scope) => [listChange(scope), ...clearRules(scope)],
    wish: (now, scope) => ({ ...builtinsWish(now, scope, DEFAULT_TOOLS), withoutCompanion: true }),
  },
  coding: {
    label: "Coding",
    description: "The seven file and shell tools",
    wish: (now, scope) => builtinsWish(now, scope, CODING_TOOLS),
  },
  "read-only": {
    label: "Read-only",
    description: "read, grep, find and ls, and nothing else reachable",
    first: (scope) => [listChange(scope, READ_ONLY_TOOLS), ...clearRules(scope)],
    wish: (now, scope) => ({
      ...wishForGroups(now, scope, groupsOf(now), (tool) =>
        READ_ONLY_TOOLS.includes(tool?.name ?? "") ? "declared" : "off",
      ),
      withoutCompanion: true,
    }),
    only: READ_ONLY_TOOLS,
  },
  "no-shell": {
    label: "No shell",
    description: "bash and powershell off",
    wish: (now, scope) =>
      wishFor(
        scope,
        ["bash", "powershell"].filter((name) => now.tools.has(name)),
        "off",
      ),
  },
  "enable-all": {
    label: "Enable all",
    description: "Every tool declared",
    first: clearRules,
    wish: (now, scope) => wishForGroups(now, scope, groupsOf(now), () => "declared"),
  },
} satisfies Record<string, Preset>;

export type PresetId = keyof typeof PRESETS;

export function planPreset(given: Input, draft: Draft, scope: Scope, id: PresetId): Plan {
  const preset: Preset = PRESETS[id];
  const input = asPlanned(given, scope);
  const start = attemptOf(input, draft);
  const prepared = withChanges(input, start, preset.first?.(scope) ?? []);
  const wish = preset.wish(prepared.now, scope);
  let result = plan(given, prepared.draft, wish);

  // Extensions can add tools later in a session, so any that is loaded calls for the rule.
  const hasExtensions = start.now.run.catalog.extensions.some(({ role, disabled }) => !role && !disabled);
  if (preset.only && (result.refused.length > 0 || hasExtensions)) {
    const ruled = withChanges(input, attemptOf(input, result.draft), [setRules(scope, "only", preset.only)]);
    result = plan(given, ruled.draft, wish);
  }
  const sideEffects = differences(start.now, attemptOf(input, result.draft).now).filter(
    ({ name }) => !wish.tools.has(name),
  );
  return { ...result, sideEffects };
}
