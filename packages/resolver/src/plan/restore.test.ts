// Off and then on restores what was there: after every short run of other switches, and with or without saves.

import { extension, server, TRUSTED } from "@toolscope/testkit";
import { inputFor } from "@toolscope/testkit/model-input";
import { describe, expect, test } from "vitest";
import { applyDraft, isEmptyDraft, listChange, NO_DRAFT, revise } from "../config/draft.ts";
import { editsFor, withCurrentSteps, withDatedSteps } from "../config/history.ts";
import { replay } from "../config/merge.ts";
import { AS_SAVED, questionKey } from "../evaluation/scenario.ts";
import { compose } from "../layers/compose.ts";
import { withDraft } from "../layers/input.ts";
import { skillVerdicts } from "../layers/skills.ts";
import { LIMITS } from "../model/limits.ts";
import { plan } from "./plan.ts";
import { wishFor, wishForSources, wishToLoad } from "./wish.ts";

const USER = "agent/settings.json";
const SKILLS = ["a", "b", "c"].map((name) => ({
  name,
  path: `/kit/skills/${name}/SKILL.md`,
  baseDir: "/kit",
  source: "npm:kit",
  scope: "user",
  origin: "package",
  tokens: 1,
}));

function worldOf(files, skills?) {
  const input = inputFor({ ...TRUSTED, ...files });
  const setup = { ...input.setup, companion: "installed" };
  return { input: { ...input, setup, catalog: { ...input.catalog, skills }, earlier: [] }, draft: NO_DRAFT };
}

/** A step is `save`, or `KIND NAME STATE`. As on the page, a draft with no edit cannot be saved. */
function take({ input, draft }, scope, step) {
  if (step === "save") {
    if (isEmptyDraft(draft)) return { input, draft };
    const earlier = [...editsFor("", [{ ...draft, project: "" }]), ...input.earlier];
    return { input: { ...input, setup: applyDraft(input.setup, draft), earlier }, draft: NO_DRAFT };
  }
  const [kind, name, state] = step.split(" ");
  const wishing = { tool: wishFor, source: wishForSources }[kind];
  const wish = wishing ? wishing(scope, name.split(","), state) : wishToLoad(scope, { kind, name, on: state === "on" });
  return { input, draft: replay(input.setup, plan(input, draft, wish).draft) };
}

const after = (world, scope, steps) => steps.reduce((now, step) => take(now, scope, step), world);

/** `c` stands for a tool that an update adds: planning never sees it. */
const UPDATE = inputFor({ "agent/extensions/w.ts": extension(["c"]) }).catalog.tools;

function statesOf({ input, draft }) {
  const catalog = { ...input.catalog, tools: [...input.catalog.tools, ...UPDATE] };
  const { run, tools } = compose(withDraft({ ...input, catalog }, draft));
  const skills = skillVerdicts(run).map(({ skill, state }) => ({ name: skill.name, state }));
  return String(
    [...tools.values(), ...skills].flatMap(({ name, state }) => (state === "off" ? [] : `${name} ${state}`)),
  );
}

/** The runs of up to two of the `others` after which `what` does not come back as it was. */
function failures(world, scope, others, what) {
  const runs = [[], ...others.flatMap((one) => [[one], ...others.map((next) => [one, next])])];
  return runs.flatMap((run) => {
    const unsaved = after(world, scope, run);
    const was = statesOf(unsaved);
    return [[], ["save"]].flatMap((first) => {
      const off = after(unsaved, scope, [...first, `${what} off`]);
      if (statesOf(off) === was) return [];
      return [[], ["save"]].flatMap((then) =>
        statesOf(after(off, scope, [...then, `${what} on`])) === was
          ? []
          : [[...run, ...first, "OFF", ...then].join(", ")],
      );
    });
  });
}

