import { docsServer, extension, TRUSTED } from "@toolscope/testkit";
import { inputFor } from "@toolscope/testkit/model-input";
import { expect, test } from "vitest";
import { NO_DRAFT } from "../config/draft.ts";
import { resolve } from "../evaluation/resolve.ts";
import { unknownSources } from "../evaluation/unknown.ts";
import { gapsOf } from "../plan/elsewhere.ts";
import { withoutRulesForChildren } from "../plan/pi-subagents.ts";
import { plan } from "../plan/plan.ts";
import { planPreset } from "../plan/presets.ts";
import { wishFor, wishForSources } from "../plan/wish.ts";
import { checkAgainst } from "../present/check.ts";
import { shortfallOf } from "../present/save.ts";
import { writersOf } from "../present/writers.ts";
import { compose } from "./compose.ts";
import { withDraft } from "./input.ts";
import { childAgents, reachedByChildren } from "./pi-subagents.ts";

const agent = (name, more = {}) => ({
  name,
  bundled: false,
  excluded: [],
  mcp: [],
  ownExtensions: false,
  unavailable: false,
  ...more,
});
const WORKER = agent("worker", { tools: ["read", "bash", "edit", "contact_supervisor"] });

function setUp({
  settings = {},
  agents = [WORKER],
  companion = "absent",
  tools = ["subagent"],
  files = {},
  args = [],
}) {
  const input = inputFor(
    {
      ...TRUSTED,
      "agent/settings.json": settings,
      "agent/extensions/agents.ts": extension(tools),
      "agent/extensions/web.ts": extension(["web_search"]),
      ...files,
    },
    { args },
  );
  const children = { owner: "/sandbox/agent/extensions/agents.ts", agents, blocked: false, folders: [] };
  return { ...input, setup: { ...input.setup, companion }, catalog: { ...input.catalog, children } };
}

const NO_BASH = { defaultTools: ["-bash"] };
const RULED = { settings: { toolscope: { off: ["bash"] } }, companion: "installed" };
const LAZY = [{ name: "subagent", defaultActive: false }, "subagents_enable"];
const valuesOf = ({ edits }) => Object.fromEntries(edits.map(({ path, value }) => [path.join("."), value]));
const evaluationOf = (input) => ({ input, resolution: resolve(input), scenario: { draft: NO_DRAFT }, unknown: [] });

test.each([
  ["`defaultTools` does not bind children", { settings: NO_BASH }, { bash: ["worker"] }],
  ["nor do flags", { args: ["--tools", "read,write,subagent"] }, { bash: ["worker"], edit: ["worker"] }],
  ["a rule does", RULED, {}],
  ["but not without the companion", { settings: { ...NO_BASH, ...RULED.settings } }, { bash: ["worker"] }],
  ["nothing is reached without `subagent`", { args: ["--tools", "read"] }, {}],
  ["unless the model can enable it", { settings: NO_BASH, tools: LAZY }, { bash: ["worker"] }],
  [
    "which a rule prevents",
    { settings: { ...NO_BASH, toolscope: { off: ["subagent"] } }, tools: LAZY, companion: "installed" },
    {},
  ],
  ["a gate runs commands though no agent has a shell", { settings: NO_BASH, agents: [] }, { bash: [] }],
])("%s", (_name, given, expected) => {
  expect(Object.fromEntries(reachedByChildren(compose(setUp(given))))).toEqual(expected);
});

test("a clone without the companion is a gap where only children would get the tool", () => {
  const input = setUp({ companion: "installed" });
  const { draft } = plan(input, NO_DRAFT, wishFor("project", ["bash"], "off"));
  expect(gapsOf(input, draft).map(({ place, back }) => `${place}: ${back}`)).toEqual([
    "untrusted: bash",
    "clone: bash",
  ]);
});

test("an agent gets its list, or else the defaults, with its servers' tools and without what is excluded or off", () => {
  const agents = [
    WORKER,
    agent("plain", { excluded: ["write"] }),
    agent("docs", { tools: [], mcp: ["docs"] }),
    agent("one", { tools: [], mcp: ["docs/search"] }),
  ];
  const files = docsServer({ toolExposure: { delete_page: "hidden" } });
  expect(childAgents(compose(setUp({ ...RULED, agents, files }))).map(({ tools }) => tools)).toEqual([
    ["read", "edit", "contact_supervisor"],
    ["read", "edit", "web_search"],
    ["mcp__docs__get_page", "mcp__docs__search"],
    ["mcp__docs__search"],
  ]);
});

test("only what the model can start is unknown", () => {
  const agents = [
    agent("cli", { runner: { kind: "command", name: "other" } }),
    agent("missing", { runner: { kind: "command", name: "gone" }, unavailable: true }),
    agent("boxed", { tools: ["read"], runner: { kind: "launcher", name: "jail" } }),
    agent("own", { tools: ["read", "special"], ownExtensions: true }),
    agent("modest", { tools: ["read"], ownExtensions: true }),
  ];
  const unknown = (given) => unknownSources(resolve(setUp(given))).map(({ source }) => source);
  expect(unknown({ agents })).toEqual(["agent:cli", "agent:boxed", "agent:own"]);
  expect(unknown({ agents, ...RULED })).toEqual(["agent:boxed", "agent:own"]);
  expect(unknown({ agents, args: ["--exclude-tools", "subagent"] })).toEqual([]);
  const unlisted = setUp({});
  unlisted.catalog.children.agents = undefined;
  expect(unknownSources(resolve(unlisted))).toMatchObject([{ source: "pi-subagents" }]);
});

