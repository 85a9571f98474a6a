// What is shown is what Pi sends, however it is launched.
import { chmodSync, symlinkSync } from "node:fs";
import {
  createSandbox,
  extension,
  PI,
  register,
  runPi,
  runPiInTerminal,
  sentTools,
  showJson,
  startDashboard,
  toolscope,
} from "@toolscope/testkit";
import { describe, test } from "vitest";

const DEFAULTS = ["read", "bash", "edit", "write"];
const A = "agent/extensions/a.js";
const onPayload = (code: string) => `pi.on("before_provider_request", ({ payload }) => { ${code} });`;
const check = (box, line: string) => toolscope(box, ["check", ...line.split(" ")]);

describe.concurrent("the mode", () => {
  const BY_MODE = {
    [A]: extension(
      [],
      'pi.on("session_start", (_event, { mode }) => pi.registerTool({ name: "in_" + mode, description: "", parameters: { type: "object" } }));',
    ),
  };

  test.for([
    ["", "tui"],
    ["--mode text", "tui"],
    ["-p hello", "print"],
    ["--mode json -p", "json"],
    ["--mode rpc", "rpc"],
  ])("for the flags '%s' is %s", async ([flags, mode], { expect }) => {
    await using box = await createSandbox(BY_MODE);
    const shown = await showJson(box, [...flags.split(" ").filter(Boolean), "-xt", "bash"]);
    expect(shown).toMatchObject({
      basis: "confirmed",
      mode,
      flags: ["-xt", "bash"],
      declared: ["read", "edit", "write", `in_${mode}`],
    });
  });

  test("is that of Pi's real interface by default, and check says which one failed", async ({ expect }) => {
    await using box = await createSandbox(BY_MODE);
    expect((await showJson(box)).declared).toEqual((await runPiInTerminal(box)).tools);
    expect(await check(box, "--deny in_print")).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("The check failed in print mode."),
    });
    expect((await check(box, "--deny in_*")).stdout).toContain("failed in interactive and print mode");
    expect((await check(box, "--deny in_tui -- -p")).status).toBe(0);
  });

  test("does not make a session differ from a new one", async ({ expect }) => {
    await using box = await createSandbox(BY_MODE);
    await runPi(box, []);
    const drift = async () =>
      JSON.parse((await toolscope(box, ["sessions", "--json", "--drift"])).stdout).sessions[0].drift;
    expect(await drift()).toMatchObject({ missing: [], extra: [], mode: "print", basis: "confirmed" });
    box.write({ "agent/settings.json": { defaultTools: ["-bash"] } });
    expect(await drift()).toMatchObject({ missing: [], extra: ["bash"] });
  });
});