describe.for(["user", "project"])("in the %s scope", (scope) => {
  test.for([{}, { skills: [] }, { skills: ["!**", "+skills/a/SKILL.md"] }])("a package with %j", (filters) => {
    const world = worldOf({ [USER]: { packages: [{ source: "npm:kit", ...filters }] } }, SKILLS);
    const others = ["skill a off", "skill b on", "skills kit off", "skills kit on", "package kit off"];
    expect(["skills kit", "package kit"].flatMap((what) => failures(world, scope, others, what))).toEqual([]);
  });

  test.for([
    { exposure: "direct" },
    { exposure: "deferred", toolExposure: { search: "hidden" } },
    { exposure: "hidden", toolExposure: { get: "direct" } },
    { enabled: false },
  ])("a tool of a server with %j", (entry) => {
    const world = worldOf({ "agent/mcp.json": { mcpServers: { docs: server(["get", "search"], entry) } } });
    const what = "tool mcp__docs__search";
    expect(failures(world, scope, [`${what} on-demand`, `${what} declared`, "source mcp:docs off"], what)).toEqual([]);
  });

  test.for([
    [["*", "!read", "!source:w.ts"]],
    [["*", "!read", "!source:w.ts", "a"]],
    [["*", "!read", "!source:w.ts", "!a"]],
    [["*", "!read", "!a"]],
    [["a*", "!source:w.ts"]],
    [["source:w.ts"]],
    [["bash", "!a"]],
  ])("an extension under %j", ([off]) => {
    const file = scope === "user" ? USER : "project/.pi/settings.json";
    const world = worldOf({ "agent/extensions/w.ts": extension(["a", "b"]), [file]: { toolscope: { off } } });
    expect(failures(world, scope, ["tool a off", "tool b on", "source w.ts off"], "source w.ts")).toEqual([]);
  });

  test("the built-in tools", () => {
    const others = ["tool bash off", "tool grep on", "source builtin off"];
    expect(failures(worldOf({}), scope, others, "source builtin")).toEqual([]);
  });
});

const ruled = (off) => worldOf({ "agent/extensions/w.ts": extension(["a", "b"]), [USER]: { toolscope: { off } } });

test("a source comes back as it was, though another tool was switched meanwhile", () => {
  const world = ruled(["*", "!read", "!source:w.ts", "!a"]);
  const back = after(world, "user", ["source w.ts off", "tool bash on", "source w.ts on"]);
  expect(statesOf(back)).toBe(statesOf(after(world, "user", ["tool bash on"])));
});

test("with no history, a source comes out of a wider rule, but for the tool that is off by name", () => {
  const back = after(ruled(["*", "!read", "a", "source:w.ts"]), "user", ["source w.ts on"]);
  expect(statesOf(back)).toBe("read declared,b declared,c declared");
});

test.for([[["source w.ts,db.ts off"]], [["source w.ts,db.ts off", "save"]], [["source w.ts off", "tool drop off"]]])(
  "one source comes back and no other, even where the steps of %j are not known",
  ([steps]) => {
    const world = worldOf({ "agent/extensions/w.ts": extension(["a"]), "agent/extensions/db.ts": extension(["drop"]) });
    const off = after(world, "user", steps);
    for (const draft of [off.draft, { ...off.draft, steps: undefined }])
      expect(statesOf(after({ ...off, draft }, "user", ["source w.ts on"]))).toMatch(
        /write declared,a declared,c declared$/,
      );
  },
);

test("a server that started for some tools gets its others back, with no steps left", () => {
  const entry = { enabled: false, exposure: "direct", toolExposure: { del: "direct" } };
  const world = worldOf({ "agent/mcp.json": { mcpServers: { docs: server(["get", "search", "del"], entry) } } });
  const some = after(world, "user", ["tool mcp__docs__search on", "tool mcp__docs__get on"]);
  const back = after({ ...some, draft: { ...some.draft, steps: undefined } }, "user", ["source mcp:docs on"]);
  expect(statesOf(back)).toContain("mcp__docs__del declared");
});

