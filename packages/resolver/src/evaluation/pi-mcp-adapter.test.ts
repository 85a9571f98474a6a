import { DOCS, docsServer, server, TRUSTED } from "@toolscope/testkit";
import { inputFor } from "@toolscope/testkit/model-input";
import { expect, test } from "vitest";
import { NO_DRAFT } from "../config/draft.ts";
import { parseConfig } from "../config/parse.ts";
import { decidingStep } from "../layers/compose.ts";
import { withDraft } from "../layers/input.ts";
import { reachedByChildren } from "../layers/pi-subagents.ts";
import { placeholderTool } from "../model/catalog.ts";
import { filtersKey } from "../model/pi-mcp-adapter.ts";
import { planFix } from "../plan/fix.ts";
import { plan } from "../plan/plan.ts";
import { planPreset } from "../plan/presets.ts";
import { wishFor, wishForSources } from "../plan/wish.ts";
import { reconcileWithRequest, unexplained } from "./reconcile.ts";
import { resolve } from "./resolve.ts";
import { unknownSources } from "./unknown.ts";

const OWNER = "/x/pi-mcp-adapter/index.ts";
const NAMES = DOCS.map((tool) => `docs_${tool}`);

/** The adapter, which has seen the server `docs`. */
function adapted(files, shared = {}, state = "connected") {
  const input = inputFor(files);
  const own = (name, more) => ({ ...placeholderTool(name, OWNER), defaultActive: true, tokens: 30, ...more });
  const sharedMcp = Object.entries(shared).map(([name, data]) => [
    name,
    parseConfig("user-mcp", name, JSON.stringify(data)),
  ]);
  const catalog = {
    ...input.catalog,
    servers: [],
    extensions: [{ path: OWNER, source: "npm:pi-mcp-adapter", scope: "user", origin: "package", replacesMcp: true }],
    tools: [
      own("mcp"),
      own("mcp__docs", { proxyFor: "docs" }),
      ...DOCS.map((tool) => own(`docs_${tool}`, { mcp: { server: "docs", tool } })),
    ],
    adapter: {
      extension: OWNER,
      files: [0, 1, 2, 3, 4, 5],
      servers: [{ name: "docs", state, imported: {}, connectsAtStart: true }],
    },
  };
  return { ...input, catalog, setup: { ...input.setup, sharedMcp: Object.fromEntries(sharedMcp) } };
}

const override = (keys) => ({ mcpServers: { docs: keys } });
const statesOf = (input, draft = NO_DRAFT) => {
  const { tools } = resolve(withDraft(input, draft));
  return NAMES.map((name) => tools.get(name).state);
};

test("later files override earlier ones key by key, in an untrusted project and with comments too", () => {
  const input = adapted(
    { "project/.pi/mcp.json": '// mine\n{ "mcpServers": { "docs": {\n"excludeTools": ["delete_*"], } } }' },
    {
      ".config/mcp/mcp.json": override(server(DOCS, { excludeTools: ["search"], directTools: true })),
      ".mcp.json": override({ directTools: ["search"] }),
    },
  );
  const resolution = resolve(input);
  expect([statesOf(input), unknownSources(resolution)]).toEqual([["on-demand", "declared", "off"], []]);
  expect(decidingStep(resolution.tools.get("docs_delete_page"))).toMatchObject({
    text: "`excludeTools` says `delete_*`.",
    line: 3,
  });
});

test("a server that did not connect is unknown, unless it is disabled", () => {
  const unknown = (more) =>
    unknownSources(resolve(adapted(docsServer(more), {}, "failed"))).map(({ source }) => source);
  expect([unknown({}), unknown({ disabled: true })]).toEqual([["mcp:docs"], []]);
});

test("search mode holds nothing back at a start where every server is lazy and cached", () => {
  const input = adapted(docsServer({ directTools: "search" }));
  expect(statesOf(input)).toEqual(Array(3).fill("on-demand"));
  Object.assign(input.catalog.adapter.servers[0], { connectsAtStart: false, cachedFor: filtersKey({}) });
  expect(statesOf(input)).toEqual(Array(3).fill("declared"));
});

