// Profiles: named tool sets, under `toolscope.profiles` in either settings file.

import { isIndirect } from "../model/catalog.ts";
import type { Json } from "../model/json.ts";
import { getIn, isRecord, stringsIn } from "../model/json.ts";
import type { Scope } from "../model/setup.ts";
import { listNames } from "../model/words.ts";
import type { Change } from "./draft.ts";
import type { Subject } from "./rule-entries.ts";
import { coverFinder } from "./rule-entries.ts";

export const PROFILE_FLAG = "tool-profile";
/** A profile with no `format` has this one. */
export const PROFILE_FORMAT = 1;

export interface ProfileLists {
  /** The whole set, as entries of a rule. */
  tools: string[];
  /** Those of them that load on demand. */
  onDemand: string[];
}

export interface Profile extends ProfileLists {
  name: string;
  scope: Scope;
  /** Set for one from a folder above the project: its place among those. */
  parent?: number;
  /** It is in a later format, so it gives no tools. */
  isTooNew?: boolean;
}

/** The value of `toolscope` in each file that counts. */
export type ScopedRules = Partial<Record<Scope, Json>> & { parents?: (Json | undefined)[] };

export const isProfileName = (name: string): boolean => /^[\p{L}\p{N}][\p{L}\p{N}_.-]{0,39}$/u.test(name);

export const PROFILE_NAME_RULE =
  "A profile's name is up to 40 letters, digits, `-`, `_` and `.`, and starts with a letter or digit.";

export function profilesIn(rules: Json | undefined, scope: Scope, parent?: number): Profile[] {
  const all = getIn(rules, ["profiles"]);
  return Object.entries(isRecord(all) ? all : {}).flatMap(([name, entry]): Profile[] => {
    if (!isRecord(entry) || entry.tools === undefined) return [];
    const list = (value: Json | undefined): string[] => stringsIn([value ?? []].flat());
    if ((entry.format ?? PROFILE_FORMAT) !== PROFILE_FORMAT)
      return [{ name, scope, parent, tools: [], onDemand: [], isTooNew: true }];
    return [{ name, scope, parent, tools: list(entry.tools), onDemand: list(entry.onDemand) }];
  });
}

/** By name. The nearest folder's replaces any other of its name, and the user's comes last. */
export function profilesOf({ user, project, parents = [] }: ScopedRules): Profile[] {
  const all = [
    ...profilesIn(project, "project"),
    ...parents.flatMap((rules, parent) => profilesIn(rules, "project", parent)),
    ...profilesIn(user, "user"),
  ];
  return all
    .filter(({ name }, at) => all.findIndex((other) => other.name === name) === at)
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** An unknown name stands for a profile with no tools. */
export function profileNamed(rules: ScopedRules, name: string): Profile {
  return profilesOf(rules).find((profile) => profile.name === name) ?? { name, scope: "user", tools: [], onDemand: [] };
}

/** Why a name gives no tools, if it is no profile that can be used. */
export function whyUnusable(rules: ScopedRules, name: string): string | undefined {
  const profiles = profilesOf(rules);
  const found = profiles.find((profile) => profile.name === name);
  if (found)
    return found.isTooNew
      ? `The profile \`${name}\` is from a later Toolscope, so the model gets no tools. Update the companion.`
      : undefined;
  const names = profiles.map((profile) => profile.name);
  return `No profile is named \`${name}\`, so the model gets no tools. ${names.length > 0 ? `Choose from ${listNames(names, 12)}.` : "None is saved, or Pi does not trust the project that has it."}`;
}

/**
 * Whether a profile makes a tool active. It does for a tool that it names, and for a built-in one that it covers.
 * Any other stays as its extension or its server has it.
 */
export function activator({ tools, onDemand }: ProfileLists): (tool: Subject, exposure: string) => boolean {
  const [find, findDeferring] = [coverFinder(tools), coverFinder(onDemand)];
  return (tool, exposure) => {
    const entry = tools[find(tool)];
    if (entry === undefined || exposure === "hidden" || /^mcp(:|$)/.test(tool.source)) return false;
    if (isIndirect(exposure) && findDeferring(tool) >= 0) return false;
    return entry === tool.name || (tool.source === "builtin" && tool.name !== "powershell");
  };
}

/** Without lists, the profile is removed. */
export function setProfile(scope: Scope, name: string, lists?: ProfileLists): Change[] {
  const change = (key: string, value?: Json): Change => ({
    file: `${scope}-settings`,
    path: ["toolscope", "profiles", name, key],
    value,
  });
  const defers = lists?.onDemand.some((entry) => !entry.startsWith("!"));
  return [change("tools", lists?.tools), change("onDemand", defers ? lists?.onDemand : undefined), change("format")];
}

export const isProfileEdit = ({ path }: Change): boolean => path[0] === "toolscope" && path[1] === "profiles";
