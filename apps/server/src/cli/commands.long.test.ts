import { chmodSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { compose, shellWords } from "@toolscope/resolver";
import { copyOf, toolFilter } from "@toolscope/resolver/present";
import {
  createSandbox,
  docsServer,
  extension,
  REPO,
  runNode,
  sentTools,
  server,
  showJson,
  startDashboard,
  TRUSTED,
  toolscope,
} from "@toolscope/testkit";
import { describe, test } from "vitest";

const SETTINGS = "agent/settings.json";
const WEB = {
  "agent/extensions/web.ts": extension([
    { name: "web_search", parameters: { type: "object", properties: { recency: {} } } },
    "web_fetch",
  ]),
};
const words = (line: string) => line.split(" ");

describe.concurrent("usage", () => {
  test.for([
    "nope",
    "--nope",
    "why",
    "set bash --scope user",
    "set bash off",
    "--port x",
    "export a.txt",
    "show -- --mode tui",
    "check --deny ,",
    "show --active --inactive",
    "show --project /nowhere",
  ])("`%s` exits with 2", async (line, { expect }) => {
    await using box = await createSandbox();
    expect(await toolscope(box, words(line))).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(/\w/),
    });
  });

  test("--help has examples, and --version the version", async ({ expect }) => {
    await using box = await createSandbox();
    expect(await toolscope(box, ["--help"])).toMatchObject({ status: 0, stdout: expect.stringContaining("Examples:") });
    expect((await toolscope(box, ["--version"])).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
  });

  test("too old a Node is told which it needs", async ({ expect }) => {
    await using box = await createSandbox({
      "old.cjs": 'Object.defineProperty(process.versions, "node", { value: "20.11.0" });',
    });
    const run = await toolscope(box, ["show"], { NODE_OPTIONS: `--require ${box.path("old.cjs")}` });
    expect(run).toMatchObject({ status: 1, stderr: expect.stringMatching(/needs Node 22\.19\.0 or later.*20\.11\.0/) });
  });

  test("colour follows the environment, and a stranger's escape codes never reach the terminal", async ({ expect }) => {
    await using box = await createSandbox({ "agent/extensions/a.ts": extension(["bad\u001b]0;x\u0007\u009b"]) });
    expect((await toolscope(box, ["show"], { FORCE_COLOR: "1" })).stdout).toContain("\u001b[1m");
    for (const args of [["show"], ["show", "--json"], ["check", "--allow", "read"]]) {
      const { stdout } = await toolscope(box, args, { NO_COLOR: "1" });
      expect([stdout.includes("bad"), /(?!\n)\p{Cc}/u.test(stdout)]).toEqual([true, false]);
    }
  });

  test("Pi's session flags are dropped with a notice, and -e is found from an untrusted project", async ({
    expect,
  }) => {
    await using box = await createSandbox({ "project/a.ts": extension(["mine"]), "project/.pi/settings.json": {} });
    const run = await toolscope(box, words("show --json -- -c -e a.ts hello"));
    expect([JSON.parse(run.stdout).declared.at(-1), run.stderr]).toEqual([
      "mine",
      expect.stringMatching(/--continue.*the prompt/),
    ]);
  });
});

describe.concurrent("show and why", () => {
  test.for([
    ["WEB search", "web_search"],
    ["recency", "web_search"],
    ["web.ts", "web_search web_fetch"],
    ["mcp__docs page --inactive", "mcp__docs__get_page mcp__docs__delete_page"],
    ["--exposure model-only --active", "codemode"],
    ["--source web.ts --sort name", "web_fetch web_search"],
  ])("show %s", async ([line, names], { expect }) => {
    await using box = await createSandbox({ ...WEB, ...docsServer() });
    const { tools, counts } = await showJson(box, [], words(line));
    expect(tools.map(({ name }) => name).join(" ")).toBe(names);
    expect(counts).toEqual({ registered: 15, active: 7, declared: 7, onDemand: 3, shown: tools.length });
  });

  test("why prints each step with its place, and suggests the nearest name", async ({ expect }) => {
    await using box = await createSandbox({ ...WEB, [SETTINGS]: { defaultTools: ["-web_search"] } });
    const { stdout } = await toolscope(box, ["why", "web_search"]);
    for (const { text } of (await showJson(box)).tool("web_search").steps) expect(stdout).toContain(text);
    expect(stdout).toMatch(/^web_search is declared\n {2}1\. User: .*settings\.json:3\n {2}2\. Extensions: /);
    expect(await toolscope(box, ["why", "websearch"])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("Did you mean web_search?"),
    });
  });
});

