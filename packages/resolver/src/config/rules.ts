// The companion's rules: the `toolscope` key of the two settings files.

import { getIn, type Json, stringsIn } from "../model/json.ts";
import { SCOPES, type Scope } from "../model/setup.ts";
import { TOOL_SEARCH } from "../model/tool-search.ts";
import type { Change } from "./draft.ts";
import type { Profile, ScopedRules } from "./profiles.ts";
import { profileNamed } from "./profiles.ts";
import { coverFinder, type Subject } from "./rule-entries.ts";

export const RULE_KEYS = ["off", "only", "onDemand"] as const;
export type RuleKey = (typeof RULE_KEYS)[number];

/** The files' rules, and the profile that a session has chosen. */
export type RuleSources = ScopedRules & { profile?: Profile };

export const allRules = ({ user, project, parents = [] }: ScopedRules): (Json | undefined)[] => [
  user,
  project,
  ...parents,
];

export function withProfile(rules: ScopedRules, name: string | undefined): RuleSources {
  return { ...rules, profile: name === undefined ? undefined : profileNamed(rules, name) };
}

export interface Verdict {
  key: RuleKey;
  scope: Scope;
  /** Set for a rule from a folder above the project: its place in `parents`. */
  parent?: number;
  /** Set where the verdict is this profile's, whose `tools` is an `only`. */
  profile?: string;
  /** The entry that matches. `only` has none, since it leaves the tool out. */
  entry?: { index: number; text: string };
}

/** A lone string counts as a list of one, so that the slip does not let a tool through. */
export function ruleList(source: Json | undefined, key: RuleKey): string[] | undefined {
  const value = getIn(source, [key]);
  if (typeof value === "string") return [value];
  return Array.isArray(value) ? stringsIn(value) : undefined;
}

/** An empty `only` is a rule: it allows nothing. */
export function hasRules(source: Json | undefined): boolean {
  return RULE_KEYS.some((key) => (key === "only" ? ruleList(source, key) : ruleList(source, key)?.length));
}

/** Whether any rule keeps tools off. `onDemand` does not. */
export function restricts(sources: RuleSources): boolean {
  return (
    sources.profile !== undefined ||
    allRules(sources).some((rules) => ruleList(rules, "off")?.length || ruleList(rules, "only"))
  );
}

export const turnsOff = (verdict: Verdict | undefined): boolean => verdict !== undefined && verdict.key !== "onDemand";

/** The rules that a companion can read: 1 has names and patterns, and 2 adds `source:`, `!` and profiles. */
export const RULES_FORMAT = 2;

export function formatOf(source: Json | undefined): number {
  if (getIn(source, ["profiles"]) !== undefined) return 2;
  return RULE_KEYS.some((key) => ruleList(source, key)?.some((entry) => /^(!|source:)/.test(entry))) ? 2 : 1;
}

export function setRules(scope: Scope, key: RuleKey, entries: string[]): Change {
  const value = entries.some((entry) => !entry.startsWith("!")) || key === "only" ? entries : undefined;
  return { file: `${scope}-settings`, path: ["toolscope", key], value };
}

/**
 * Rules only subtract: both scopes' `off` and `onDemand` hold, and a tool must be in each scope's `only`.
 * A profile subtracts too, and has its own `onDemand` in the place of the others.
 */
export function ruleJudge(sources: RuleSources): (tool: Subject) => Verdict | undefined {
  const files = [
    ...SCOPES.map((scope) => ({ scope, source: sources[scope], parent: undefined })),
    ...(sources.parents ?? []).map((source, parent) => ({ scope: "project" as const, source, parent })),
  ];
  const { profile } = sources;
  const inFiles = RULE_KEYS.filter((key) => !profile || key !== "onDemand").flatMap((key) =>
    files.flatMap(({ scope, source, parent }) => {
      const entries = ruleList(source, key);
      return entries ? [{ entries, by: { key, scope, parent } }] : [];
    }),
  );
  const inProfile = (["only", "onDemand"] as const).flatMap((key) =>
    profile
      ? [
          {
            entries: key === "only" ? profile.tools : profile.onDemand,
            by: { key, scope: profile.scope, parent: profile.parent, profile: profile.name },
          },
        ]
      : [],
  );
  const rules = [...inFiles, ...inProfile].map(({ by, entries }) => ({
    by,
    find: coverFinder(entries),
    verdicts: entries.map((text, index) => ({ ...by, entry: { index, text } })),
  }));
  return (tool) => {
    if (tool.name === LOADER) return undefined;
    for (const { by, find, verdicts } of rules) {
      const index = find(tool);
      if (by.key === "only" && index < 0) return by;
      if (by.key !== "only" && index >= 0) return verdicts[index];
    }
    return undefined;
  };
}

/**
 * Whether `onDemand` can take an active tool out of the request. Tools with `codemode` or `deferred` exposure
 * are on demand already, and so are direct ones while `codemode` runs in its "only" mode and stands in for them.
 */
export function isDeferrable(name: string, exposure: string, scriptsOnly: boolean): boolean {
  return scriptsOnly
    ? exposure === "model-only" && name !== "codemode"
    : exposure === "model-only" || exposure === "direct";
}

export const LOADER = "toolscope_load";
export const LOADER_MOST = 4;

export const LOADER_PARAMETERS = {
  type: "object",
  properties: {
    query: { type: "string", description: "What you need to do" },
    names: { type: "array", items: { type: "string" }, maxItems: LOADER_MOST, description: "Exact tool names" },
  },
};

/**
 * Names as many tools as fit in a few lines, so that the model knows what there is to load.
 * `searches` says that the loader takes the place of `tool_search`.
 */
export function loaderDescription(waiting: readonly string[], searches: boolean): string {
  const deferred = waiting.filter((name) => !(searches && name === TOOL_SEARCH));
  let room = 900;
  const named = deferred.filter((name) => {
    room -= name.length + 2;
    return room >= 0;
  });
  const more = named.length < deferred.length ? ` and ${deferred.length - named.length} more` : "";
  return [
    "Load more tools, by query or by name. They can be called from your next response.",
    ...(deferred.length > 0 ? [`Not loaded yet: ${named.join(", ")}${more}.`] : []),
    ...(searches ? ["A query also finds tools that are not named here, such as those of MCP servers."] : []),
  ].join(" ");
}
