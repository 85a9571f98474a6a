import { docsServer, extension, runs, TRUSTED } from "@toolscope/testkit";
import { anyArgs, anyFiles } from "@toolscope/testkit/arbitraries";
import { inputFor } from "@toolscope/testkit/model-input";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { NO_DRAFT } from "../config/draft.ts";
import { isEditable } from "../config/shape.ts";
import { resolve } from "../evaluation/resolve.ts";
import { compose, TOOL_STATES } from "../layers/compose.ts";
import { withDraft } from "../layers/input.ts";
import { plan } from "./plan.ts";
import { planPreset } from "./presets.ts";
import { wishFor, wishForSources } from "./wish.ts";

const asPlanned = (input, scope) => (scope === "project" ? { ...input, trust: "trusted" } : input);
const list = (defaultTools) => ({ "agent/settings.json": { defaultTools } });
const WEB = { "agent/extensions/web.ts": extension(["web_search", "web_fetch"]) };
const editsOf = ({ draft }) =>
  Object.fromEntries(draft.edits.map(({ file, path, value }) => [`${file} ${path.join(".")}`, value]));

test.each([
  ["a default goes off by a minus", {}, "user", "bash", "off", { "user-settings defaultTools": ["-bash"] }],
  [
    "the last entry takes its key with it",
    list(["-bash"]),
    "user",
    "bash",
    "declared",
    { "user-settings defaultTools": undefined },
  ],
  [
    "a plain list stays plain",
    list(["read"]),
    "user",
    "grep",
    "declared",
    { "user-settings defaultTools": ["read", "grep"] },
  ],
  [
    "a plain list's last name leaves it empty",
    list(["read"]),
    "user",
    "read",
    "off",
    { "user-settings defaultTools": [] },
  ],
  [
    "both copies of a name go",
    list(["read", "bash", "bash"]),
    "user",
    "bash",
    "off",
    { "user-settings defaultTools": ["read"] },
  ],
  [
    "an empty user list is not edited into the defaults",
    list([]),
    "project",
    "grep",
    "declared",
    { "project-settings defaultTools": ["grep"] },
  ],
  [
    "an extension's tool needs a rule",
    WEB,
    "user",
    "web_search",
    "off",
    { "user-settings toolscope.off": ["web_search"] },
  ],
  [
    "an off tool is selected and then deferred",
    {},
    "user",
    "grep",
    "on-demand",
    { "user-settings defaultTools": ["+grep"], "user-settings toolscope.onDemand": ["grep"] },
  ],
  [
    "an MCP tool follows mcp.json",
    docsServer({ exposure: "direct" }),
    "user",
    "mcp__docs__search",
    "off",
    { "user-mcp mcpServers.docs.toolExposure": { search: "hidden" } },
  ],
  [
    "a project override keeps the user's map",
    docsServer({ exposure: "direct", toolExposure: { delete_page: "hidden" } }),
    "project",
    "mcp__docs__search",
    "off",
    { "project-mcp mcpServers.docs.toolExposure": { delete_page: "hidden", search: "hidden" } },
  ],
  ["MCP stops turning codemode on", docsServer(), "user", "codemode", "off", { "user-mcp autoEnableCodemode": false }],
  [
    "a pattern keeps covering future tools",
    { ...WEB, "agent/settings.json": { toolscope: { off: ["web_*"] } } },
    "user",
    "web_search",
    "on-demand",
    { "user-settings toolscope.off": ["web_*", "!web_search"], "user-settings toolscope.onDemand": ["web_search"] },
  ],
])("%s", (_title, files, scope, name, state, edits) => {
  const planned = plan(inputFor({ ...files, ...TRUSTED }), NO_DRAFT, wishFor(scope, [name], state));
  expect(planned.refused).toEqual([]);
  expect(editsOf(planned)).toEqual(edits);
  expect(planned.draft.installCompanion).toBe(Object.keys(edits).some((key) => key.includes("toolscope")));
});

test("switching back leaves no draft, and no companion to install", () => {
  const input = inputFor({ ...WEB, ...docsServer({ exposure: "direct" }) });
  for (const name of ["bash", "web_search", "mcp__docs__search"]) {
    for (const state of ["off", "on-demand"] as const) {
      const there = plan(input, NO_DRAFT, wishFor("user", [name], state));
      expect(plan(input, there.draft, wishFor("user", [name], "declared")).draft).toMatchObject(NO_DRAFT);
    }
  }
});

test("the first file in .pi makes the edit wait for trust", () => {
  expect(plan(inputFor({}), NO_DRAFT, wishFor("project", ["bash"], "off")).inactive).toMatch(/not trusted this folder/);
  expect(plan(inputFor(TRUSTED), NO_DRAFT, wishFor("project", ["bash"], "off")).inactive).toBeUndefined();
});