test.concurrent("why keeps its colours whole where the settings are broken", async ({ expect }) => {
  await using box = await createSandbox({ [SETTINGS]: "{ // no\n}" });
  const { stderr } = await toolscope(box, ["why", "nope"], { FORCE_COLOR: "1" });
  expect([stderr.includes("\u001b[31merror\u001b[39m"), stderr.includes("\uFFFD")]).toEqual([true, false]);
});

test.concurrent("no command says that Pi confirmed a set-up whose server failed", async ({ expect }) => {
  await using box = await createSandbox({ "agent/mcp.json": { mcpServers: { docs: server(["--exit"]) } } });
  expect(await showJson(box)).toMatchObject({ basis: "partial", unknown: [{ source: "mcp:docs" }] });
  for (const line of [
    "show",
    "why bash",
    "check --allow-unknown",
    "set bash off --scope user",
    "export a.html",
    "sessions --drift",
  ]) {
    const { stdout, stderr } = await toolscope(box, words(line));
    expect(stdout + stderr).toContain("`mcp:docs` – The server failed");
    expect(stdout + stderr).not.toMatch(/confirm|✓/i);
  }
});

describe.concurrent("set", () => {
  test("edits several files, and prints the diff and Pi's verdict", async ({ expect }) => {
    await using box = await createSandbox({ ...docsServer({ exposure: "direct" }), ...TRUSTED });
    const line = "set bash mcp__docs__*_page off --scope project";
    const dry = await toolscope(box, words(`${line} --dry-run`));
    expect([dry.status, box.exists("project/.pi")]).toEqual([0, false]);
    expect(dry.stdout).toMatch(/\+ {2}"defaultTools": \["-bash"\].*"get_page": "hidden".*confirms it: 4 tools/s);
    expect((await toolscope(box, words(line))).status).toBe(0);
    expect(await sentTools(box)).toEqual(["read", "edit", "write", "mcp__docs__search"]);
  });

  test("installs the companion only when told to", async ({ expect }) => {
    await using box = await createSandbox(WEB);
    expect(await toolscope(box, words("set web.ts off --scope user"))).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("--install-companion"),
    });
    expect([box.exists(SETTINGS), box.exists("agent/extensions/toolscope")]).toEqual([false, false]);
    expect((await toolscope(box, words("set web.ts off --scope user --install-companion"))).status).toBe(0);
    expect(await sentTools(box)).toEqual(["read", "bash", "edit", "write"]);
    expect((await toolscope(box, words("companion remove"))).stderr).toMatch(/rules are still in the settings/);
    expect(box.list("agent/extensions")).toEqual(["web.ts"]);
  });

  test("learns from Pi that an extension turns the tool back on", async ({ expect }) => {
    const code = 'pi.on("before_agent_start", () => { pi.setActiveTools([...pi.getActiveTools(), "bash"]); });';
    await using box = await createSandbox({ "agent/extensions/a.ts": extension([], code) });
    expect([(await toolscope(box, words("set bash off --scope user"))).status, box.exists(SETTINGS)]).toEqual([
      1,
      false,
    ]);
    expect((await toolscope(box, words("set bash off --scope user --install-companion"))).status).toBe(0);
    expect(await sentTools(box)).toEqual(["read", "edit", "write"]);
  });

  test("saves to an untrusted project, and says with status 1 that it is inactive", async ({ expect }) => {
    await using box = await createSandbox();
    expect(await toolscope(box, words("set bash off --scope project"))).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("inactive until you trust"),
    });
    expect(box.json("project/.pi/settings.json")).toEqual({ defaultTools: ["-bash"] });
  });

  test("gives a snippet for a read-only file, and refuses an unknown tool", async ({ expect }) => {
    await using box = await createSandbox({ [SETTINGS]: {} });
    chmodSync(box.path(SETTINGS), 0o444);
    expect(await toolscope(box, words("set bash off --scope user"))).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/read-only.*"-bash"/s),
    });
    expect(await toolscope(box, words("set bsah off --scope user"))).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("Did you mean bash?"),
    });
  });

  test("edits pi-disable-tools' list to switch a tool on", async ({ expect }) => {
    const config = "agent/extensions/pi-disable-tools/config.json";
    const code = `const { disabled } = JSON.parse(fs.readFileSync("$ROOT/${config}", "utf8"));
      pi.on("session_start", () => pi.setActiveTools(pi.getActiveTools().filter((name) => !disabled.includes(name))));`;
    await using box = await createSandbox({
      [config]: { disabled: ["write", "edit"] },
      "agent/extensions/pi-disable-tools/index.ts": extension([], code),
    });
    expect((await showJson(box)).tool("write").steps.at(-1)).toMatchObject({
      effect: "off",
      file: box.path(config),
      line: 3,
    });
    expect((await toolscope(box, words("set write on --scope user"))).status).toBe(0);
    expect([box.json(config), await sentTools(box)]).toEqual([{ disabled: ["edit"] }, ["read", "bash", "write"]]);
  });
});

