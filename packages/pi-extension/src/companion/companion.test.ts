import { cpSync } from "node:fs";
import { join } from "node:path";
import {
  createSandbox,
  DOCS,
  docsServer,
  extension,
  openPi,
  REPO,
  register,
  runPi,
  runs,
  sentTools,
  server,
  showJson,
  TRUSTED,
  toolscope,
  until,
} from "@toolscope/testkit";
import { describe, test } from "vitest";

const SETTINGS = "agent/settings.json";
const LOADER = "toolscope_load";
const DEFAULTS = ["read", "bash", "edit", "write"];
const loud = (name: string, more = {}) => ({
  name,
  promptSnippet: `Snippet of ${name}`,
  promptGuidelines: [`Guideline of ${name}`],
  ...more,
});
const RELOAD = 'pi.registerCommand("again", { handler: (_words, context) => context.reload() });';

async function withRules(rules: object, files = {}, settings = {}) {
  const box = await createSandbox({ [SETTINGS]: { toolscope: rules, ...settings }, ...files });
  cpSync(join(REPO, "dist/companion"), box.path("agent/extensions/toolscope"), { recursive: true });
  return box;
}

describe.concurrent("a tool that is off", () => {
  const addBack = (event: string) =>
    `pi.on("${event}", () => { pi.setActiveTools([...pi.getActiveTools(), "banned"]); });`;
  const SOURCES = {
    "registered at load": extension([loud("banned")]),
    "registered late": extension([], `pi.on("before_agent_start", () => { ${register(loud("banned"))} });`),
    "added back each turn": extension(
      [loud("banned")],
      ["before_agent_start", "turn_start", "turn_end"].map(addBack).join(""),
    ),
    "put into selectedTools": extension(
      [loud("banned")],
      'pi.on("before_agent_start", (event) => { event.systemPromptOptions.selectedTools.push("banned"); });',
    ),
    "for scripts only": extension([loud("banned", { exposure: "codemode" })]),
    deferred: extension([loud("banned", { exposure: "deferred" })]),
  };
  // `a.ts` loads before the companion, and `z.ts` after it.
  const files = ["z.ts", "a.ts"].slice(0, runs(1, 2));
  const CASES = Object.entries(SOURCES).flatMap(([how, source]) => files.map((file) => [how, file, source]));

  test.for(CASES)("and %s by %s is in no request, and cannot be called", async ([, file, source], { expect }) => {
    await using box = await withRules(
      { off: ["ban*"] },
      { [`agent/extensions/${file}`]: source },
      { defaultTools: ["+codemode", "+tool_search"] },
    );
    box.model.script.push(
      [["tool_search", { query: "test tool" }]],
      [
        ["banned", {}],
        ["codemode", { code: "await tools.banned({})" }],
      ],
    );
    const { requests } = await runPi(box);
    expect(requests.map(({ tools }) => tools)).toEqual(Array(3).fill([...DEFAULTS, "codemode", "tool_search"]));
    for (const { system } of requests) expect(system).not.toContain("banned");
    expect(requests[2].results.slice(1)).toEqual([
      expect.stringMatching(/not found|turned off|not available/),
      expect.stringContaining("Script failed"),
    ]);
    expect(box.lines("calls.log")).toEqual([]);
    const shown = await showJson(box);
    expect([shown.declared, shown.tool("banned").state]).toEqual([requests[0].tools, "off"]);
  });

  test("stays off where MCP servers connect late, and under --tools", async ({ expect }) => {
    const mcpServers = {
      direct: server(["erase", "--delay=700"], { exposure: "direct" }),
      lazy: server(["erase", "keep", "--delay=1500"]),
    };
    await using box = await withRules(
      { off: ["*erase", "bash"] },
      { "agent/mcp.json": { mcpServers } },
      { defaultTools: ["+tool_search"] },
    );
    const script = "text(await tools.mcp__lazy__keep({})); await tools.mcp__lazy__erase({})";
    box.model.script.push([
      ["tool_search", { query: "erase" }],
      ["codemode", { code: script }],
    ]);
    const [first, second] = (await runPi(box)).requests;
    expect([first.body, second.tools.join()].map((text) => text.includes("__erase"))).toEqual([false, false]);
    expect(second.results).toEqual([
      expect.not.stringContaining("__erase"),
      expect.stringMatching(/Script failed.*"ok"/s),
    ]);

    box.model.script.push([["bash", { command: "touch ran" }]]);
    const listed = (await runPi(box, ["--tools", "read,bash,mcp__direct__*"])).requests;
    expect(listed.map(({ tools, system }) => [tools, system.includes("- bash:")])).toEqual(
      Array(2).fill([["read"], false]),
    );
    expect(box.exists("project/ran")).toBe(false);
  });

  test("follows both scopes: off is united and only is intersected", async ({ expect }) => {
    const project = {
      "project/.pi/settings.json": { toolscope: { off: ["edit"], only: ["read", "edit", "bash", "codemode"] } },
    };
    await using box = await withRules(
      { off: ["bash"], only: ["read", "write", "edit", "bash"] },
      { ...project, ...TRUSTED, ...docsServer() },
    );
    expect([await sentTools(box), await sentTools(box, ["--no-approve"])]).toEqual([
      ["read"],
      ["read", "edit", "write"],
    ]);
    expect((await showJson(box)).predicted).toEqual(["read"]);
  });

  test("stays off when the settings file breaks, in this Pi and the next", async ({ expect }) => {
    await using box = await withRules({ off: ["bash"] });
    const pi = await openPi(box);
    box.write({ [SETTINGS]: '{ "toolscope": ' });
    expect((await pi.prompt())[0].tools).not.toContain("bash");
    expect(pi.records).toContainEqual(
      expect.objectContaining({ method: "notify", message: expect.stringContaining("last good tool rules") }),
    );
    const next = await runPi(box);
    expect([next.requests[0].tools.includes("bash"), next.stderr]).toEqual([
      false,
      expect.stringContaining("last good tool rules"),
    ]);
    expect((await showJson(box)).predicted).toEqual(["read", "edit", "write"]);
    box.write({ [SETTINGS]: '{ "toolscope": { "off": ["edit"] }, // a comment\n }' });
    expect(await sentTools(box)).toEqual(["read", "bash", "write"]);
  });
});

