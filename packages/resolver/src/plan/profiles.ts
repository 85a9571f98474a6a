// Saving, editing, renaming and removing profiles.

import type { Draft } from "../config/draft.ts";
import { NO_DRAFT } from "../config/draft.ts";
import type { Profile, ProfileLists } from "../config/profiles.ts";
import { isProfileEdit, PROFILE_FLAG, profileNamed, setProfile, whyUnusable } from "../config/profiles.ts";
import { withCover, withSource } from "../config/rule-entries.ts";
import { LOADER } from "../config/rules.ts";
import { isCompanionLoaded, ruleSources } from "../layers/companion.ts";
import type { Composition, Tool, ToolState } from "../layers/compose.ts";
import { compose, decidingStep, differences } from "../layers/compose.ts";
import { groupsOf } from "../layers/groups.ts";
import type { Input } from "../layers/input.ts";
import { withDraft } from "../layers/input.ts";
import { beginPiStart } from "../layers/pi-start.ts";
import { setIn } from "../model/json.ts";
import type { ConfigFile, Scope } from "../model/setup.ts";
import { TOOL_SEARCH } from "../model/tool-search.ts";
import { listNames } from "../model/words.ts";
import type { Attempt } from "./attempt.ts";
import { attemptOf, withChanges } from "./attempt.ts";
import type { Plan } from "./plan.ts";
import { entriesFor } from "./profile-lists.ts";
import { isOrdinary } from "./source-edits.ts";
import type { Obstacle, Wish, WishedState } from "./wish.ts";
import { satisfies } from "./wish.ts";

export interface ProfilePlan {
  draft: Draft;
  /** The tools that a profile cannot give the state that they have. */
  left: Obstacle[];
  /** What else the user would not expect of it. */
  notes: string[];
}

const usingProfile = (input: Input, name: string): Input => ({ ...input, args: [`--${PROFILE_FLAG}`, name] });

/** The user's profile is for every project, also where this one replaces it. */
function withoutNamesakes({ setup, ...input }: Input, name: string): Input {
  const without = (file: ConfigFile): ConfigFile => ({
    ...file,
    data: setIn(file.data, ["toolscope", "profiles", name], undefined),
  });
  const files = { ...setup.files, "project-settings": without(setup.files["project-settings"]) };
  return {
    ...input,
    setup: { ...setup, files, parents: setup.parents?.map((parent) => ({ ...parent, file: without(parent.file) })) },
  };
}

/** A project's profile is planned as Pi will read it once it trusts the project. */
function startFor(given: Input, draft: Draft, scope: Scope, name: string): Attempt {
  return attemptOf(
    usingProfile(scope === "project" ? { ...given, trust: "trusted" } : withoutNamesakes(given, name), name),
    draft,
  );
}

const stateIn = ({ now }: Attempt, { name }: Tool): ToolState => now.tools.get(name)?.state ?? "off";

function obstacleOf({ now }: Attempt, name: string): Obstacle {
  const tool = now.tools.get(name);
  const isServers = tool?.state === "on-demand" && tool.registration.server;
  const remedy = isServers ? " A profile cannot change a server's exposure." : "";
  return { name, reason: tool ? decidingStep(tool).text + remedy : "Pi does not have it without the flags." };
}

/** Stores the tools of `shown`. Of the draft, only other profiles' edits stay, so the default set-up is untouched. */
export function planNewProfile(
  given: Input,
  draft: Draft,
  scope: Scope,
  name: string,
  shown: Composition,
): ProfilePlan {
  const edits = draft.edits.filter(isProfileEdit);
  const start = startFor(
    given,
    { ...NO_DRAFT, edits, installCompanion: edits.length > 0 && draft.installCompanion },
    scope,
    name,
  );
  const tools = [...shown.tools.values()].filter((tool) => tool.name !== LOADER);
  const wanted = tools.filter(({ state }) => state !== "off");
  const store = (lists: ProfileLists): Attempt => withChanges(start, setProfile(scope, name, lists));

  // What stays off under `*` is its extension's own choice, and needs no exception. What a rule keeps off does.
  const wide = store({ tools: ["*"], onDemand: [] });
  const unwanted = tools.filter(
    (tool) =>
      tool.state === "off" &&
      (stateIn(wide, tool) !== "off" || wide.now.keptOff.has(tool.name) || tool.registration.server),
  );
  const covering = entriesFor(wanted, unwanted);
  const covered = store({ tools: covering, onDemand: [] });
  const isShort = (tool: Tool): boolean =>
    stateIn(covered, tool) === "off" || (tool.state === "declared" && stateIn(covered, tool) !== "declared");
  const named = [...new Set([...covering, ...wanted.filter(isShort).map((tool) => tool.name)])];

  const plain = store({ tools: named, onDemand: [] });
  const isDeferred = (tool: Tool): boolean => tool.state === "on-demand" && stateIn(plain, tool) === "declared";
  const deferred = wanted.filter(isDeferred);
  // Beside the loader, `tool_search` is on demand by itself.
  const listed = deferred.filter((tool) => tool.name !== TOOL_SEARCH || deferred.length === 1);
  const attempt = store({
    tools: named,
    onDemand: entriesFor(
      listed,
      wanted.filter(({ state }) => state === "declared"),
    ),
  });
  const left = tools.filter((tool) => stateIn(attempt, tool) !== tool.state);
  const unseen = groupsOf(shown).flatMap(({ source, unknown }) => (unknown ? [source] : []));
  const isReplaced =
    scope === "user" && profileNamed(ruleSources(beginPiStart(withDraft(given, draft))), name).scope === "project";
  const notes = [
    unseen.length > 0 && `The tools of ${listNames(unseen)} were not seen, so the profile leaves them off.`,
    attempt.now.tools.has(LOADER) &&
      !shown.tools.has(LOADER) &&
      `It also declares \`${LOADER}\`, for the tools that are on demand.`,
    isReplaced && "In this project, the project's profile of that name replaces it.",
  ];
  return {
    draft: attempt.draft,
    left: left.map((tool) => obstacleOf(attempt, tool.name)),
    notes: notes.filter((note) => note !== false),
  };
}

