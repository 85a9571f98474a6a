// Each problem in a real set-up, and for each fix, that a real Pi then sends what the fix promised.
import { compose, NO_DRAFT, planFix, resolve, withDraft } from "@toolscope/resolver";
import {
  createSandbox,
  DOCS,
  docsServer,
  extension,
  runs,
  sentTools,
  server,
  showJson,
  startDashboard,
  TRUSTED,
} from "@toolscope/testkit";
import { test } from "vitest";

const user = (defaultTools, more = {}) => ({ "agent/settings.json": { defaultTools, ...more } });
const project = (defaultTools) => ({ "project/.pi/settings.json": { defaultTools }, ...TRUSTED });
const ext = (tools, code?) => ({ "agent/extensions/a.ts": extension(tools, code) });
const onStart = (names: string) => `pi.on("session_start", () => pi.setActiveTools(${names}));`;
const DIRECT = { exposure: "direct" };
const D = "read bash edit write";
const PAGES = "mcp__docs__get_page mcp__docs__search";

const FIXED: [code: string, files: object, sentAfterFix: string][] = [
  ["plain-name-among-edits", user(["+grep", "find"]), `${D} grep find`],
  ["minus-before-plain", user(["-bash", "read", "bash"]), "read bash"],
  ["duplicate-survives-minus", user(["read", "bash", "bash", "-bash"]), "read"],
  ["duplicate-survives-minus", { ...user(["read", "bash", "bash"]), ...project(["-bash"]) }, "read"],
  ["not-a-list", user("read"), "read"],
  ["not-a-list", user(null), D],
  ["comma-in-entry", user(["read,grep"]), "read grep"],
  ["empty-list", user([]), D],
  ["entry-not-text", user(["+grep", 7]), `${D} grep`],
  ["unknown-tool", user(["Read"]), "read"],
  ["unknown-tool", user(["read", " bash"]), "read bash"],
  ["unknown-tool", user(["+gerp"]), `${D} grep`],
  ["pattern-in-list", user(["read", "gr*"]), "read grep"],
  ["redundant-entry", user(["+read"]), D],
  ["defaults-come-back", { ...user([]), ...project(["+grep"]) }, "grep"],
  ["empty-project-list", { ...user(["read", "bash"]), ...project([]) }, ""],
  ["minus-has-no-effect", { ...user(["-web_search"]), ...ext(["web_search"]) }, D],
  ["minus-has-no-effect", { ...user(["-mcp__docs__delete_page"]), ...docsServer(DIRECT) }, `${D} ${PAGES}`],
  ["override-survives-minus", { ...user(["-bash"]), ...ext(["bash"]) }, "read edit write"],
  ["mcp-undoes-minus", { ...user(["-codemode"]), ...docsServer() }, D],
  [
    "plus-has-no-effect",
    { ...user(["+mcp__docs__search"]), ...docsServer({ exposure: "deferred" }) },
    `${D} tool_search mcp__docs__search`,
  ],
  [
    "exposure-matches-nothing",
    docsServer({ ...DIRECT, toolExposure: { mcp__docs__delete_page: "hidden" } }),
    `${D} ${PAGES}`,
  ],
  [
    "project-map-replaces",
    {
      ...docsServer({ ...DIRECT, toolExposure: { delete_page: "hidden" } }),
      ...TRUSTED,
      "project/.pi/mcp.json": { mcpServers: { docs: { toolExposure: { search: "hidden" } } } },
    },
    `${D} mcp__docs__get_page`,
  ],
  ["disabled-is-not-a-key", docsServer({ ...DIRECT, disabled: true }), D],
  ["misspelt-key", { "agent/settings.json": { defaulttools: ["read"] } }, "read"],
  ["misspelt-key", docsServer({ exposur: "hidden" }), D],
  [
    "invalid-json",
    { "agent/settings.json": '{\n  // no shell\n  "defaultTools": ["-bash",],\n}\n' },
    "read edit write",
  ],
  ["unreachable-tools", docsServer({}, { autoEnableCodemode: false }), `${D} codemode`],
  ["codemode-only", user(["+codemode"], { codemode: { mode: "only" } }), `${D} codemode`],
  ["powershell-off-windows", user(["+powershell"]), D],
  ["name-too-long", ext(["x".repeat(65)]), D],
  [
    "extension-undoes-setting",
    { ...user(["-bash"]), ...ext([], onStart('[...pi.getActiveTools(), "bash"]')) },
    "read edit write",
  ],
  ["companion-missing", user(undefined, { toolscope: { off: ["bash"] } }), "read edit write"],
];

test.concurrent.for(FIXED.filter((_, at) => at % runs(5, 1) === 0))(
  "%s is found, and its fix holds (%#)",
  async ([code, files, sent], { expect }) => {
    await using box = await createSandbox(files);
    const dashboard = await startDashboard(box);
    const tab = await dashboard.listen();
    const { catalog, version } = await tab.answered();
    const input = { setup: tab.now.setup, args: [], catalog, version };
    const { problems } = resolve(input);
    expect(problems.filter(({ severity }, index) => index === 0 || severity !== "info").map((one) => one.code)).toEqual(
      [code],
    );
    expect(problems[0].file).toContain(box.root);

    const { draft } = planFix(input, NO_DRAFT, problems[0].fix);
    expect(compose(withDraft(input, draft)).declared.join(" ")).toBe(sent);
    expect((await dashboard.post("/api/save", { draft })).status).toBe(200);
    expect((await sentTools(box)).join(" ")).toBe(sent);
    expect(
      (await showJson(box)).problems.filter((problem) => problem.code === code || problem.severity === "error"),
    ).toEqual([]);
  },
);

