// The loader's search, and how it takes the place of `tool_search`.
import {
  createSandbox,
  docsServer,
  extension,
  openPi,
  runPi,
  sentTools,
  server,
  showJson,
  TRUSTED,
  toolscope,
  until,
} from "@toolscope/testkit";
import { describe, test } from "vitest";

const LOADER = "toolscope_load";
const KEPT = ["read", "edit", "write"];
const SETTINGS = "agent/settings.json";
const docs = (...more: string[]) => ({
  "agent/mcp.json": { mcpServers: { docs: server(["get_page", "delete_page", ...more], { exposure: "deferred" }) } },
});
const HELD = { "agent/extensions/a.ts": extension([{ name: "deploy", exposure: "deferred" }]) };

async function withRules(rules: object, files = {}, settings = {}, scope = "user") {
  const box = await createSandbox({ ...TRUSTED, [SETTINGS]: { toolscope: rules, ...settings }, ...files });
  await toolscope(box, ["companion", "install", "--scope", scope]);
  return box;
}

describe.concurrent("in the place of tool_search, the loader", () => {
  test("waits for a server, loads its tool, and keeps that on resume", async ({ expect }) => {
    await using box = await withRules({ onDemand: ["bash"] }, docs("--delay=1500"));
    box.model.script.push([[LOADER, { query: "get page" }]], [["mcp__docs__get_page", {}]]);
    const pi = await openPi(box);
    const [first, second, third] = await pi.prompt();
    expect([first.tools, second.tools]).toEqual([
      [...KEPT, LOADER],
      [...KEPT, LOADER, "mcp__docs__get_page"],
    ]);
    expect(first.body).not.toContain("tool_search");
    expect(first.system).toContain(`- mcp__docs (${LOADER})`);
    expect(third.results.at(-1)).toContain("ok");
    const watch = `setInterval(() => pi.getAllTools().some(({ name }) => name.startsWith("mcp__docs")) && fs.writeFileSync("$ROOT/connected", ""), 50)`;
    box.write({ "agent/extensions/a.ts": extension([], `pi.on("session_start", () => { ${watch}; });`) });
    const resumed = await openPi(box, ["--continue"]);
    // Pi forgets a tool whose server has not connected by the first prompt, whatever loaded it.
    await until(() => box.exists("connected"));
    expect((await resumed.prompt()).at(-1).tools.toSorted()).toEqual(second.tools.toSorted());
  });

  test("is predicted, explained and checked", async ({ expect }) => {
    await using box = await withRules({ onDemand: ["bash"] }, docs(), { defaultTools: ["+codemode"] });
    const [{ tools, body }] = (await runPi(box)).requests;
    const shown = await showJson(box);
    expect([shown.predicted.toSorted(), shown.problems]).toEqual([tools.toSorted(), []]);
    expect(body).not.toContain("tool_search");
    expect(["tool_search", "mcp__docs__get_page"].map((name) => shown.tool(name).via)).toEqual([LOADER, LOADER]);
    expect(shown.tool("tool_search").steps.at(-1).text).toContain("takes its place");
    expect((await toolscope(box, ["check", "--deny", "tool_search"])).status).toBe(1);
    await toolscope(box, "set tool_search off --scope user".split(" "));
    expect((await toolscope(box, ["check", "--deny", "tool_search"])).status).toBe(0);
    expect((await toolscope(box, "set tool_search on --scope user".split(" "))).status).toBe(0);
    expect((await showJson(box)).tool("tool_search").via).toBe(LOADER);
  });

  test.for([
    [["bash"], "tool_search", LOADER],
    [["bash", "tool_search"], LOADER, "tool_search"],
  ])("with %j on demand and bash loaded, leaves %s", async ([onDemand, left, gone], { expect }) => {
    await using box = await withRules({ onDemand }, docs());
    box.model.script.push([[LOADER, { names: ["bash"] }]], [[left, { query: "get page" }]]);
    const [, second, third] = (await runPi(box)).requests;
    expect(second.tools.toSorted()).toEqual([...KEPT, "bash", left].sort());
    expect([second.system.includes(`(${left})`), second.system.includes(gone)]).toEqual([true, false]);
    expect(third.tools).toContain("mcp__docs__get_page");
  });

  test("neither loads nor names what is off, or what providers would refuse", async ({ expect }) => {
    const parameters = { type: "object", properties: { "a b": { type: "string" } } };
    await using box = await withRules(
      { onDemand: ["bash"], off: ["*_page"] },
      {
        ...docs(),
        "agent/extensions/a.ts": extension([
          { name: "own_page", exposure: "deferred" },
          { name: "page_odd", exposure: "deferred", parameters },
        ]),
      },
    );
    box.model.script.push([
      [LOADER, { query: "page" }],
      [LOADER, { names: ["own_page", "mcp__docs__get_page", "page_odd"] }],
    ]);
    const [, second] = (await runPi(box)).requests;
    expect([second.tools, second.results]).toEqual([
      [...KEPT, LOADER],
      Array(2).fill(expect.not.stringContaining("page")),
    ]);
  });
});

