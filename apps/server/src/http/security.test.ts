import { once } from "node:events";
import { createServer } from "node:http";
import { createSandbox, DOCS, extension, server, startDashboard, TRUSTED, toolscope } from "@toolscope/testkit";
import { expect, test } from "vitest";

test("the built page is served on loopback, under a strict policy and with no secret", async () => {
  await using box = await createSandbox();
  const { origin, token } = await startDashboard(box);
  const assets = (await (await fetch(origin)).text()).match(/\/assets\/[^"]+/g);
  expect(assets).toEqual([expect.stringMatching(/-.{8}\.js$/), expect.stringMatching(/-.{8}\.css$/)]);
  for (const route of ["/", ...assets]) {
    const response = await fetch(origin + route);
    const caching = route === "/" ? "no-store" : "max-age=31536000, immutable";
    expect([response.status, response.headers.get("cache-control")]).toEqual([200, caching]);
    expect(response.headers.get("content-security-policy")).toMatch(/default-src 'none'; script-src 'self';/);
    expect(await response.text()).not.toContain(token);
  }
  expect(new URL(origin).hostname).toBe("127.0.0.1");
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
  const answer = await tab.answered();
  const edits = [
    { file: "user-mcp", path: ["mcpServers", "docs", "enabled"], value: false },
    { file: "user-settings", path: ["toolscope", "off"], value: ["x"] },
  ];
  const draft = { edits, repairs: ["project-settings"], installCompanion: false };
  const replies = [
    await dashboard.get(`/api/request?answer=${answer.id}`),
    await dashboard.post("/api/review", { draft }),
    await dashboard.get("/api/export"),
  ];
  await tab.ask({ draft });
  await tab.ask({ draft: { ...draft, repairs: [] }, model: "nothing-like-it" });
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