const FOUND: [code: string, files: object, says: RegExp, args?: string[], cwd?: string][] = [
  [
    "invalid-json",
    { "agent/settings.json": '{\n "defaultTools": ["read"' },
    /line 2, column 25.*Pi ignores every setting/,
  ],
  ["invalid-json", { "agent/mcp.json": "{,}" }, /Pi starts none of this file's servers/],
  ["invalid-json", { "agent/trust.json": "{" }, /Pi stops at start/],
  ["unreadable-file", { "agent/mcp.json": `{"a":${"[".repeat(99)}${"]".repeat(99)}}` }, /64 levels/],
  [
    "repeated-key",
    { "agent/settings.json": '{"defaultTools": ["read"], "defaultTools": ["ls"]}' },
    /only this one, the last/,
  ],
  ["untrusted-project", { "project/.pi/settings.json": {} }, /run `\/trust`/],
  ["parent-config", { ...project(["read"]), "project/src/a": "" }, /parent folder/, [], "project/src"],
  [
    "package-not-installed",
    user(undefined, { packages: ["npm:pi-toolscope-absent-package"] }),
    /pi install npm:pi-toolscope-absent/,
  ],
  [
    "name-clash",
    { ...ext(["twin"]), "agent/extensions/b.ts": extension(["twin"]) },
    /a\.ts` and `.*b\.ts` both register `twin`/,
  ],
  ["extension-failed", ext([], 'throw new Error("no luck");'), /no luck/],
  [
    "mcp-server-failed",
    { "agent/mcp.json": { mcpServers: { docs: server(["--exit"]) } } },
    /`docs` failed: it stopped while starting/,
  ],
  ["mcp-server-failed", { "agent/mcp.json": { mcpServers: { docs: { command: "no-such-program" } } } }, /not found/],
  [
    "mcp-entry-skipped",
    { "agent/mcp.json": { mcpServers: { old: { type: "sse", url: "http://127.0.0.1:1" } } } },
    /no `sse` transport/,
  ],
  [
    "mcp-replaced",
    { ...docsServer(), ...ext(["mcp"], 'pi.registerCommand("mcp", { handler() {} });') },
    /`a.ts` replaces Pi's built-in MCP/,
  ],
  ["allowlist-keeps-mcp", docsServer(), /3 MCP tools reachable through `codemode`/, ["--tools", "read,codemode"]],
  ["flags-refused", {}, /cannot be mixed/, ["--tools", "read,+ls"]],
  ["unknown-tool", {}, /Did you mean `grep`/, ["--tools", "grap"]],
  ["minus-has-no-effect", ext(["web"]), /--exclude-tools web/, ["--tools", "-web"]],
  ["too-many-tools", { "agent/mcp.json": { mcpServers: { big: server(["--many=125"], DIRECT) } } }, /129 tools/],
  [
    "extension-drops-tools",
    { ...ext([], onStart('["read"]')), "agent/extensions/b.ts": extension(["lint"]) },
    /`a.ts` drops .* at `session_start`: `lint`/,
  ],
  ["invalid-rule", user(undefined, { toolscope: { off: {} } }), /must be a list/],
];

test.concurrent.for(FOUND)("%s is found (%#)", async ([code, files, says, args, cwd], { expect }) => {
  await using box = await createSandbox(files, { cwd });
  expect((await showJson(box, args)).problems).toMatchObject([{ code, message: expect.stringMatching(says) }]);
});

test.concurrent("a sound set-up has no problems", async ({ expect }) => {
  await using box = await createSandbox({
    ...user(["+grep", "+find"], { theme: "dark", defaultModel: "gpt-test", enabledModels: ["gpt-*"], subagents: {} }),
    ...project(["-bash"]),
    ...ext(["web_search", { name: "later", exposure: "deferred" }]),
    "agent/mcp.json": {
      mcpServers: {
        docs: server(DOCS, { toolExposure: { "delete_*": "hidden", search: "direct" }, env: {}, timeout: 9 }),
        off: server(["x"], { enabled: false }),
      },
    },
  });
  const { problems, unknown, empty } = await showJson(box);
  expect([problems, unknown, empty]).toEqual([[], [], [{ source: "mcp:off", reason: "The server is disabled." }]]);
});

test.concurrent("a disabled extension is a group that says why it has no tools", async ({ expect }) => {
  await using box = await createSandbox({ ...ext(["lint"]), ...user(undefined, { extensions: ["-extensions/a.ts"] }) });
  expect((await showJson(box)).empty).toEqual([
    { source: "a.ts", reason: "The `extensions` setting says `-extensions/a.ts`, so this extension is not loaded." },
  ]);
});

test.concurrent("a preview's tokens are those that Pi then sends, with codemode's longer descriptions", async ({
  expect,
}) => {
  await using box = await createSandbox(docsServer(DIRECT));
  const dashboard = await startDashboard(box);
  const tab = await dashboard.listen();
  const { catalog, version } = await tab.answered();
  const input = { setup: tab.now.setup, args: [], catalog, version };
  const draft = {
    ...NO_DRAFT,
    edits: [{ file: "user-settings", path: ["defaultTools"], value: ["+codemode", "+grep"] }],
  };
  const [saved, preview] = [compose(input), compose(withDraft(input, draft))];
  await dashboard.post("/api/save", { draft });
  expect(preview.tools.get("bash").tokens).toBeGreaterThan(saved.tools.get("bash").tokens);
  const shown = await showJson(box);
  expect(preview.declared.reduce((sum, name) => sum + preview.tools.get(name).tokens, 0)).toBe(shown.tokens.tools);

  box.write(user(["+codemode", "+grep"], { codemode: { mode: "only" } }));
  const only = (await showJson(box)).tokens;
  expect([only.tools < shown.tokens.tools, only.systemPrompt > shown.tokens.systemPrompt + 500]).toEqual([true, true]);
});