describe("a draft's steps", () => {
  const start = worldOf({ "agent/mcp.json": { mcpServers: { docs: server(["search"], { exposure: "direct" }) } } });
  const search = (...states) => states.map((state) => `tool mcp__docs__search ${state}`);
  const { input, draft } = after(start, "user", search("off", "on"));

  test("are nothing to save, and nothing to ask Pi", () => {
    const keyOf = (one) => questionKey({ setup: input.setup }, { ...AS_SAVED, draft: one });
    expect([draft.steps.length, isEmptyDraft(draft), keyOf(draft)]).toEqual([2, true, keyOf(NO_DRAFT)]);
  });

  test("go when something else changes their key", () => {
    const { setup } = after(start, "user", [...search("off"), "save"]).input;
    expect(replay(setup, draft).steps).toEqual([]);
  });

  test("are limited in number and in length", () => {
    const many = Array.from({ length: 300 }, (_, at) => listChange("user", [`+tool_${at}`]));
    const { steps } = revise(input.setup, NO_DRAFT, many);
    expect([steps.length, steps[0].value]).toEqual([LIMITS.steps, ["+tool_299"]]);
    const tooLong = listChange("user", ["x".repeat(LIMITS.stepsLength)]);
    expect(revise(input.setup, draft, [listChange("user", []), tooLong]).steps).toEqual(draft.steps);
  });

  test("give way to a later save of their key, even one that left it as it was", () => {
    const dated = withDatedSteps(draft, "2027-01-02");
    const left = (at, edits) => withCurrentSteps(dated, "", [{ at, project: "", edits }]).steps.length;
    const other = [listChange("user", [])];
    expect([left("2027-01-01", draft.steps), left("2027-01-03", draft.steps), left("2027-01-03", other)]).toEqual([
      2, 0, 2,
    ]);
  });

  test("may be missing, and then its edits stand in", () => {
    const world = after(start, "user", search("on-demand"));
    const stored = { ...world, draft: { ...world.draft, steps: undefined } };
    expect(statesOf(after(stored, "user", search("off", "on")))).toBe(statesOf(world));
  });
});

test.for(["user", "project"])("the user's own skills come back as they were, in the %s scope", (scope) => {
  const { agentDir } = inputFor({}).setup;
  const own = { baseDir: agentDir, source: "auto", origin: "top-level" };
  const skills = SKILLS.map((skill) => ({ ...skill, ...own, path: `${agentDir}/skills/${skill.name}/SKILL.md` }));
  const world = worldOf({}, skills);
  expect(statesOf(after(world, scope, ["skills user off"]))).not.toBe(statesOf(world));
  const others = ["skill a off", "skill b on", "skills user off", "skills user on"];
  expect(failures(world, scope, others, "skills user")).toEqual([]);
});

test("a plan names the tools that cannot come back on demand, since their gateway is off", () => {
  const world = worldOf({ "agent/mcp.json": { mcpServers: { docs: server(["get"]) } } });
  const exposedAfter = (steps) => {
    const { input, draft } = after(world, "user", steps);
    return plan(input, draft, wishForSources("user", ["mcp:docs"], "on")).exposed;
  };
  expect(exposedAfter(["source mcp:docs off"])).toEqual([]);
  expect(exposedAfter(["tool codemode off", "source mcp:docs off"])).toEqual(["mcp__docs__get"]);
});

test("a skill that was off on its own stays so among a hundred", () => {
  const { agentDir } = inputFor({}).setup;
  const own = { ...SKILLS[0], baseDir: agentDir, source: "auto", origin: "top-level" };
  const names = Array.from({ length: 100 }, (_, at) => `skill-${at}`);
  const skills = names.map((name) => ({ ...own, name, path: `${agentDir}/skills/${name}/SKILL.md` }));
  const { draft } = after(worldOf({}, skills), "user", ["skill skill-0 off", "skills user off", "skills user on"]);
  expect(draft.edits).toMatchObject([{ value: ["-skills/skill-0/SKILL.md"] }]);
});
