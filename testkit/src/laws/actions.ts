// What a user or another program can do in the world, each with the laws that it must keep.

import * as fc from "fast-check";
import { expect } from "vitest";
import { installCompanion } from "../../../apps/server/src/files/companion.ts";
import { save, undoDraft } from "../../../apps/server/src/files/save.ts";
import {
  compose,
  conflictsOf,
  getIn,
  isEmptyDraft,
  NO_DRAFT,
  PRESETS,
  plan,
  planPreset,
  setIn,
  wishFor,
  wishForSources,
  withDraft,
} from "../../../packages/resolver/src/index.ts";
import { savedMessage } from "../../../packages/resolver/src/present/save.ts";
import { FILES, FUTURE, filesIn, SOURCES, TOOLS, USER_FILES } from "./world.ts";

const oneOf = fc.constantFrom;
const place = { project: oneOf("a", "b"), scope: oneOf("user", "project") };
const anyState = oneOf("off", "on", "declared", "on-demand");
const anySource = oneOf(...Object.keys(FUTURE));
const action = (kind, more = {}) => fc.record({ kind: fc.constant(kind), ...place, ...more });
const anySwitch = action("switch", { name: oneOf(...TOOLS), state: anyState });
const anySaves = { savesBefore: fc.boolean(), savesBetween: fc.boolean() };
export const anyAction = fc.oneof(
  anySwitch,
  anySwitch,
  action("group", { source: anySource, state: anyState }),
  action("preset", { id: oneOf(...Object.keys(PRESETS)) }),
  action("offAndOn", { name: oneOf(...TOOLS), ...anySaves }),
  action("offAndOn", { name: anySource, ...anySaves }),
  action("outside", { key: oneOf("defaultTools", "off") }),
  action("save"),
  action("undo", { index: fc.nat(3) }),
);

export const seen = {};
/** Counts each check, so that a law which no sequence reaches is noticed. */
function law(name, actual) {
  seen[name] = (seen[name] ?? 0) + 1;
  return expect(actual, name);
}

const stateIn = (tools, name) => tools.get(name)?.state ?? "off";
const statesIn = (tools, names = TOOLS) => Object.fromEntries(names.map((name) => [name, stateIn(tools, name)]));
const accepted = (state) => (state === "on" ? ["declared", "on-demand"] : [state]);
/** A wish for the user is judged where no project has a say, and one for a project once that is trusted. */
const judged = (world, { project, scope }) =>
  scope === "user" ? world.tools("bare") : world.tools(project, "trusted");

function act(world, { project, scope }, planner) {
  const { input, draft } = world.view(project);
  const planned = planner(input, draft);
  const usersEdits = ({ edits }) => edits.filter(({ file }) => !file.startsWith("project"));
  if (scope === "project") law("2: the user's files stay", usersEdits(planned.draft)).toEqual(usersEdits(draft));
  else {
    const bare = world.view("bare");
    law("1: no project sways it", usersEdits(planned.draft)).toEqual(planner(bare.input, bare.draft).draft.edits);
  }
  world.keep(project, planned.draft);
  return planned;
}

const wishing = (scope, name, state) => (input, draft) =>
  plan(input, draft, (name in FUTURE ? wishForSources : wishFor)(scope, [name], state));

/** The tools that changed, but for those that came or went with the gateway in front of them. */
function changedAmong(names, before, after) {
  const followsGateway = (name) =>
    [
      [before, after],
      [after, before],
    ].some(([open, shut]) => {
      const { via } = open.get(name) ?? {};
      return ["codemode", "tool_search"].includes(via) && stateIn(shut, via) === "off" && stateIn(shut, name) === "off";
    });
  return names.filter((name) => stateIn(before, name) !== stateIn(after, name) && !followsGateway(name));
}

function followAdvice(world, step, reason) {
  const { project, scope, name, state } = step;
  const { input, draft } = world.view(project);
  const rules = withDraft(input, draft).setup.files["user-settings"].data.toolscope;
  // Only the user's rules are beyond a scope's reach here, and only beyond a project's.
  law("8: a refusal has a cause", [scope, rules]).toEqual(["project", expect.anything()]);
  law("8: a refusal says what would do", reason).toMatch(/in the user scope/);
  act(world, { project, scope: "user" }, wishing("user", name, state));
  if (reason.includes("and then in this one")) act(world, step, wishing(scope, name, state));
  law("8: the advice works", accepted(state)).toContain(stateIn(judged(world, step), name));
}