describe.concurrent("the loader", () => {
  const TOOLS = [
    loud("web_search", { description: "Search the web for pages." }),
    ...["web_a", "web_b", "web_c", "web_d", "web_banned"].map((name) => loud(name)),
  ];
  const deferring = (code = "") =>
    withRules({ onDemand: ["web_*"], off: ["web_banned"] }, { "agent/extensions/z.ts": extension(TOOLS, code) });

  test("brings a tool back for the next request, with its guidance", async ({ expect }) => {
    await using box = await deferring();
    box.model.script.push(
      [[LOADER, { query: "searching pages" }]],
      [
        ["web_search", {}],
        [LOADER, { names: ["web_a", "web_b"] }],
      ],
    );
    const [first, second, third] = (await runPi(box)).requests;
    expect([first.tools, first.system.includes("web_")]).toEqual([[...DEFAULTS, LOADER], false]);
    expect(second.results[0]).toMatch(/web_search: Search the web for pages.\n- Guideline of web_search/);
    expect(second.tools.toSorted()).toEqual([...first.tools, "web_search"].sort());
    expect(third.tools.toSorted()).toEqual([...second.tools, "web_a", "web_b"].sort());
    expect(box.lines("calls.log")).toEqual(["web_search"]);
    const shown = await showJson(box);
    expect([shown.predicted, shown.tool("web_a").via]).toEqual([first.tools, LOADER]);
  });

  test("loads at most four, and nothing that is off, inactive or limited by another extension", async ({ expect }) => {
    await using box = await deferring(
      'pi.on("before_agent_start", () => { pi.setActiveTools(pi.getActiveTools().filter((name) => name !== "web_d")); });',
    );
    box.model.script.push(
      [
        [LOADER, { names: ["web_banned", "grep", "web_d"] }],
        [LOADER, { names: ["web_a", "web_a", "web_a", "web_b", "web_c"] }],
      ],
      [[LOADER, { query: "web" }]],
    );
    const [, second, third] = (await runPi(box)).requests;
    expect(second.tools).toEqual([...DEFAULTS, LOADER]);
    expect(third.tools).toEqual([...DEFAULTS, "web_search", "web_a", "web_b", "web_c"]);
  });

  test("restores what it loaded on reload, fork and resume, but not in a new session", async ({ expect }) => {
    await using box = await deferring(RELOAD);
    const loaded = async (pi) => (await pi.prompt()).at(-1).tools.filter((name) => name.startsWith("web_"));
    const pi = await openPi(box);
    box.model.script.push([[LOADER, { names: ["web_c"] }]]);
    expect(await loaded(pi)).toEqual(["web_c"]);
    await pi.send({ type: "prompt", message: "/again" });
    expect(await loaded(pi)).toEqual(["web_c"]);
    for (const args of [["--continue"], ["--fork", pi.sessionId]])
      expect(await loaded(await openPi(box, args))).toEqual(["web_c"]);
    await pi.send({ type: "new_session" });
    expect(await loaded(pi)).toEqual([]);
  });

  test("defers a server's direct tools, and is absent when nothing is deferred", async ({ expect }) => {
    await using box = await withRules(
      { onDemand: ["mcp__*", "grep"] },
      { "agent/mcp.json": { mcpServers: { docs: server(DOCS, { exposure: "direct" }) } } },
    );
    expect([await sentTools(box), await sentTools(box, ["--no-mcp"])]).toEqual([[...DEFAULTS, LOADER], DEFAULTS]);
  });
});