describe.concurrent("the loader reaches no further where tool_search is", () => {
  const ON = { defaultTools: ["+tool_search"] };
  test.for([
    ["inactive", {}, {}, {}, []],
    ["off", { off: ["tool_search"] }, {}, ON, []],
    ["another extension's", {}, { "agent/extensions/b.ts": extension(["tool_search"]) }, ON, ["tool_search"]],
  ])("%s", async ([, rules, files, settings, more], { expect }) => {
    await using box = await withRules({ onDemand: ["bash"], ...rules }, { ...HELD, ...files }, settings);
    box.model.script.push([
      [LOADER, { query: "deploy" }],
      [LOADER, { names: ["deploy"] }],
    ]);
    const shown = await showJson(box);
    const lists = [...(await runPi(box)).requests.map(({ tools }) => tools), shown.predicted];
    expect(lists.map((list) => list.toSorted())).toEqual(Array(3).fill([...KEPT, LOADER, ...more].sort()));
    expect(shown.tool("deploy").state).toBe("off");
  });
});

test.concurrent("a companion of the first format is predicted to leave tool_search declared", async ({ expect }) => {
  await using box = await withRules({ onDemand: ["bash"] }, docs());
  expect(await sentTools(box)).not.toContain("tool_search");
  box.write({ "agent/extensions/toolscope/package.json": { name: "toolscope-companion", toolscope: { build: "0" } } });
  expect((await showJson(box)).predicted).toContain("tool_search");
});

test.concurrent.for(["user", "project"])(
  "the %s's copy searches sources and nested parameters, and loads nothing on a weak match",
  async (scope, { expect }) => {
    const item = { type: "object", properties: { postcode: { type: "string", description: "Of the recipient" } } };
    const parameters = { type: "object", properties: { to: { type: "array", items: item } } };
    const files = {
      "agent/extensions/a.ts": extension([{ name: "ship", description: "Sends a parcel.\nAt once.", parameters }]),
      "agent/extensions/weather.ts": extension(["today"]),
    };
    await using box = await withRules({ onDemand: ["ship", "today", "bash"] }, files, {}, scope);
    const queries = ["translate a recipient's poem into French", "recipient postcodes", "weather"];
    box.model.script.push(...queries.map((query) => [[LOADER, { query }]]));
    const { requests } = await runPi(box);
    const loaded = requests.map(({ tools }) => tools.filter((name) => ![...KEPT, LOADER].includes(name)));
    expect(loaded).toEqual([[], [], ["ship"], ["ship", "today"]]);
    expect(requests[1].results[0]).toMatch(/^Nothing was loaded.*\n- ship: Sends a parcel\.$/s);
  },
);

test("a tool that the model has, or that only scripts call, is named and nothing else is loaded", async ({
  expect,
}) => {
  const tools = [
    { name: "web_search", description: "Search the web" },
    { name: "notes_find", description: "Search my notes" },
  ];
  await using box = await createSandbox({
    "agent/extensions/a.ts": extension(tools),
    "agent/settings.json": { toolscope: { onDemand: ["notes_find"] } },
    ...docsServer(),
  });
  await toolscope(box, ["companion", "install"]);
  const load = (input: object) => ["toolscope_load", input];
  box.model.script.push(
    [["codemode", { code: "await tools.mcp__docs__search({})" }]],
    [load({ query: "web search" }), load({ names: ["mcp__docs__get_page"] }), load({ names: ["find_notes"] })],
  );
  const { tools: sent, results } = (await runPi(box)).requests[2];
  expect(sent).not.toContain("notes_find");
  expect(results.slice(1)).toEqual([
    expect.stringMatching(/^You have these already:\n- web_search/),
    expect.stringMatching(/^Call these from a codemode script.*\n- mcp__docs__get_page/),
    expect.stringMatching(/^No tool to load is named find_notes[\s\S]*- notes_find/),
  ]);
});