const REACHABLE_AFTER = {
  "read-only": { read: true, grep: true, bash: false, web_search: false, web_new: false, mcp__docs__new: false },
  "no-shell": { bash: false },
  coding: { read: true, bash: true, edit: true, write: true, grep: true, find: true, ls: true },
  defaults: { read: true, bash: true, edit: true, write: true, grep: false },
  "enable-all": Object.fromEntries(TOOLS.map((name) => [name, true])),
};

/** Balanced asks about the tools that are on here. Where a project changes that question, the other answers must stand. */
function balanceUnlikeBare(world, project) {
  const kept = () => {
    const { input, draft } = world.view(project);
    const rule = withDraft(input, draft).setup.files["user-settings"].data.toolscope?.onDemand ?? [];
    return rule.filter((entry) => /^![^*:]+$/.test(entry));
  };
  const unasked = (where) => kept().filter((entry) => stateIn(world.tools(where), entry.slice(1)) === "off");
  const here = unasked(project);
  if (String(here) === String(unasked("bare"))) return false;
  const { input, draft } = world.view(project);
  world.keep(project, planPreset(input, draft, "user", "balanced", ["read"]).draft);
  law("1: what was not asked stays", kept()).toEqual(expect.arrayContaining(here));
  return true;
}

export const ACTIONS = {
  switch(world, step) {
    const { scope, name, state } = step;
    const before = judged(world, step);
    const { refused } = act(world, step, wishing(scope, name, state));
    const after = judged(world, step);
    const others = TOOLS.filter((other) => other !== name);
    law("4: one switch, one tool", changedAmong(others, before, after)).toEqual([]);
    law("5: future tools stay covered", changedAmong(Object.values(FUTURE), before, after)).toEqual([]);
    if (refused.length > 0) followAdvice(world, step, refused[0].reason);
    else law("1: the wish holds", accepted(state)).toContain(stateIn(after, name));
  },

  group(world, step) {
    const { scope, source, state } = step;
    const before = judged(world, step);
    const { refused } = act(world, step, wishing(scope, source, state));
    const after = judged(world, step);
    const own = [...SOURCES[source], FUTURE[source]];
    const others = TOOLS.filter((name) => !own.includes(name));
    const states = own.map((name) => stateIn(after, name));
    law("4: one source's switch, one source", changedAmong(others, before, after)).toEqual([]);
    if (scope === "user") law("8: nothing is refused the user", refused).toEqual([]);
    if (state === "off") law("5: off covers future tools", new Set(states)).toEqual(new Set(["off"]));
    else if (scope === "user") law("1: the source is back", new Set(states)).not.toEqual(new Set(["off"]));
    if (state === "on-demand" && refused.length === 0) law("5: so does on demand", states).not.toContain("declared");
  },

  preset(world, step) {
    const { project, scope, id } = step;
    const named = () => {
      const { input, draft } = world.view(project);
      const { files } = withDraft(input, draft).setup;
      return JSON.stringify([files["project-mcp"].data, files["project-settings"].data]).match(/docs|my.db|web/g) ?? [];
    };
    const before = named();
    if (id === "balanced" && scope === "user" && balanceUnlikeBare(world, project)) return;
    act(world, step, (input, draft) => planPreset(input, draft, scope, id, ["read"]));
    law("2: a preset names nothing of the user's", before).toEqual(expect.arrayContaining(named()));
    if (scope === "project" && id !== "read-only" && id !== "no-shell") return;
    const after = judged(world, step);
    for (const [name, isReachable] of Object.entries(REACHABLE_AFTER[id] ?? {})) {
      if (scope === "user" || !isReachable)
        law("1: the preset holds", [name, stateIn(after, name) !== "off"]).toEqual([name, isReachable]);
    }
  },

  async offAndOn(world, step) {
    const { scope, name, savesBefore, savesBetween } = step;
    if (savesBefore) await ACTIONS.save(world, step);
    const before = judged(world, step);
    if ((SOURCES[name] ?? [name]).every((tool) => stateIn(before, tool) === "off")) return;
    const start = statesIn(before, [...TOOLS, ...Object.values(FUTURE)]);
    act(world, step, wishing(scope, name, "off"));
    // A conflict discards the draft, with whatever it held before the switch.
    if (savesBetween && !(await ACTIONS.save(world, step))) return;
    act(world, step, wishing(scope, name, "on"));
    law("3: off and on restores", statesIn(judged(world, step), Object.keys(start))).toEqual(start);
  },

  /** Another program adds an entry about a tool that no draft has touched, and then the draft is saved. */
  async outside(world, step) {
    const { project, scope, key } = step;
    const name = scope === "user" ? USER_FILES[0] : filesIn(project)[0];
    const path = key === "off" ? ["toolscope", key] : [key];
    const entry = `${key === "off" ? "" : "-"}theirs_${world.outsiders++}`;
    const read = () => JSON.parse(world.texts([name])[0]);
    const saved = getIn(read(), path);
    const { input, draft } = world.view(project);
    // An undo can have left the draft in conflict already.
    if (conflictsOf(input.setup, draft).length > 0) return;
    const drafted = getIn(withDraft(input, draft).setup.files[`${scope}-settings`].data, path);
    world.box.write({ [name]: setIn(read(), path, [...(saved ?? []), entry]) });
    if (key === "off") installCompanion({ agentDir: world.box.path("agent"), project: world.box.cwd });
    const isSaved = await ACTIONS.save(world, step);
    const hasOnlySigns = [saved, drafted].every(
      (list) => !list || (list.length > 0 && list.every((one) => /^[-+]/.test(one))),
    );
    if (key === "off" || hasOnlySigns) law("6: entries do not conflict", isSaved).toBe(true);
    const merged = [...((isSaved ? drafted : saved) ?? []), entry];
    law("6: both edits are kept", getIn(read(), path).toSorted()).toEqual(merged.toSorted());
  },

  async save(world, { project }) {
    const { input, draft } = world.view(project);
    // The page offers no save of a draft with only steps.
    if (isEmptyDraft(draft)) return true;
    const [texts, forUser] = [world.texts(), world.tools("bare")];
    const saving = save(world.disk(project), draft, { by: "page", tools: [] });
    if (conflictsOf(input.setup, draft).length > 0) {
      await expect(saving).rejects.toThrow(/changed by someone else/);
      law("6: a conflict writes nothing", world.texts()).toEqual(texts);
      world.keep(project, NO_DRAFT);
      return false;
    }
    const { entry } = await saving;
    world.keep(project, NO_DRAFT);
    const elsewhere = filesIn(project === "a" ? "b" : "a");
    law("2: the other project stays", world.texts(elsewhere)).toEqual(
      elsewhere.map((name) => texts[FILES.indexOf(name)]),
    );
    if (!entry) return true;
    Object.assign(world, { last: { id: entry.id, before: texts, after: world.texts() } });
    if (savedMessage(input, draft).tone !== "success") return true;
    const was = compose({ ...input, trust: "untrusted" }).tools;
    const changed = TOOLS.filter((name) => stateIn(was, name) !== stateIn(forUser, name));
    law("7: green means that it holds here", statesIn(world.tools(project), changed)).toEqual(
      statesIn(forUser, changed),
    );
    if (project === "b" && draft.edits.some(({ file }) => file.startsWith("project")))
      law("7: green means trusted", world.start.trustsB).toBe(true);
    return true;
  },

  async undo(world, { index }) {
    const entry = world.history()[index] ?? world.history()[0];
    if (!entry) return;
    const disk = world.disk(entry.project.slice(-1));
    const texts = world.texts();
    const isLast = world.last?.id === entry.id && String(world.last.after) === String(texts);
    const draft = await Promise.try(undoDraft, disk, entry).catch((error) => {
      law("undo: only a later edit conflicts", [isLast, error.kind]).toEqual([false, "conflict"]);
      return NO_DRAFT;
    });
    if (isEmptyDraft(draft)) return;
    await save(disk, draft, { by: "cli", tools: [] });
    const data = (all) => all.map((text) => JSON.parse(text));
    if (isLast)
      law("undo: the last save goes whole", meaningOf(data(world.texts()))).toEqual(meaningOf(data(world.last.before)));
    const later = (all) => String(all).match(/theirs_\d+/g) ?? [];
    const itsOwn = later(JSON.stringify(entry.edits));
    const kept = later(texts).filter((name) => !itsOwn.includes(name));
    law("undo: later edits stay", later(world.texts())).toEqual(expect.arrayContaining(kept));
    law("undo: the companion stays", world.disk("a").setup.companion).toBe(disk.setup.companion);
  },
};

/** An override with no keys says nothing, and a save may drop it. */
const meaningOf = (files) => files.map((data) => (JSON.stringify(data) === '{"mcpServers":{"docs":{}}}' ? {} : data));