test.concurrent.for(["", "web", "search", "nothing-matches"])(
  "the snippets for the search '%s' give a real Pi those tools",
  async (search, { expect }) => {
    const indirect = { "agent/extensions/later.ts": extension([{ name: "web_later", exposure: "deferred" }]) };
    await using box = await createSandbox({
      ...WEB,
      ...indirect,
      ...docsServer({ exposure: "deferred", toolExposure: { get_page: "direct" } }),
    });
    const tab = await (await startDashboard(box)).listen();
    const { catalog, version } = await tab.answered();
    const now = compose({ setup: tab.now.setup, args: [], catalog, version });
    const found = [...now.tools.values()].filter(toolFilter({ words: search }));
    const shown = [...now.tools.values()].filter((tool) => found.some((one) => one === tool || one.via === tool.name));
    const wanted = shown
      .filter(({ state }) => state === "declared")
      .map(({ name }) => name)
      .sort();

    const snippet = (kind, composition, tools) => copyOf(kind, composition, tools, tab.evaluation()).text;
    const [, ...args] = shellWords(snippet("command", now, found)).words;
    expect((await sentTools(box, args)).sort()).toEqual(wanted);
    const reachable = (await showJson(box, args)).tools.filter(({ state }) => state !== "off").map(({ name }) => name);
    expect(shown.map(({ name }) => name)).toEqual(expect.arrayContaining(reachable));
    expect(shellWords(snippet("alias", now, shown)).words[1]).toBe(`pi-tools=${snippet("command", now, shown)}`);

    symlinkSync(join(REPO, "node_modules"), box.path("node_modules"));
    box.write({ "sdk.mjs": `${snippet("sdk", now, shown)}await session.prompt("hi");\nprocess.exit();` });
    expect((await runNode(box, [box.path("sdk.mjs")])).stderr).toBe("");
    expect([box.model.requests.length, box.model.requests.at(-1)?.tools.sort()]).toEqual([2, wanted]);

    box.write({ [SETTINGS]: snippet("settings", now, shown) });
    await toolscope(box, words("companion install"));
    expect((await sentTools(box)).sort()).toEqual(wanted);
  },
);