test("a wish that no edit can grant is refused, with the cause", () => {
  const input = inputFor(
    { "agent/extensions/a.ts": extension([{ name: "secret", exposure: "hidden" }]) },
    { args: ["-xt", "bash"] },
  );
  const { refused, draft } = plan(input, NO_DRAFT, wishFor("user", ["secret", "bash"], "declared"));
  expect(refused.map(({ reason }) => reason)).toEqual([
    expect.stringContaining("`hidden` exposure"),
    expect.stringContaining("--exclude-tools"),
  ]);
  expect(draft).toEqual(NO_DRAFT);
  expect(
    plan(inputFor({ "agent/settings.json": "{" }), NO_DRAFT, wishFor("user", ["bash"], "off")).refused[0].reason,
  ).toMatch(/repaired first/);
});

test("a whole server goes off by `enabled`, and comes back", () => {
  const input = inputFor(docsServer({ exposure: "direct" }));
  const off = plan(input, NO_DRAFT, wishForSources("user", ["mcp:docs"], "off"));
  expect(editsOf(off)).toEqual({ "user-mcp mcpServers.docs.enabled": false });
  expect(plan(input, off.draft, wishForSources("user", ["mcp:docs"], "on")).draft).toMatchObject(NO_DRAFT);
});

const picks = fc.array(fc.tuple(fc.nat(), fc.constantFrom(...TOOL_STATES)), { minLength: 1, maxLength: 4 });

test("resolving any plan gives the wish, by edits in its own scope", async () => {
  let [granted, asked] = [0, 0];
  const property = fc.property(
    anyFiles,
    anyArgs,
    fc.constantFrom("user", "project"),
    picks,
    (files, args, scope, picked) => {
      const input = inputFor(files, { args });
      const before = compose(asPlanned(input, scope));
      const names = [...before.tools.keys()];
      const wish = { scope, tools: new Map(picked.map(([index, state]) => [names[index % names.length], state])) };
      const { draft, refused, overruled } = plan(input, NO_DRAFT, wish);
      const after = compose(withDraft(asPlanned(input, scope), draft));

      for (const [name, state] of wish.tools) {
        const isRefused = refused.some((refusal) => refusal.name === name);
        const isOverruled = overruled.some((obstacle) => obstacle.name === name);
        if (!isRefused) expect((after.tools.get(name)?.state ?? "off") === state).toBe(!isOverruled);
        // With the companion to fall back on, a lone tool can always be turned off.
        if (state === "off" && wish.tools.size === 1 && !args.includes("--no-extensions")) expect(refused).toEqual([]);
        [granted, asked] = [granted + Number(!isRefused), asked + 1];
      }
      for (const { file, path } of draft.edits)
        expect([file.split("-")[0], isEditable(file, path)]).toEqual([scope, true]);
    },
  );
  await fc.assert(property, { seed: 3, numRuns: runs(500, 10_000) });
  expect(granted / asked).toBeGreaterThan(2 / 3);
});

const effectsOf = ({ sideEffects }) => sideEffects.map(({ name, from, to }) => `${name}: ${from} > ${to}`).sort();
const DEFERRED = {
  "agent/extensions/a.ts": extension(["lint", "deploy"].map((name) => ({ name, exposure: "deferred" }))),
};

test.each([
  ["a built-in tool goes off alone", docsServer(), "bash", "off", []],
  ["a direct MCP tool goes off alone", docsServer({ exposure: "direct" }), "mcp__docs__search", "off", []],
  ["the first tool on demand brings the loader", {}, "bash", "on-demand", ["toolscope_load: off > declared"]],
  [
    "a gateway takes the tools behind it along",
    docsServer(),
    "codemode",
    "off",
    [
      "mcp__docs__delete_page: on-demand > off",
      "mcp__docs__get_page: on-demand > off",
      "mcp__docs__search: on-demand > off",
    ],
  ],
  [
    "a gateway that opens for one tool reaches the others too",
    DEFERRED,
    "lint",
    "on-demand",
    ["deploy: off > on-demand", "tool_search: off > declared"],
  ],
  [
    "a server that starts for one tool brings no other",
    docsServer({ exposure: "direct", enabled: false }),
    "mcp__docs__search",
    "declared",
    [],
  ],
])("side effects: %s", (_title, files, name, state, effects) => {
  expect(effectsOf(plan(inputFor(files), NO_DRAFT, wishFor("user", [name], state)))).toEqual(effects);
});

const stateIn = ({ tools }, name) => tools.get(name)?.state ?? "off";