test("a tool that only an older spelling excludes is not taken to be off", () => {
  const input = adapted(docsServer({ excludeTools: ["find_note"] }));
  input.catalog.tools.push({ ...placeholderTool("docs_find-note", OWNER), mcp: { server: "docs", tool: "find-note" } });
  const resolution = resolve(input);
  expect(resolution.tools.get("docs_find-note").state).toBe("on-demand");
  expect(unknownSources(resolution)).toMatchObject([{ source: "mcp:docs" }]);
});

const ENTRIES = [
  {},
  { directTools: true },
  { directTools: "search" },
  { directTools: ["search"], excludeTools: ["docs_delete_page"] },
  { includeTools: ["get_*"] },
  { excludeTools: ["*_page"] },
  { disabled: true, directTools: true },
];
const CASES = ENTRIES.flatMap((entry) => ["user", "project"].map((scope) => [entry, scope]));

test.for(CASES)(
  "with %j, one switch in the %s scope changes one tool, and the way back restores it",
  ([entry, scope]) => {
    const input = adapted({ ...TRUSTED, ...docsServer(entry) });
    const before = statesOf(input);
    for (const [index, name] of NAMES.entries()) {
      for (const state of ["declared", "on-demand", "off"]) {
        const { draft, refused } = plan(input, NO_DRAFT, wishFor(scope, [name], state));
        expect([refused, statesOf(input, draft)]).toEqual([[], before.with(index, state)]);
        expect(draft.edits.filter(({ file }) => !file.startsWith(scope))).toEqual([]);
        const back = state === "off" && before[index] !== "off" ? "on" : before[index];
        const again = plan(input, draft, wishFor(scope, [name], back)).draft;
        expect(statesOf(input, again)).toEqual(before);
        if (before[index] !== "off") expect(again.edits).toEqual([]);
      }
    }
  },
);

test.for(CASES.slice(0, -2))(
  "with %j, a server that goes off in the %s scope comes back as it was",
  ([entry, scope]) => {
    const input = adapted({ ...TRUSTED, ...docsServer(entry) });
    const { draft } = plan(input, NO_DRAFT, wishForSources(scope, ["mcp:docs"], "off"));
    expect(draft.edits).toEqual([{ file: `${scope}-mcp`, path: ["mcpServers", "docs", "disabled"], value: true }]);
    expect(plan(input, draft, wishForSources(scope, ["mcp:docs"], "on")).draft.edits).toEqual([]);
  },
);

test("an empty list that the file spells out is back after several switches", () => {
  const input = adapted(docsServer({ excludeTools: [] }));
  const wishes = ["off", "on"].flatMap((state) => NAMES.map((name) => wishFor("user", [name], state)));
  expect(wishes.reduce((draft, wish) => plan(input, draft, wish).draft, NO_DRAFT).edits).toEqual([]);
});

test("a pattern that lets one tool out goes on covering later ones", () => {
  const input = adapted(docsServer({ excludeTools: ["*_page"] }));
  const { draft } = plan(input, NO_DRAFT, wishFor("user", ["docs_get_page"], "on"));
  expect(draft.edits.map(({ value }) => value)).toEqual([["delete_page"], ["docs_*_page", "!docs_get_page"]]);
});

test("a wish for the user is judged without the project's shared file, and never defines the project's server", () => {
  const overruled = adapted(docsServer(), { ".mcp.json": override({ excludeTools: ["search"] }) });
  const edits = (input) => plan(input, NO_DRAFT, wishFor("user", ["docs_search"], "off")).draft.edits;
  expect(edits(overruled)).toMatchObject([{ file: "user-mcp", value: ["search"] }]);
  const theirs = adapted({}, { ".mcp.json": override(server(DOCS)) });
  expect(edits(theirs)).toMatchObject([{ file: "user-settings", value: ["docs_search"] }]);
});

