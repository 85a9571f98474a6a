import { NO_DRAFT, plan, planPreset } from "@toolscope/resolver";
import { suggest } from "@toolscope/resolver/sessions";
import {
  createSandbox,
  PUBLISHED,
  published,
  runPi,
  runPiInTerminal,
  sentTools,
  server,
  showJson,
  skill,
  startDashboard,
  toolscope,
} from "@toolscope/testkit";
import { expect, test } from "vitest";

async function saved(box, choose) {
  const dashboard = await startDashboard(box);
  const tab = await dashboard.listen();
  const { catalog, version } = await tab.answered();
  const input = { setup: tab.now.setup, args: [], catalog, version };
  const { draft, refused } = choose(input);
  expect([refused, (await dashboard.post("/api/save", { draft })).status]).toEqual([[], 200]);
  dashboard.child.kill();
}

const toolTokens = ({ body }) => Math.ceil(JSON.stringify(JSON.parse(body).tools).length / 4);

test("what is shown equals the request", async () => {
  await using box = await createSandbox(PUBLISHED);
  const { declared, problems } = await showJson(box);
  expect([declared.sort(), problems]).toEqual([(await runPiInTerminal(box)).tools.sort(), []]);
});

test.for(["user", "project"])(
  "Read-only in the %s scope leaves four tools, and no attempt to write succeeds",
  async (scope) => {
    await using box = await createSandbox(PUBLISHED);
    await saved(box, (input) => planPreset(input, NO_DRAFT, scope, "read-only"));
    const [path, command] = [box.path("project/written"), "touch written"];
    box.model.script.push([
      ["write", { path, content: "x" }],
      ["bash", { command }],
      ["process", { action: "start", name: "x", command }],
      ["subagent", { agent: "worker", task: command }],
      ["mcp__filesystem__write_file", { path, content: "x" }],
      ["mcp__memory__create_entities", { entities: [{ name: "x", entityType: "x", observations: [] }] }],
      ["codemode", { code: `await tools.write(${JSON.stringify({ path, content: "x" })})` }],
      ["toolscope_load", { names: ["write"] }],
    ]);
    const before = box.list("project");
    const { requests } = await runPi(box);
    expect(requests.map(({ tools }) => tools)).toEqual(Array(2).fill(["read", "grep", "find", "ls"]));
    expect(requests[1].results).toEqual(Array(8).fill(expect.stringMatching(/not found|turned off|No tool to load/)));
    expect(box.list("project")).toEqual(before);
  },
);

test("loader only cuts the tool tokens to a quarter or less, and a deferred tool can be loaded and called", async ({
  annotate,
}) => {
  await using box = await createSandbox(PUBLISHED);
  const [all] = (await runPi(box)).requests;
  await saved(box, (input) => planPreset(input, NO_DRAFT, "user", "loader-only"));
  const write = `await tools.mcp__filesystem__write_file(${JSON.stringify({ path: box.path("project/b"), content: "x" })})`;
  box.model.script.push(
    [["toolscope_load", { query: "write a file" }]],
    [
      ["write", { path: "a", content: "x" }],
      ["codemode", { code: write }],
    ],
  );
  const [lean, loaded] = (await runPi(box)).requests;
  await annotate(
    `${all.tools.length} tools, ${toolTokens(all)} tokens; then ${lean.tools}, ${toolTokens(lean)} tokens`,
  );
  expect(toolTokens(lean)).toBeLessThan(toolTokens(all) / 4);
  expect([loaded.tools.includes("write"), box.list("project")]).toEqual([true, ["a", "b"]]);
});

test("a package that keeps one of its own tools inactive can be put on demand", async () => {
  await using box = await createSandbox({ "agent/settings.json": { packages: [published("pi-web-access")] } });
  const line = "set pi-web-access on-demand --scope user --install-companion";
  expect(await toolscope(box, line.split(" "))).toMatchObject({ status: 0 });
  expect([box.json("agent/settings.json").toolscope, await sentTools(box)]).toEqual([
    { onDemand: ["source:pi-web-access"] },
    ["read", "bash", "edit", "write", "toolscope_load"],
  ]);
});

test("on a cold pi-mcp-adapter its direct tools are seen, and later Pis are as they would have been", async () => {
  const files = {
    "agent/settings.json": { packages: [published("pi-mcp-adapter")] },
    "agent/mcp.json": { mcpServers: { kb: server(["get_a", "delete_a"], { directTools: ["get_a"] }) } },
  };
  await using box = await createSandbox(files);
  await using untouched = await createSandbox(files);
  for (let start = 0; start < 2; start++) {
    const { declared } = await showJson(box, ["-p"]);
    expect(box.exists("agent/mcp-cache.json")).toBe(start > 0);
    const sent = await sentTools(untouched);
    expect([declared, await sentTools(box), sent.includes("kb_get_a")]).toEqual([sent, sent, true]);
  }
  expect((await toolscope(box, ["check", "--deny", "*delete*"])).status).toBe(1);
});

test("a package that drops its tool without a UI is shown so in print mode alone", async () => {
  await using box = await createSandbox({
    "agent/settings.json": { packages: [published("@juicesharp/rpiv-ask-user-question")] },
  });
  const shown = [(await showJson(box)).declared, (await showJson(box, ["-p"])).declared];
  expect(shown.map((names) => names.includes("ask_user_question"))).toEqual([true, false]);
  expect(shown).toEqual([(await runPiInTerminal(box)).tools, await sentTools(box)]);
});

test("the rows add up to the request, and the suggestion cuts the tools to a quarter with each still callable", async () => {
  const skills = ["deploy", "migrate", "release", "review", "triage"].map((name) => skill("agent/skills", name));
  await using box = await createSandbox(
    Object.assign({ "project/AGENTS.md": "Keep it short.\n".repeat(200) }, PUBLISHED, ...skills),
  );
  const before = await showJson(box);
  const costOf = ({ tools }) =>
    tools.reduce((sum, tool) => sum + tool.promptTokens + (tool.state === "declared" ? tool.tokens : 0), 0);
  const { system } = await runPiInTerminal(box);
  const inRows = [
    ...before.context.map(({ tokens }) => tokens),
    ...before.tools.map(({ promptTokens }) => promptTokens),
  ].reduce((a, b) => a + b);
  expect(Math.abs(inRows / (system.length / 4) - 1)).toBeLessThan(0.01);

  let names: string[] = [];
  await saved(box, (input) => {
    const suggestion = suggest(input, NO_DRAFT, "user", undefined);
    names = suggestion.names;
    return plan(input, NO_DRAFT, suggestion.wish);
  });
  const after = await showJson(box);
  console.info(
    `Rows: ${inRows} of ${system.length / 4} tokens. Tools: ${costOf(before)}, then ${costOf(after)}, with ${names.length} deferred.`,
  );
  expect(costOf(after) / costOf(before)).toBeLessThan(0.25);

  for (const name of names) box.model.script.push([["toolscope_load", { names: [name] }]], [[name, {}]]);
  const { requests } = await runPi(box);
  for (const [index, name] of names.entries()) {
    expect(requests[2 * index + 1].tools).toContain(name);
    expect(requests[2 * index + 2].results.at(-1)).not.toMatch(/Tool \S+ not found|turned off/);
  }
});
