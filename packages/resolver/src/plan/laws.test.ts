// One plain example for each way in which an edit could do more, or less, than was asked.

import { DOCS, docsServer, extension, server, TRUSTED } from "@toolscope/testkit";
import { inputFor } from "@toolscope/testkit/model-input";
import { describe, expect, test } from "vitest";
import { applyDraft, handSnippet, listChange, NO_DRAFT, revise } from "../config/draft.ts";
import { revertOf } from "../config/history.ts";
import { joinDrafts, mergeEdit, replay } from "../config/merge.ts";
import { compose } from "../layers/compose.ts";
import { plan } from "./plan.ts";
import { planPreset } from "./presets.ts";
import { wishFor, wishForSources } from "./wish.ts";

const [USER, PROJECT] = ["agent/settings.json", "project/.pi/settings.json"];
const WEB = { "agent/extensions/web.ts": extension(["web_search", "web_fetch"]) };

const tool = (scope, name, state) => (input) => plan(input, NO_DRAFT, wishFor(scope, [name], state));
const source = (scope, name, state) => (input) => plan(input, NO_DRAFT, wishForSources(scope, [name], state));
const preset = (scope, id, keep?) => (input) => planPreset(input, NO_DRAFT, scope, id, keep);

const installed = () => ({ draft: { ...NO_DRAFT, installCompanion: true }, refused: [] });

/** Saves each plan in turn. */
function after(files, ...planners) {
  let input = inputFor({ ...TRUSTED, ...files });
  for (const planner of planners) {
    const { draft, refused } = planner(input);
    expect(refused).toEqual([]);
    input = { ...input, setup: applyDraft(input.setup, draft), earlier: [...draft.edits, ...(input.earlier ?? [])] };
  }
  const { tools } = compose(input);
  const data = (id) => input.setup.files[id].data;
  const { connection: _, ...docs } = data("user-mcp").mcpServers?.docs ?? {};
  return { input, data, docs, user: data("user-settings"), state: (name) => tools.get(name).state };
}

describe("a wish for the user holds in every project", () => {
  test("No shell, where this project has no bash already", () => {
    const { user } = after({ [PROJECT]: { defaultTools: ["-bash"] } }, preset("user", "no-shell"));
    expect(user).toEqual({ defaultTools: ["-bash"] });
  });

  test("Coding, where this project has two of its tools already", () => {
    const { user } = after({ [PROJECT]: { defaultTools: ["+grep", "+find"] } }, preset("user", "coding"));
    expect(user).toEqual({ defaultTools: ["+grep", "+find", "+ls"] });
  });
});

test("a wish for the project leaves the user's pi-disable-tools list, and says where to edit it", () => {
  const input = inputFor({
    ...TRUSTED,
    "agent/extensions/pi-disable-tools/index.ts": extension([]),
    "agent/extensions/pi-disable-tools/config.json": { disabled: ["bash"] },
  });
  input.catalog.extensions[0].role = "disable-tools";
  expect(tool("project", "bash", "declared")(input)).toMatchObject({
    draft: NO_DRAFT,
    refused: [{ reason: expect.stringContaining("The same switch in the user scope does it.") }],
  });
  expect(tool("user", "bash", "declared")(input).draft.edits).toMatchObject([{ file: "disable-tools", value: [] }]);
});

describe("off and then on restores", () => {
  test.each([
    [{ exposure: "direct", toolExposure: { "delete_*": "hidden" } }, "on"],
    [{ exposure: "direct", toolExposure: { "delete_*": "hidden" } }, "declared"],
    [{ exposure: "codemode" }, "on"],
    [{}, "declared"],
  ])("the server %j, by `%s`", (entry, on) => {
    const { docs } = after(docsServer(entry), source("user", "mcp:docs", "off"), source("user", "mcp:docs", on));
    expect(docs).toEqual(entry);
  });

  test.each([
    ["web_search", { ...WEB, [USER]: { toolscope: { onDemand: ["web_search"] } } }],
    ["bash", { [USER]: { toolscope: { onDemand: ["bash"] } } }],
    ["mcp__docs__search", docsServer({ exposure: "direct", toolExposure: { search: "deferred" } })],
  ])("%s to on demand, unless it is asked to be declared", (name, files) => {
    const back = (on) => after(files, installed, tool("user", name, "off"), tool("user", name, on)).state(name);
    expect([back("on"), back("declared")]).toEqual(["on-demand", "declared"]);
  });

  test.each(["web_*", "source:web.ts"])("a package's tool that was let out of `%s`, and no other", (entry) => {
    const toolscope = { off: [entry, "!web_search"] };
    const files = { ...WEB, [USER]: { toolscope } };
    expect(after(files, source("user", "web.ts", "off"), source("user", "web.ts", "on")).user).toEqual({ toolscope });
  });
});

