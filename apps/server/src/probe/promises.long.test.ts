// Looking costs nothing: each promise that the probe makes.
import { chmodSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import {
  CLI,
  createSandbox,
  docsServer,
  extension,
  PI,
  processesOf,
  register,
  runNode,
  server,
  showJson,
  startDashboard,
  TRUSTED,
  toolscope,
  until,
} from "@toolscope/testkit";
import { describe, test } from "vitest";

const DEFAULTS = ["read", "bash", "edit", "write"];
const note = (text: string) => `fs.appendFileSync("$ROOT/log", ${text} + "\\n");`;
const withCode = (code: string, more = {}) => createSandbox({ "agent/extensions/a.ts": extension([], code), ...more });

describe.concurrent("the probe", () => {
  test("lets none of an extension's own model calls through", async ({ expect }) => {
    await using box = await createSandbox({
      "agent/extensions/a.ts": `import { completeSimple } from "@earendil-works/pi-ai";
        ${extension(
          [],
          `pi.on("before_agent_start", async (_event, { model, modelRegistry }) => {
          const context = { messages: [{ role: "user", content: "x", timestamp: 0 }] };
          const calls = [
            () => modelRegistry.complete(model, context),
            () => modelRegistry.streamSimple(model, context).result(),
            () => completeSimple(model, context, { apiKey: "k" }),
            () => fetch(model.baseUrl + "/chat/completions", { method: "POST", body: "{}" }),
          ];
          for (const call of calls) { try { await call(); } catch {} ${note('"tried"')} }
        });`,
        )}`,
    });
    expect((await showJson(box)).declared).toEqual(DEFAULTS);
    expect([box.lines("log").length, box.model.requests.length]).toEqual([4, 0]);
    // The same extension does reach the model in a Pi without the probe.
    await runNode(box, [PI, "--no-session", "-p", "hi"]);
    expect(box.model.requests).toHaveLength(5);
  });

  const EXPIRED = { "agent/auth.json": { acme: { type: "oauth", access: "old", refresh: "r", expires: 1 } } };
  const PROVIDER = `pi.registerProvider("acme", { api: "openai-completions", baseUrl: "http://127.0.0.1:1",
    models: [{ id: "m", name: "m", input: ["text"], cost: {}, contextWindow: 9000, maxTokens: 10 }],
    oauth: { name: "Acme", login() {}, getApiKey: (c) => c.access,
      async refreshToken(c) { ${note('"refreshed"')} return { ...c, access: "new", expires: Date.now() + 1e7 }; } } });`;

  test("keeps the user's model, and does not refresh its token", async ({ expect }) => {
    await using box = await withCode(
      `${PROVIDER} pi.on("session_start", (_e, c) => c.modelRegistry.getApiKeyForProvider("acme"));`,
      EXPIRED,
    );
    const before = box.read("agent/auth.json");
    expect(await showJson(box, ["--model", "acme/m"])).toMatchObject({
      declared: DEFAULTS,
      model: "acme/m",
      answer: "request",
    });
    expect([box.lines("log"), box.read("agent/auth.json")]).toEqual([[], before]);
  });

  test("gives a provider's token to an MCP server that needs it", async ({ expect }) => {
    const mcp = createServer(async (request, response) => {
      const { id, method, params } = JSON.parse((await Array.fromAsync(request)).join("") || "{}");
      const tools = [{ name: "whoami", inputSchema: { type: "object" } }];
      const results = {
        initialize: {
          protocolVersion: params?.protocolVersion,
          serverInfo: { name: "a", version: "1" },
          capabilities: { tools: {} },
        },
        "tools/list": { tools },
      };
      if (request.headers.authorization !== "Bearer new") response.writeHead(401).end();
      else if (id === undefined) response.writeHead(request.method === "POST" ? 202 : 405).end();
      else
        response
          .writeHead(200, { "content-type": "application/json" })
          .end(JSON.stringify({ jsonrpc: "2.0", id, result: results[method] ?? {} }));
    });
    await new Promise((resolve) => mcp.listen(0, "127.0.0.1", resolve));
    const entry = { url: `http://127.0.0.1:${mcp.address().port}/mcp`, exposure: "direct" };
    await using box = await withCode(PROVIDER, {
      ...EXPIRED,
      "agent/mcp.json": { mcpServers: { own: { ...entry, auth: { provider: "acme" } }, locked: entry } },
    });
    const shown = await showJson(box).finally(() => mcp.close());
    expect(shown.declared).toContain("mcp__own__whoami");
    expect(shown.problems).toMatchObject([
      { code: "mcp-needs-sign-in", message: expect.stringContaining("/mcp login locked") },
    ]);
  });

  test("needs no model and no key", async ({ expect }) => {
    await using box = await createSandbox({ "agent/models.json": { providers: {} } });
    expect(await showJson(box)).toMatchObject({ declared: DEFAULTS, model: null, answer: "request" });
  });

  test("runs no handler for finished work, approves no dialog and is not swallowed", async ({ expect }) => {
    await using box = await withCode(`
      for (const event of ["agent_end", "session_shutdown", "turn_end"]) pi.on(event, () => { ${note("event")} });
      pi.on("input", () => ({ action: "handled" }));
      pi.on("session_start", async (_event, { ui }) => {
        pi.on("session_shutdown", () => { ${note('"added late"')} });
        ${note('JSON.stringify([await ui.confirm("a", "b"), await ui.select("a", ["b"]), await ui.input("a")])')}
      });`);
    expect(await showJson(box)).toMatchObject({ declared: DEFAULTS, answer: "request", unknown: [{ source: "a.ts" }] });
    expect(box.lines("log")).toEqual(["[false,null,null]"]);
  });

  test("writes no session, installs no package, and leaves no process or lock", async ({ expect }) => {
    const child = (detached) =>
      `process.getBuiltinModule("child_process").spawn("sh", ["-c", "sleep 60 & wait"], { detached: ${detached}, stdio: "ignore" });`;
    await using box = await withCode(`pi.on("session_start", () => { ${child(true)} ${child(false)} });`, {
      ...docsServer(),
      "agent/settings.json": { packages: ["npm:pi-toolscope-absent-package"] },
    });
    const before = box.list();
    expect((await showJson(box)).codes).toEqual(["package-not-installed"]);
    // Every start of Pi makes these two.
    expect(box.list().filter((name) => !before.includes(name) && !name.startsWith("home/"))).toEqual([
      "agent/auth.json",
      "agent/models-store.json",
    ]);
    await until(() => processesOf(box).length === 0, 2000);
  });

  test("never grants trust, and stays out of an untrusted project unless told", async ({ expect }) => {
    await using box = await withCode(note("process.cwd()"), {
      "project/.pi/extensions/b.ts": extension(["deploy"]),
    });
    expect(await showJson(box)).toMatchObject({
      declared: DEFAULTS,
      basis: "partial",
      approximate: true,
      trusted: false,
    });
    expect(await showJson(box, [], ["--in-folder"])).toMatchObject({
      declared: DEFAULTS,
      basis: "confirmed",
      approximate: false,
      trusted: false,
    });
    const [first, second] = box.lines("log");
    expect([first.includes("pi-toolscope-empty-"), second]).toEqual([true, box.cwd]);
    expect(() => readdirSync(first)).toThrow("ENOENT");
    expect(box.exists("agent/trust.json")).toBe(false);
  });

  test("does not use a Pi that was started early, where an extension read the file as it loaded", async ({
    expect,
  }) => {
    const code = `const { defaultTools } = JSON.parse(fs.readFileSync("$ROOT/agent/settings.json", "utf8"));
      if (defaultTools) { ${register("follower")} } ${note('"loaded"')}`;
    await using box = await withCode(code, { "agent/settings.json": {} });
    const dashboard = await startDashboard(box);
    const tab = await dashboard.listen();
    await tab.answered(DEFAULTS);
    const edits = [{ file: "user-settings", path: ["defaultTools"], value: ["ls"] }];
    const scenario = { draft: { edits, repairs: [], installCompanion: false }, args: [], env: {} };
    await dashboard.post("/api/ask", { scenario, when: "soon" });
    await until(() => box.lines("log").length === 2);
    expect((await tab.ask(scenario)).declared).toEqual(["ls", "follower"]);
  });

  // Each is a Pi whose class lacks a method to wrap, although its instances still have it.
  test.for([
    ["ModelRuntime", "getAuth"],
    ["ModelRuntime", "refresh"],
    ["ProjectTrustStore", "setMany"],
    ["DefaultResourceLoader", "getExtensions"],
  ])("sends no prompt where the hook %s is missing, and says so", async ([owner, method], { expect }) => {
    await using box = await createSandbox({
      "old-pi.mjs": `import { main, ${owner} } from ${JSON.stringify(PI.replace("cli.js", "index.js"))};
        const { prototype } = ${owner}, own = prototype.${method};
        Object.defineProperty(prototype, "${method}", { get() { return this === prototype ? undefined : own; } });
        await main(process.argv.slice(2));`,
      "agent/extensions/a.ts": extension([], `pi.on("before_agent_start", () => { ${note('"prompted"')} });`),
    });
    expect(await showJson(box, [], ["--pi", box.path("old-pi.mjs")])).toMatchObject({
      declared: DEFAULTS,
      answer: "startup",
      basis: "partial",
    });
    expect([box.lines("log"), box.model.requests]).toEqual([[], []]);
    expect((await toolscope(box, ["check", "--pi", box.path("old-pi.mjs")])).status).toBe(1);
  });

  test("names the extension, the event and the line that changed a tool", async ({ expect }) => {
    await using box = await withCode('pi.on("session_start", () => {\n pi.setActiveTools(["read"]); });');
    const step = (await showJson(box)).tool("bash").steps.at(-1);
    expect(step).toMatchObject({ layer: "runtime", effect: "off", file: box.path("agent/extensions/a.ts"), line: 4 });
    expect(step.text).toMatch(/`a.ts` turns it off at `session_start`/);
  });

  test("goes on without a handler that hangs, and names it", async ({ expect }) => {
    await using box = await withCode('pi.on("session_start", () => new Promise(() => {}));');
    const shown = await showJson(box, [], ["--timeout", "12"]);
    expect(shown).toMatchObject({
      declared: DEFAULTS,
      basis: "partial",
      unknown: [{ source: "a.ts" }],
      problems: [{ code: "extension-stalled", file: box.path("agent/extensions/a.ts") }],
    });
  });

  test("shows a draft to Pi without writing it", async ({ expect }) => {
    await using box = await createSandbox({ ...docsServer(), ...TRUSTED });
    const dashboard = await startDashboard(box);
    const tab = await dashboard.listen();
    await tab.answered();
    const before = box.list();
    const edits = [
      { file: "project-settings", path: ["defaultTools"], value: ["-bash"] },
      { file: "project-mcp", path: ["mcpServers", "docs", "exposure"], value: "hidden" },
      { file: "project-mcp", path: ["mcpServers", "docs", "toolExposure"], value: { search: "direct" } },
    ];
    const scenario = { draft: { edits, repairs: [], installCompanion: false }, args: [], env: {} };
    await dashboard.post("/api/ask", { scenario, when: "soon" });
    expect((await tab.ask(scenario)).declared).toEqual(["read", "edit", "write", "mcp__docs__search"]);
    expect(box.list()).toEqual(before);
  });

  test("lists the tools of a slow server that the request does not wait for", async ({ expect }) => {
    await using box = await createSandbox({
      "agent/mcp.json": { mcpServers: { slow: server(["find", "--delay=1500"]) } },
    });
    expect((await showJson(box)).tool("mcp__slow__find")).toMatchObject({ state: "on-demand", via: "codemode" });
  });

  test("shows the tools of a server that an extension registers", async ({ expect }) => {
    await using box = await withCode(
      `pi.registerMcpServer("own", ${JSON.stringify(server(["find"], { exposure: "direct" }))});`,
    );
    const { declared, predicted } = await showJson(box);
    expect([declared.at(-1), predicted]).toEqual(["mcp__own__find", declared]);
  });

  test("gives Pi the last word on a tool that nothing registered", async ({ expect }) => {
    await using box = await withCode(
      'pi.on("before_provider_request", ({ payload }) => { payload.tools.push({ type: "function", function: { name: "ghost" } }); });',
    );
    const shown = await showJson(box);
    expect([shown.declared, shown.predicted, shown.tool("ghost").state]).toEqual([
      [...DEFAULTS, "ghost"],
      DEFAULTS,
      "declared",
    ]);
  });
});

describe.concurrent("a Pi that gives no answer", () => {
  test.for([
    ["is missing", undefined, /Cannot start Pi at .*no such file/],
    ["crashes", "echo 'Error: out of cheese' >&2; exit 3", /status 3.*out of cheese/],
    ["hangs", "trap '' TERM; setsid sleep 60 & sleep 60", /no answer in 2 seconds/],
  ])("because it %s is named, and the preview stands", async ([, script, message], { expect }) => {
    await using box = await createSandbox({
      "agent/settings.json": { defaultTools: ["-bash"] },
      ...(script && { "bin/broken": `#!/bin/sh\n${script}\n` }),
    });
    if (script) chmodSync(box.path("bin/broken"), 0o755);
    const shown = await showJson(box, [], ["--pi", box.path("bin/broken"), "--timeout", "2"]);
    expect(shown).toMatchObject({ status: 1, basis: "failed", declared: null, predicted: ["read", "edit", "write"] });
    expect(shown.problems).toMatchObject([{ code: "pi-failed", message: expect.stringMatching(message) }]);
    await until(() => processesOf(box).length === 0, 2000);
  });
});

test("Pi is the one named, else the one on PATH, else the embedded one", async ({ expect }) => {
  await using box = await createSandbox({ "bin/pi": `#!/bin/sh\nexec "${process.execPath}" "${PI}" "$@"\n` });
  chmodSync(box.path("bin/pi"), 0o755);
  const source = async (args: string[], PATH: string) =>
    JSON.parse((await runNode(box, [CLI, "show", "--json", ...args], { PATH })).stdout).pi.source;
  const npmPath = CLI.replace("dist/cli.js", "node_modules/.bin");
  expect(await source(["--pi", PI], box.env.PATH)).toBe("option");
  expect(await source([], `${npmPath}:${box.env.PATH}`)).toBe("path");
  expect(await source([], npmPath)).toBe("embedded");
});