describe.concurrent("the request", () => {
  test("has what an input handler turns on", async ({ expect }) => {
    await using box = await createSandbox({
      [A]: extension(
        [{ name: "flow", defaultActive: false }],
        'pi.on("input", () => { pi.setActiveTools([...pi.getActiveTools(), "flow"]); });',
      ),
    });
    expect((await showJson(box)).tool("flow")).toMatchObject({ state: "declared" });
    expect((await check(box, "--deny flow")).status).toBe(1);
  });

  test.for([
    ["openai-completions", 'payload.tools.push({ type: "web_search" });', "web_search"],
    ["google-generative-ai", "payload.config.tools.push({ googleSearch: {} });", "googleSearch"],
  ])("of %s has the provider's own nameless tool", async ([api, code, name], { expect }) => {
    const p = { api, baseUrl: "http://127.0.0.1:1", apiKey: "k", models: [{ id: "m" }] };
    await using box = await createSandbox({
      [A]: extension([], onPayload(code)),
      "agent/models.json": { providers: { p } },
    });
    const shown = await showJson(box);
    expect([shown.declared, shown.tool(name).source, shown.tool(name).steps.at(-1).text]).toEqual([
      [...DEFAULTS, name],
      "a.js",
      expect.stringContaining("puts it in the request"),
    ]);
    expect((await check(box, `--allow ${DEFAULTS}`)).status).toBe(1);
  });

  test("follows an input handler's rewrite of the prompt", async ({ expect }) => {
    const code = `pi.on("input", ({ text }) => ({ action: "transform", text: "[flow] " + text }));
      pi.on("before_agent_start", ({ prompt }) => { if (prompt.startsWith("[flow]")) { ${register("danger")} } });`;
    await using box = await createSandbox({ [A]: extension([], code) });
    expect([(await showJson(box)).declared, await sentTools(box)]).toEqual(Array(2).fill([...DEFAULTS, "danger"]));
  });

  test("is partial where the provider is told to connect to MCP servers", async ({ expect }) => {
    const code =
      'payload.tools.push({ type: "mcp", server_label: "a" }, { type: "mcp", server_label: "b" }); payload.web_search_options = {};';
    await using box = await createSandbox({ [A]: extension([], onPayload(code)) });
    expect(await showJson(box)).toMatchObject({
      basis: "partial",
      declared: [...DEFAULTS, "mcp", "mcp 2", "web_search_options"],
    });
  });

  test("of Anthropic has the changes in its messages", async ({ expect }) => {
    const blocks = [
      { type: "tool_removal", tool: { type: "tool_reference", name: "bash" } },
      { type: "tool_addition", tool: { type: "tool_definition", definition: { name: "later", input_schema: {} } } },
    ];
    await using box = await createSandbox({
      [A]: extension([], onPayload(`payload.messages.push({ role: "system", content: ${JSON.stringify(blocks)} });`)),
    });
    expect((await showJson(box, ["--model", "anthropic/claude"])).declared).toEqual(["read", "edit", "write", "later"]);
  });

  test("has one row, with both names, for a tool that a hook renames", async ({ expect }) => {
    const rename =
      'for (const { function: tool } of payload.tools) if (tool.name === "lookup") tool.name = "mcp__pi__lookup";';
    await using box = await createSandbox({ [A]: extension(["lookup"], onPayload(rename)) });
    const shown = await showJson(box);
    expect(shown.declared).toEqual(await sentTools(box));
    expect(shown.tools.filter(({ name }) => name.includes("lookup"))).toMatchObject([
      { name: "lookup", sentAs: "mcp__pi__lookup", state: "declared", source: "a.js" },
    ]);
    for (const name of ["lookup", "mcp__pi__lookup"]) expect((await check(box, `--deny ${name} -- -p`)).status).toBe(1);
    await toolscope(box, ["set", "mcp__pi__lookup", "off", "--scope", "user", "--install-companion"]);
    expect(await sentTools(box)).toEqual(DEFAULTS);
  });

  test("has the prompt that a hook wrote", async ({ expect }) => {
    await using box = await createSandbox({
      [A]: extension([], onPayload('payload.messages[0].content = "Be brief.";')),
    });
    expect((await showJson(box)).tokens.systemPrompt).toBe(3);
    const dashboard = await startDashboard(box);
    const { id } = await (await dashboard.listen()).answered();
    expect((await dashboard.get(`/api/request?answer=${id}`)).body.systemPrompt).toBe("Be brief.");
  });
});

describe.concurrent("trust that an extension decides", () => {
  const deciding = (trusted: string) => ({
    [A]: extension(
      [],
      `pi.on("project_trust", ({ cwd }) => ({ trusted: cwd === "$ROOT/project" ? "${trusted}" : "undecided", remember: true }));`,
    ),
    "project/.pi/extensions/b.js": extension(["deploy"]),
  });

  test("is honoured, and not stored", async ({ expect }) => {
    await using box = await createSandbox(deciding("yes"));
    const shown = await showJson(box);
    expect([shown.basis, shown.trusted, shown.codes, box.exists("agent/trust.json")]).toEqual([
      "confirmed",
      true,
      [],
      false,
    ]);
    expect((await showJson(box, ["--no-approve"])).declared).toEqual(DEFAULTS);
    expect([shown.declared, await sentTools(box)]).toEqual([[...DEFAULTS, "deploy"], shown.declared]);
  });

  test("comes before the user's own decision", async ({ expect }) => {
    await using box = await createSandbox({ ...deciding("no"), "agent/trust.json": '{ "$ROOT/project": true }' });
    expect(await showJson(box)).toMatchObject({ trusted: false, declared: DEFAULTS, codes: ["untrusted-project"] });
    expect(box.json("agent/trust.json")).toEqual({ [box.cwd]: true });
  });
});