test("an edit goes under the older key where a file uses that", () => {
  const input = adapted({ "agent/mcp.json": { "mcp-servers": { docs: server(DOCS) } } });
  const { draft } = plan(input, NO_DRAFT, wishForSources("user", ["mcp:docs"], "off"));
  expect(draft.edits.map(({ path }) => path)).toEqual([["mcp-servers", "docs", "disabled"]]);
});

test.for([
  ["read-only", "off"],
  ["enable-all", "declared"],
  ["all-active", "declared"],
  ["loader-only", "on-demand"],
])("the preset %s makes the server's tools %s", ([preset, state]) => {
  const input = adapted(docsServer({ directTools: ["search"] }));
  const { draft, refused } = planPreset(input, NO_DRAFT, "user", preset);
  expect([refused, statesOf(input, draft)]).toEqual([[], Array(3).fill(state)]);
});

test("a companion of the first format is not trusted with the gateways, and a save updates it", () => {
  const given = adapted({ ...docsServer(), "agent/settings.json": { toolscope: { off: ["docs_search"] } } });
  const input = { ...given, setup: { ...given.setup, companion: "outdated", companionFormat: 1 } };
  const { draft } = planPreset(input, NO_DRAFT, "user", "read-only");
  expect([statesOf(input)[1], draft.installCompanion]).toEqual(["on-demand", true]);
});

function fixed(input, code) {
  const { fix } = resolve(input).problems.find((problem) => problem.code === code);
  const after = resolve(withDraft(input, planFix(input, NO_DRAFT, fix).draft));
  expect(after.problems).toEqual([]);
  return [...after.tools.values()].flatMap(({ registration, state }) =>
    registration.tool.mcp ? [[registration.tool.mcp.tool, state]] : [],
  );
}

test.for([
  [{ enabled: false }, { disabled: true }],
  [
    { exposure: "direct", toolExposure: { "delete_*": "hidden" } },
    { directTools: true, excludeTools: ["delete_*"] },
  ],
  [
    { exposure: "hidden", toolExposure: { search: "direct" } },
    { includeTools: ["search"], directTools: ["docs_x", "search"] },
  ],
])("%j and %j are each fixed into the dialect that is in charge", ([pis, adapters]) => {
  const underAdapter = Object.fromEntries(fixed(adapted(docsServer(pis)), "pi-keys-under-adapter"));
  const code = adapters.disabled ? "disabled-is-not-a-key" : "adapter-keys-under-pi";
  expect(Object.fromEntries(fixed(inputFor(docsServer(adapters)), code))).toEqual(underAdapter);
  expect(DOCS.map((tool) => underAdapter[tool])).toEqual(statesOf(adapted(docsServer(adapters))));
});

test.each(["mcp", "mcp__docs"])("a child with `%s` reaches what flags or a project's keys take away", (gateway) => {
  const reached = (files, args = []) => {
    const input = adapted({ ...TRUSTED, ...docsServer(), ...files });
    const agents = [{ name: "m", tools: [gateway], excluded: [], mcp: [] }];
    const tools = [...input.catalog.tools, { ...placeholderTool("subagent", OWNER), defaultActive: true }];
    const catalog = { ...input.catalog, tools, children: { owner: OWNER, agents } };
    return reachedByChildren(resolve({ ...input, args, catalog })).get("docs_delete_page");
  };
  expect([
    reached({}, ["--exclude-tools", "mcp,mcp__docs"]),
    reached({ "project/.pi/mcp.json": override({ excludeTools: ["delete_page"] }) }),
    reached({ "project/.pi/mcp.json": override({ disabled: true }) }),
    reached(docsServer({ excludeTools: ["delete_page"] })),
  ]).toEqual([["m"], ["m"], ["m"], undefined]);
});

test("a request from an empty folder is not held against the project's files", () => {
  const { declared } = resolve(adapted(docsServer()));
  const input = adapted({ ...docsServer(), "project/.pi/mcp.json": override({ disabled: true }) });
  const catalog = reconcileWithRequest(input, { tools: declared.map((name) => ({ name, tokens: 30 })) }, true);
  expect([unexplained(catalog), resolve({ ...input, catalog }).tools.get("mcp__docs").state]).toEqual([[], "off"]);
});
