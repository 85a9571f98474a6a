import { once } from "node:events";
import { createServer, request } from "node:http";
import { createSandbox, DOCS, extension, server, startDashboard, TRUSTED, toolscope } from "@toolscope/testkit";
import { expect, test } from "vitest";
import { BODIES } from "./schemas.ts";

async function statusOf(url: string, method: string, headers: object): Promise<number> {
  const sent = request(url, { method, headers: { "content-type": "application/json", ...headers } });
  const [response] = await once(sent.end(method === "POST" ? "{}" : undefined), "response");
  response.destroy();
  return response.statusCode;
}

test("every route refuses a missing secret, a foreign Host and a foreign Origin", async () => {
  await using box = await createSandbox();
  const { origin, token } = await startDashboard(box);
  const authorization = `Bearer ${token}`;
  for (const route of ["/api/events", "/%61pi/events", "/api/unknown", ...Object.keys(BODIES)]) {
    const attempt = (headers: object) => statusOf(origin + route, route in BODIES ? "POST" : "GET", headers);
    const refusals = [
      {},
      { authorization: "Bearer wrong" },
      { authorization, host: "example.test" },
      { authorization, origin: "http://example.test" },
      { authorization, origin: "null" },
    ];
    expect([route, ...(await Promise.all(refusals.map(attempt)))]).toEqual([route, 401, 401, 403, 403, 403]);
  }
  expect(await statusOf(`${origin}/api/events`, "GET", { authorization, origin })).toBe(200);
  for (const route of ["/", "/app.js", "/app.css"]) {
    const response = await fetch(origin + route);
    expect(response.headers.get("content-security-policy")).toMatch(/default-src 'none'; script-src 'self';/);
    expect(await response.text()).not.toContain(token);
    expect(await statusOf(origin + route, "GET", { host: "example.test" })).toBe(403);
  }
  expect(new URL(origin).hostname).toBe("127.0.0.1");
});

test("a malformed request, and a project that is not open, are refused", async () => {
  await using box = await createSandbox();
  const { post } = await startDashboard(box);
  const draft = { edits: [{ file: "../x", path: [] }], repairs: [], installCompanion: false };
  expect(await post("/api/save", { draft })).toEqual({
    status: 400,
    body: { error: "Bad request at draft.edits.0.file." },
  });
  expect(await post(`/api/refresh?project=${box.path("home")}`)).toEqual({
    status: 422,
    body: { error: "That project is not open." },
  });
  expect((await post("/api/open", { path: box.path("nowhere") })).body.error).toMatch(/no folder/);
});

test("the page cannot have Pi load code or trust a project", async () => {
  await using box = await createSandbox({
    "a.ts": extension(["outside"]),
    "project/.pi/extensions/b.ts": extension(["inside"]),
  });
  const { post } = await startDashboard(box);
  const command = `PI_CODING_AGENT_DIR=${box.root} pi -e ${box.path("a.ts")} --approve -xt bash`;
  const { body } = await post("/api/ask", { draft: { edits: [], repairs: [], installCompanion: false }, command });
  expect(body.answer.declared).toEqual(["read", "edit", "write"]);
});

test("a secret in any private place reaches no response, output or export", async () => {
  const echo = `console.error(process.argv, process.env.TOKEN, process.env.FROM_SHELL); process.exit(1)`;
  const describes = 'pi.registerTool({ name: "leaky", description: "uses MARKER-env-value", parameters: {} });';
  await using box = await createSandbox(
    {
      ...TRUSTED,
      "agent/settings.json": {
        trackingId: "MARKER-setting",
        MARKER_key: 1,
        packages: ["git:https://me:MARKER-git@127.0.0.1:1/a/b"],
        defaultTools: ["+ls"],
      },
      "project/.pi/settings.json": '{ "apiKey": "MARKER-broken", // MARKER-comment\n "defaultTools": ["+find"], }',
      "agent/extensions/a.ts": extension([], describes),
      "agent/mcp.json": JSON.stringify({
        mcpServers: {
          docs: server([...DOCS, "--key=MARKER-argument"], { env: { TOKEN: "MARKER-env-value" }, exposure: "direct" }),
          noisy: {
            command: process.execPath,
            args: ["-e", echo, "MARKER-echoed"],
            // biome-ignore lint/suspicious/noTemplateCurlyInString: Pi's own syntax for a variable
            env: { TOKEN: "MARKER-stderr", FROM_SHELL: "${SECRET}" },
          },
          web: {
            url: "http://127.0.0.1:1/MARKER-path?key=MARKER-query",
            headers: { Authorization: "Bearer MARKER-header" },
            oauth: { clientSecret: "MARKER-oauth" },
          },
        },
      }),
    },
    { env: { SECRET: "MARKER-shell" } },
  );
  const flags = ["--", "--model", "local/gpt-test", "--api-key", "MARKER-flag"];
  const dashboard = await startDashboard(box, flags);
  const tab = await dashboard.listen();
  const answer = await tab.confirmed();
  const edits = [
    { file: "user-mcp", path: ["mcpServers", "docs", "enabled"], value: false },
    { file: "user-settings", path: ["toolscope", "off"], value: ["x"] },
  ];
  const draft = { edits, repairs: ["project-settings"], installCompanion: false };
  const replies = [
    await dashboard.post("/api/request", { answer: answer.id }),
    await dashboard.post("/api/review", { draft }),
    await dashboard.post("/api/ask", { draft, command: "" }),
    await dashboard.post("/api/ask", { draft: { ...draft, repairs: [] }, command: "pi --model nothing-like-it" }),
    await dashboard.post("/api/export"),
    await dashboard.post("/api/open", { path: box.cwd }),
  ];
  expect(replies.map(({ status }) => status)).toEqual(replies.map(() => 200));
  expect(replies[1].body.files).toHaveLength(3);
  const commands = [
    ["show"],
    ["show", "--json"],
    ["why", "leaky"],
    ["check"],
    ["export", "out.html"],
    ["set", "mcp__docs__search", "off", "--scope", "user"],
  ];
  const printed = [];
  for (const words of commands) printed.push(await toolscope(box, [...words, ...flags]));

  const everything = JSON.stringify([tab.changes, replies, printed, dashboard.output(), box.read("project/out.html")]);
  expect(everything).toContain("uses [hidden]");
  expect(everything.match(/.{0,60}MARKER.{0,20}/g)).toBeNull();
});

test("a busy port gives way to another, and the page is told", async () => {
  const busy = createServer().listen(0, "127.0.0.1");
  await once(busy, "listening");
  const { port } = busy.address();
  await using box = await createSandbox();
  const dashboard = await startDashboard(box, ["--port", String(port)]).finally(() => busy.close());
  expect((await dashboard.listen()).now.notices).toEqual([expect.stringContaining(`Port ${port} is in use`)]);
});