test("one tool of a server that is all off comes back alone", () => {
  const files = docsServer({ exposure: "direct" });
  const { state } = after(files, source("user", "mcp:docs", "off"), tool("user", "mcp__docs__search", "on"));
  expect(DOCS.map((name) => state(`mcp__docs__${name}`))).toEqual(["off", "declared", "off"]);
});

describe("a rule keeps covering future tools", () => {
  test("a pattern gets an exception", () => {
    const files = { ...docsServer({ exposure: "direct" }), [USER]: { toolscope: { off: ["mcp__*"] } } };
    expect(after(files, installed, tool("user", "mcp__docs__search", "on")).user.toolscope).toEqual({
      off: ["mcp__*", "!mcp__docs__search"],
    });
  });

  test("a package is named as a source", () => {
    expect(after(WEB, source("user", "web.ts", "off")).user.toolscope).toEqual({ off: ["source:web.ts"] });
  });
});

describe("a draft merges", () => {
  const { setup } = inputFor({});
  const drafting = (list) => revise(setup, NO_DRAFT, [listChange("user", list)]);

  test("with an edit from outside", () => {
    const changed = inputFor({ [USER]: { defaultTools: ["-bash"] } }).setup;
    expect(replay(changed, drafting(["-edit"])).edits).toMatchObject([{ base: ["-bash"], value: ["-bash", "-edit"] }]);
  });

  test("with another project's draft for the user", () => {
    expect(joinDrafts(drafting(["-bash"]), drafting(["-edit"])).edits).toMatchObject([{ value: ["-bash", "-edit"] }]);
  });
});

describe("a refusal", () => {
  const SUBAGENT = { "agent/extensions/agents.ts": extension(["subagent"]) };
  const presets = [preset("user", "balanced", ["read"]), preset("project", "read-only")];

  test("under Balanced and Read-only names the order that grants the wish", () => {
    const { input } = after(SUBAGENT, ...presets);
    expect(tool("project", "subagent", "declared")(input).refused[0].reason).toMatch(
      /user scope first, and then in this/,
    );
    const wishes = ["user", "project"].map((scope) => tool(scope, "subagent", "declared"));
    expect(after(SUBAGENT, ...presets, ...wishes).state("subagent")).toBe("declared");
  });

  test("is not given to a package that keeps one of its own tools inactive", () => {
    const input = inputFor(WEB);
    const { path } = input.catalog.extensions[0];
    input.catalog.changes.push({
      extension: path,
      event: "session_start",
      via: "active",
      added: [],
      removed: ["web_fetch"],
    });
    expect(source("user", "web.ts", "on-demand")(input)).toMatchObject({
      refused: [],
      draft: { edits: [{ path: ["toolscope", "onDemand"], value: ["source:web.ts"] }] },
    });
  });
});

describe("presets", () => {
  test("Read-only keeps an `off` rule", () => {
    const { user } = after({ ...WEB, [USER]: { toolscope: { off: ["web_fetch"] } } }, preset("user", "read-only"));
    expect(user.toolscope).toEqual({ off: ["web_fetch"], only: ["read", "grep", "find", "ls"] });
  });

  test("Read-only for a project does not name the user's servers", () => {
    const { data, state } = after(docsServer({ exposure: "direct" }), preset("project", "read-only"));
    expect([data("project-mcp"), state("mcp__docs__search")]).toEqual([{}, "off"]);
  });

  test("Pi's defaults starts the servers that a preset disabled, and no other", () => {
    const files = { "agent/mcp.json": { mcpServers: { docs: server(DOCS), db: server(["get"], { enabled: false }) } } };
    expect(after(files, preset("user", "read-only")).docs).toEqual({ enabled: false });
    const { docs, state } = after(files, preset("user", "read-only"), preset("user", "defaults"));
    expect([docs, state("mcp__db__get")]).toEqual([{}, "off"]);
  });

  test("Pi's defaults goes back past several presets", () => {
    const presets = ["read-only", "enable-all", "defaults"].map((id) => preset("user", id));
    expect(after(docsServer(), ...presets).docs).toEqual({});
  });

  test("Enable all declares the hidden tools of a hidden server", () => {
    const files = docsServer({ exposure: "hidden", toolExposure: { "delete_*": "hidden" } });
    expect(after(files, preset("user", "enable-all")).state("mcp__docs__delete_page")).toBe("declared");
  });

  test("Balanced keeps its choice in the rule", () => {
    expect(after(WEB, preset("user", "balanced", ["read", "web_fetch"])).user.toolscope).toEqual({
      onDemand: ["*", "!codemode", "!tool_search", "!read", "!web_fetch"],
    });
  });
});