describe.concurrent("`source:` and `!` entries", () => {
  const late = `pi.on("before_agent_start", () => { ${register("late_a")} ${register("late_b")} });`;
  const FILES = {
    "agent/extensions/web.ts": extension(["web_a", "web_b"]),
    "agent/extensions/z.ts": extension([], late),
    "agent/mcp.json": { mcpServers: { "my-db": server(["a", "b"], { exposure: "direct" }) } },
  };
  const SOURCES = ["source:web.ts", "source:z.ts", "source:mcp:my-db"];
  const BUT_B = [...SOURCES, "!*_b"];

  test.for([
    [{ off: BUT_B }, [...DEFAULTS, "web_b", "late_b", "mcp__my_db__b"]],
    [{ onDemand: BUT_B }, [...DEFAULTS, "web_b", "late_b", "mcp__my_db__b", LOADER]],
    [{ only: BUT_B }, ["web_a", "late_a", "mcp__my_db__a"]],
    [{ off: ["*", "!source:mcp:my-db", "!source:z.ts", "late_b"] }, ["late_a", "mcp__my_db__a", "mcp__my_db__b"]],
  ])("%j holds for loaded, late and MCP tools", async ([rules, sent], { expect }) => {
    await using box = await withRules(rules, FILES);
    expect((await sentTools(box)).sort()).toEqual(sent.sort());
    expect(await showJson(box)).toMatchObject({ basis: "confirmed", problems: [] });
  });
});

test.concurrent("two copies of the companion act as one", async ({ expect }) => {
  await using box = await withRules({ onDemand: ["bash"] }, {}, { packages: [REPO] });
  expect(await sentTools(box)).toEqual(["read", "edit", "write", LOADER]);
  expect((await showJson(box)).problems).toEqual([]);
});

test.concurrent("/toolscope lists origins, counts the disabled, toggles and enables all", async ({ expect }) => {
  await using box = await withRules(
    { off: ["write"] },
    { "agent/extensions/web.ts": extension(["web_search"]) },
    { theme: "dark" },
  );
  const pi = await openPi(box);
  const answered = new Set();
  const pick = async (start?: string) => {
    const menu = await until(() => pi.records.find((record) => record.method === "select" && !answered.has(record)));
    answered.add(menu);
    pi.write({
      type: "extension_ui_response",
      id: menu.id,
      ...(start ? { value: menu.options.find((option) => option.startsWith(start)) } : { cancelled: true }),
    });
    return menu;
  };
  pi.write({ type: "prompt", message: "/toolscope" });
  expect(await pick("web_search")).toMatchObject({
    title: "Toolscope: 1 of 11 tools disabled",
    options: expect.arrayContaining([expect.stringMatching(/^web_search +on +web\.ts$/)]),
  });
  expect((await pick()).title).toBe("Toolscope: 2 of 11 tools disabled");
  expect([box.json(SETTINGS).toolscope, (await pi.prompt())[0].tools]).toEqual([
    { off: ["write", "web_search"] },
    ["read", "bash", "edit"],
  ]);

  pi.write({ type: "prompt", message: "/toolscope" });
  expect((await pick("Enable all")).options[0]).toBe("Open the dashboard");
  const question = await until(() => pi.records.find(({ method }) => method === "confirm"));
  expect([question.message, box.json(SETTINGS).toolscope.off]).toEqual([
    "off: write, web_search",
    ["write", "web_search"],
  ]);
  pi.write({ type: "extension_ui_response", id: question.id, confirmed: true });
  await pick();
  expect([box.json(SETTINGS), (await pi.prompt())[0].tools]).toEqual([{ theme: "dark" }, [...DEFAULTS, "web_search"]]);
  expect(JSON.parse((await toolscope(box, ["history", "--json"])).stdout).saves).toMatchObject([
    { by: "pi", edits: [{ base: ["write", "web_search"] }] },
    { by: "pi", edits: [{ base: ["write"] }], tools: [{ name: "web_search", from: "declared", to: "off" }] },
  ]);
});

test.concurrent("/toolscope open starts a dashboard for the project", async ({ expect }) => {
  await using box = await createSandbox({ [SETTINGS]: { packages: [REPO] } }, { env: { BROWSER: "true" } });
  const pi = await openPi(box);
  await pi.send({ type: "prompt", message: "/toolscope open" });
  const { message } = await until(() => pi.records.find(({ method }) => method === "notify"));
  expect(await (await fetch(message.replace("Toolscope is at ", ""))).text()).toContain("<title>Toolscope</title>");
});