function listsWith(
  { tools, onDemand }: ProfileLists,
  subjects: Tool[],
  state: WishedState,
  source?: string,
): ProfileLists {
  const cover = (entries: string[], covered: boolean): string[] => {
    const isWhole = source !== undefined && source !== "builtin" && source !== "mcp";
    return withCover(isWhole ? withSource(entries, source, subjects, covered) : entries, subjects, covered);
  };
  // Off leaves `onDemand` as it is, so that on restores it.
  const defers = state === "on-demand" || state === "declared" ? cover(onDemand, state === "on-demand") : onDemand;
  return { tools: cover(tools, state !== "off"), onDemand: defers };
}

/** Grants a wish by editing the profile, in the file that has it. */
export function planInProfile(given: Input, before: Draft, name: string, wish: Wish): Plan {
  const unplanned = { draft: before, granted: new Map(), left: [], overruled: [], sideEffects: [] };
  const rules = ruleSources(compose(withDraft(given, before)).run);
  const profile = profileNamed(rules, name);
  const above = given.setup.parents?.[profile.parent ?? -1];
  const hindrance = whyUnusable(rules, name) ?? (above && `Edit the profile with \`${above.folder}\` as the project.`);
  if (hindrance)
    return {
      ...unplanned,
      refused: [...wish.tools.keys(), ...(wish.sources?.keys() ?? [])].map((one) => ({ name: one, reason: hindrance })),
    };

  const start = startFor(given, before, profile.scope, name);
  const all = [...start.now.tools.values()];
  const store = (lists: ProfileLists): Attempt => withChanges(start, setProfile(profile.scope, name, lists));
  let lists: ProfileLists = profile;
  for (const [source, state] of wish.sources ?? []) {
    const own = all.filter((tool) => tool.source === source && (state === "off" || isOrdinary(tool, start.now)));
    lists = listsWith(lists, own, state, source);
  }
  const refused: Obstacle[] = [];
  for (const [one, state] of wish.tools) {
    const covering = listsWith(
      lists,
      all.filter((tool) => tool.name === one),
      state,
    );
    const naming = { ...covering, tools: [...new Set([...covering.tools, one])] };
    const tries = state === "off" ? [covering] : [covering, naming];
    const granting = tries.find((tried) => satisfies(store(tried).now.tools.get(one)?.state ?? "off", state));
    if (granting) lists = granting;
    else refused.push(obstacleOf(store(naming), one));
  }
  const { draft, now } = store(lists);
  const isWished = (one: string): boolean =>
    wish.tools.has(one) || wish.sources?.has(now.tools.get(one)?.source ?? "") === true;
  const left = all.filter((tool) => {
    const state = wish.sources?.get(tool.source);
    return state && isOrdinary(tool, now) && !satisfies(now.tools.get(tool.name)?.state ?? "off", state);
  });
  return {
    ...unplanned,
    draft,
    refused,
    left: left.map((tool) => obstacleOf({ ...start, now }, tool.name)),
    sideEffects: differences(start.now, now).filter((change) => !isWished(change.name)),
  };
}

/** Without a new name, the profile is removed. */
export function planRename(input: Input, draft: Draft, { scope, name, tools, onDemand }: Profile, to?: string): Draft {
  const changes = [...setProfile(scope, name), ...(to === undefined ? [] : setProfile(scope, to, { tools, onDemand }))];
  return withChanges(attemptOf(input, draft), changes).draft;
}

/** The profile under which Pi can check a draft that edits only profiles. */
export function profileToCheck(input: Input, draft: Draft): string | undefined {
  if (!draft.edits.every(isProfileEdit)) return undefined;
  const run = beginPiStart(withDraft(input, draft));
  const isUsable = (name: string): boolean => !whyUnusable(ruleSources(run), name) && isCompanionLoaded(run);
  return draft.edits.map(({ path }) => path[2] ?? "").findLast(isUsable);
}

/** Whether the flags choose a profile that the files have. */
export function namesSavedProfile(input: Input): boolean {
  const run = beginPiStart(input);
  return run.flags.profile !== undefined && !whyUnusable(ruleSources(run), run.flags.profile);
}