test("the steps for a read-only file can say to remove a key", () => {
  const { draft } = tool("user", "bash", "declared")(inputFor({ [USER]: { defaultTools: ["-bash"] } }));
  expect(handSnippet(draft, "user-settings")).toBe('Remove "defaultTools"');
});

describe("a server that lists the tools that it allows", () => {
  const ALLOWED = { exposure: "hidden", toolExposure: { get_page: "deferred", search: "direct" } };

  test("keeps the others hidden when it goes on demand", () => {
    const { state } = after(docsServer(ALLOWED), source("user", "mcp:docs", "on-demand"));
    expect(DOCS.map((name) => state(`mcp__docs__${name}`))).toEqual(["on-demand", "on-demand", "off"]);
  });

  test.each([
    ALLOWED,
    { exposure: "direct", toolExposure: { "delete_*": "hidden", "*": "deferred", search: "direct" } },
  ])("is as it was, %j, after off, one tool on, and on", (entry) => {
    const steps = [source("user", "mcp:docs", "off"), tool("user", "mcp__docs__search", "declared")];
    const { docs } = after(docsServer(entry), ...steps, source("user", "mcp:docs", "declared"));
    expect(JSON.stringify(docs)).toBe(JSON.stringify(entry));
  });
});

test("the built-in tools come back as they were", () => {
  const files = { [USER]: { defaultTools: ["read", "grep"] } };
  const { user } = after(files, source("user", "builtin", "off"), source("user", "builtin", "declared"));
  expect(user).toEqual(files[USER]);
});

test("a package that is let out of a wider rule stays so for its future tools", () => {
  const files = { ...WEB, [USER]: { toolscope: { off: ["*", "!read", "!source:web.ts"] } } };
  const { user } = after(files, installed, source("user", "web.ts", "off"), source("user", "web.ts", "declared"));
  expect(user).toEqual(files[USER]);
});

test("Read-only for the user covers the servers that a project brings", () => {
  const files = { "project/.pi/mcp.json": docsServer({ exposure: "direct" })["agent/mcp.json"] };
  expect(after(files, preset("user", "read-only")).state("mcp__docs__search")).toBe("off");
});

test("Enable all for a project starts a server that the project disabled", () => {
  const files = { ...docsServer(), "project/.pi/mcp.json": { mcpServers: { docs: { enabled: false } } } };
  expect(after(files, preset("project", "enable-all")).state("mcp__docs__search")).toBe("declared");
});

test("Balanced keeps its choice of the tools that are off in this project", () => {
  const files = { [PROJECT]: { defaultTools: ["read"] } };
  const { user } = after(files, preset("user", "balanced", ["read", "bash"]), preset("user", "balanced", ["read"]));
  expect(user.toolscope.onDemand).toContain("!bash");
});

test("a pattern that a merge brings back takes its old place", () => {
  const edit = { file: "user-mcp", path: [], base: { "a_*": "direct" }, value: { "*": "hidden", "a_*": "direct" } };
  expect(Object.keys(mergeEdit(edit, { "a_*": "direct", b: "hidden" }).value)).toEqual(["*", "a_*", "b"]);
});

describe("taking a save back", () => {
  const saveOf = (id, edit) => ({ id, project: "", edits: [edit], created: [] });

  test("names a later save that made the same change", () => {
    const off = { ...listChange("user", ["-bash"]) };
    const saves = [saveOf("c", off), saveOf("b", { ...listChange("user"), base: ["-bash"] }), saveOf("a", off)];
    const { setup } = inputFor({ [USER]: { defaultTools: ["-bash"] } });
    expect(saves.map((save) => revertOf(setup, save, saves).conflicts.length)).toEqual([0, 0, 1]);
  });

  test("does not bring back a server that has been deleted", () => {
    const save = saveOf("a", { file: "user-mcp", path: ["mcpServers", "docs", "enabled"], base: false });
    expect(revertOf(inputFor({ "agent/mcp.json": { mcpServers: {} } }).setup, save, [save]).draft.edits).toEqual([]);
  });
});

test("a project that starts a server for one tool, and then whole, is left with no override", () => {
  const steps = [source("project", "mcp:docs", "off"), tool("project", "mcp__docs__search", "declared")];
  const { data } = after(docsServer({ exposure: "direct" }), ...steps, source("project", "mcp:docs", "declared"));
  expect(data("project-mcp").mcpServers?.docs).toBeUndefined();
});

test.each([
  ["only", ["read"], ["read", "web_search"]],
  ["onDemand", ["*"], ["*", "!web_search"]],
])("taking back an `%s` rule removes it, though a tool has been let through since", (key, base, current) => {
  expect(mergeEdit({ file: "user-settings", path: ["toolscope", key], base }, current)).toEqual({ value: undefined });
});