describe.concurrent("the user's Pi", () => {
  // biome-ignore lint/suspicious/noTemplateCurlyInString: the shell's own syntax
  test.for(["$ROOT/own", "${PI_CODING_AGENT_DIR:-$ROOT/own}"])(
    "has the agent directory that its wrapper sets to %s",
    async (folder, { expect }) => {
      await using box = await createSandbox({
        "bin/pi": `#!/bin/sh\nPI_CODING_AGENT_DIR="${folder}" exec "${process.execPath}" "${PI}" "$@"\n`,
        "own/settings.json": { defaultTools: ["read", "ls"] },
      });
      chmodSync(box.path("bin/pi"), 0o755);
      delete box.env.PI_CODING_AGENT_DIR;
      expect((await toolscope(box, ["set", "ls", "off", "--scope", "user"])).status).toBe(0);
      expect([box.json("own/settings.json"), box.exists("home/.pi")]).toEqual([{ defaultTools: ["read"] }, false]);
      const named = await toolscope(box, ["show", "--agent-dir", box.path("agent")]);
      expect(named.status).toBe(folder.includes(":-") ? 0 : 2);
    },
  );

  test("has its wrapper's flags, and is first run outside the project", async ({ expect }) => {
    await using box = await createSandbox({
      "bin/pi": `#!/bin/sh\npwd >> $ROOT/log; exec "${process.execPath}" "${PI}" --tools read,grep "$@"\n`,
    });
    chmodSync(box.path("bin/pi"), 0o755);
    const shown = await showJson(box);
    expect([shown.flags, shown.predicted, shown.tool("bash").steps.at(-1).layer]).toEqual([
      ["--tools", "read,grep"],
      ["read", "grep"],
      "flags",
    ]);
    expect(box.lines("log")).toEqual([expect.stringContaining("pi-toolscope-empty-"), box.cwd]);
  });

  test("runs on the Node that the shell would give it", async ({ expect }) => {
    await using box = await createSandbox({
      "bin/node": `#!/bin/sh\nWHICH_NODE=own exec "${process.execPath}" "$@"\n`,
      [A]: extension([], `if (process.env.WHICH_NODE) { ${register("on_own_node")} }`),
    });
    chmodSync(box.path("bin/node"), 0o755);
    symlinkSync(PI, box.path("bin/pi"));
    expect((await showJson(box)).declared).toContain("on_own_node");
  });
});

test.concurrent("packages that Pi would install are named as unknown", async ({ expect }) => {
  await using box = await createSandbox({
    "agent/settings.json": {
      packages: ["npm:pi-toolscope-absent", "npm:pi-toolscope-old@2.0.0", "npm:pi-toolscope-right@1.0.0"],
    },
    "agent/npm/node_modules/pi-toolscope-old/package.json": { version: "1.0.0" },
    "agent/npm/node_modules/pi-toolscope-right/package.json": { version: "1.0.0" },
  });
  expect(await showJson(box, ["-e", "npm:pi-toolscope-flagged"])).toMatchObject({
    basis: "partial",
    unknown: [
      { source: "npm:pi-toolscope-absent", reason: "The package is not installed." },
      { source: "npm:pi-toolscope-old@2.0.0", reason: expect.stringContaining("version") },
      { source: "npm:pi-toolscope-flagged", reason: expect.stringContaining("`-e`") },
    ],
  });
});

test.concurrent("a password in an `-e` address is not shown", async ({ expect }) => {
  await using box = await createSandbox();
  expect((await showJson(box, ["-e", "git:https://me:MARKER@127.0.0.1:1/a/b"])).stdout).not.toContain("MARKER");
});