/** Every reason for which a tool outside the wish may change. */
function isLegitimate({ name, from, to }, wish, before, after) {
  const wishesOnDemand = [...wish.tools.values()].includes("on-demand");
  const wishedServers = [...wish.tools.keys()].flatMap((wished) => before.tools.get(wished).registration.server ?? []);
  const [was, is] = [before.tools.get(name), after.tools.get(name)];

  // The loader comes with a tool on demand.
  if (name === "toolscope_load") return wishesOnDemand && to === "declared";
  // A gateway opens for a tool on demand, and Pi opens and closes them as its MCP tools need.
  if (name === "codemode" || name === "tool_search") {
    if (wishedServers.length > 0 || (wishesOnDemand && to === "declared")) return true;
  }
  // A tool is reached through a gateway that has opened, or was reached through one that has closed.
  if (to === "on-demand" && stateIn(before, is.via) === "off") return true;
  if (from === "on-demand" && stateIn(after, was.via) === "off") return true;
  return false;
}

test("a plan lists every other tool that changes, and none changes without a reason", async () => {
  let listed = 0;
  const scopes = fc.constantFrom("user", "project");
  const property = fc.property(anyFiles, anyArgs, scopes, picks, (files, args, scope, picked) => {
    // Under a project's own files, an edit for the user can come out otherwise. The laws cover that.
    fc.pre(scope === "project" || !Object.keys(files).some((path) => path.startsWith("project/.pi")));
    const input = inputFor(files, { args });
    const before = compose(asPlanned(input, scope));
    const names = [...before.tools.keys()];
    const wish = { scope, tools: new Map(picked.map(([index, state]) => [names[index % names.length], state])) };
    const { draft, sideEffects } = plan(input, NO_DRAFT, wish);
    const after = compose(withDraft(asPlanned(input, scope), draft));

    expect(sideEffects.filter((effect) => !isLegitimate(effect, wish, before, after))).toEqual([]);
    // The plan's own account, played over the old states, must give what the edits resolve to.
    const told = new Map(names.map((name) => [name, stateIn(before, name)]));
    for (const { name, from, to } of sideEffects) {
      expect([name, wish.tools.has(name), from]).toEqual([name, false, told.get(name) ?? "off"]);
      told.set(name, to);
    }
    const others = [...told.keys(), ...after.tools.keys()].filter((name) => !wish.tools.has(name));
    expect(others.filter((name) => (told.get(name) ?? "off") !== stateIn(after, name))).toEqual([]);
    listed += sideEffects.length;
  });
  await fc.assert(property, { seed: 3, numRuns: runs(1000, 10_000) });
  expect(listed).toBeGreaterThan(100);
});

test("a tool's last step always agrees with its state", async () => {
  const property = fc.property(
    anyFiles,
    anyArgs,
    fc.constantFrom("1.11.0", "1.0.4", "1.0.3", "0.87.1"),
    (files, args, version) => {
      for (const { name, state, steps } of resolve(inputFor(files, { args, version })).tools.values()) {
        const last = steps.findLast(({ effect }) => effect !== "none")?.effect ?? "off";
        expect(`${name} ${last === "on" ? "declared" : last}`).toBe(`${name} ${state}`);
      }
    },
  );
  await fc.assert(property, { seed: 4, numRuns: runs(1000, 20_000) });
});

test("a wish for the user is granted, and the plan says that the project overrules it", () => {
  const input = inputFor({ ...TRUSTED, "project/.pi/settings.json": { defaultTools: ["read"] } });
  expect(plan(input, NO_DRAFT, wishFor("user", ["ls"], "declared")).overruled[0].reason).toMatch(
    /project's settings replace the list/,
  );
});

test("a tool that an extension has deactivated, and could load again, gets a rule to keep it off", () => {
  const input = inputFor(WEB);
  const extension = input.catalog.extensions[0].path;
  input.catalog.changes.push({
    extension,
    event: "session_start",
    via: "active",
    added: [],
    removed: ["web_fetch", "write"],
  });
  expect(editsOf(plan(input, NO_DRAFT, wishFor("user", ["web_fetch", "write"], "off")))).toEqual({
    "user-settings defaultTools": ["-write"],
    "user-settings toolscope.off": ["web_fetch"],
  });
});

test("a parent folder's rule overrules a wish for the user, in a project with no files of its own", () => {
  const ruled = inputFor({ ...TRUSTED, "project/.pi/settings.json": { toolscope: { off: ["ls"] } } });
  const bare = inputFor(TRUSTED);
  const parents = [{ folder: bare.setup.project, file: ruled.setup.files["project-settings"] }];
  const input = { ...bare, setup: { ...bare.setup, parents, companion: "installed" } };
  const overruled = [{ name: "ls", reason: expect.stringContaining("A parent folder's `toolscope.off`") }];
  expect(plan(input, NO_DRAFT, wishFor("user", ["ls"], "declared")).overruled).toEqual(overruled);
  expect(planPreset(input, NO_DRAFT, "user", "coding").overruled).toEqual(overruled);
});