test("a name that no tool has is a problem with the nearest name, except in the package's own agents", () => {
  const agents = [agent("peek", { tools: ["Read", "glob"] }), agent("theirs", { tools: ["nope"], bundled: true })];
  expect(resolve(setUp({ agents })).problems.map(({ message }) => message)).toEqual([
    expect.stringMatching(/`Read`.*Did you mean `read`/),
    expect.stringMatching(/`glob`.*Did you mean `find`/),
  ]);
});

test("a companion from before children were bound is an error, and an off switch updates it", () => {
  const input = setUp({ ...RULED, companion: "outdated" });
  expect(resolve(input).problems.map(({ code }) => code)).toContain("children-ignore-rules");
  expect(plan(input, NO_DRAFT, wishFor("user", ["edit"], "off")).draft.installCompanion).toBe(true);
});

test("`check` and the writers count what children reach", () => {
  const [open, closed] = [evaluationOf(setUp({ settings: NO_BASH })), evaluationOf(setUp(RULED))];
  const failure = "bash is reached through the child agent `worker`, and inside --deny.";
  expect([open, closed].map((one) => checkAgainst(one, { deny: ["bash"] }).failures.includes(failure))).toEqual([
    true,
    false,
  ]);
  expect([open, closed].map((one) => writersOf(one).tools.some(({ name }) => name === "bash"))).toEqual([true, false]);
});

test("an off switch also writes the rule, and switching on takes both back", () => {
  const input = setUp({});
  const { draft } = plan(input, NO_DRAFT, wishFor("user", ["bash"], "off"));
  expect([valuesOf(draft), draft.installCompanion]).toEqual([{ ...NO_BASH, "toolscope.off": ["bash"] }, true]);
  expect([reachedByChildren(compose(withDraft(input, draft))).size, shortfallOf(input, draft)]).toEqual([0, undefined]);
  expect(plan(input, draft, wishFor("user", ["bash"], "on")).draft).toMatchObject(NO_DRAFT);
});

test("no rule is written where no child can start, or for a tool that was off for everyone", () => {
  const input = setUp({});
  const both = plan(input, NO_DRAFT, wishFor("user", ["bash", "subagent"], "off"));
  expect(valuesOf(both.draft)).toEqual({ ...NO_BASH, "toolscope.off": ["subagent"] });
  expect(planPreset(input, NO_DRAFT, "user", "coding").draft.installCompanion).toBe(false);
});

test("the companion can be declined only where children are all that it is for", () => {
  const input = setUp({});
  const draftFor = (...names) => plan(input, NO_DRAFT, wishFor("user", names, "off")).draft;
  const declined = withoutRulesForChildren(input, draftFor("bash"));
  expect([valuesOf(declined), declined.installCompanion]).toEqual([NO_BASH, false]);
  expect(shortfallOf(input, declined)).toContain("Child agents keep `bash`");
  expect(withoutRulesForChildren(input, draftFor("bash", "web_search"))).toBeUndefined();
});

const SCRIPTER = agent("scripter", { tools: ["read", "codemode"] });
const DELETE = "mcp__docs__delete_page";
const withDocs = (override, more = {}) =>
  setUp({
    agents: [SCRIPTER],
    files: {
      ...docsServer({ exposure: "codemode" }),
      ...(override && { "project/.pi/mcp.json": { mcpServers: { docs: override } } }),
    },
    ...more,
  });

test.each([
  ["flags close the gateway", undefined, { args: ["--exclude-tools", "codemode"] }, ["scripter"]],
  ["flags remove the tool", undefined, { args: ["--exclude-tools", DELETE] }, ["scripter"]],
  ["the project hides it", { toolExposure: { delete_page: "hidden" } }, {}, ["scripter"]],
  ["the project stops its server", { enabled: false }, {}, ["scripter"]],
  ["the user hides it", undefined, { files: docsServer({ toolExposure: { delete_page: "hidden" } }) }, undefined],
  ["a rule keeps it off", { enabled: false }, { ...RULED, settings: { toolscope: { off: [DELETE] } } }, undefined],
  ["a rule closes the gateway", undefined, { ...RULED, settings: { toolscope: { off: ["codemode"] } } }, undefined],
])("who reaches a tool behind a gateway when %s", (_name, override, more, expected) => {
  expect(reachedByChildren(compose(withDocs(override, more))).get(DELETE)).toEqual(expected);
});

test.each([
  [DELETE, (scope, state) => wishFor(scope, [DELETE], state)],
  ["source:mcp:docs", (scope, state) => wishForSources(scope, ["mcp:docs"], state)],
])("a project's switch also writes the rule %s, since a child in a subfolder reads no override", (entry, wish) => {
  const input = withDocs();
  const { draft } = plan(input, NO_DRAFT, wish("project", "off"));
  expect([valuesOf(draft)["toolscope.off"], draft.installCompanion]).toEqual([[entry], true]);
  expect(reachedByChildren(compose(withDraft(input, draft))).has(DELETE)).toBe(false);
  expect(shortfallOf(input, withoutRulesForChildren(input, draft))).toContain("Child agents keep");
  expect(plan(input, draft, wish("project", "on")).draft).toMatchObject(NO_DRAFT);
  expect(valuesOf(plan(input, NO_DRAFT, wish("user", "off")).draft)["toolscope.off"]).toBeUndefined();
});

test("a server that only the project stops is unknown while children can run it", () => {
  const unknown = (more) => {
    const input = withDocs({ enabled: false }, more);
    const tools = input.catalog.tools.filter(({ mcp }) => !mcp);
    return unknownSources(resolve({ ...input, catalog: { ...input.catalog, tools } })).map(({ source }) => source);
  };
  const ruled = { ...RULED, settings: { toolscope: { off: ["source:mcp:docs"] } } };
  expect([unknown({}), unknown(ruled), unknown({ agents: [WORKER] })]).toEqual([["mcp:docs"], [], []]);
});
