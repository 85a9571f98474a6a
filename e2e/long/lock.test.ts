import { renameSync } from "node:fs";
import {
  createSandbox,
  docsServer,
  extension,
  PUBLISHED,
  register,
  server,
  showJson,
  startDashboard,
  TRUSTED,
  toolscope,
} from "@toolscope/testkit";
import { test } from "vitest";
import { ADAPTER_PACKAGE } from "./adapter-attempts.ts";

const LOCK = "project/.pi/tools.lock.json";
const PROJECT_SETTINGS = "project/.pi/settings.json";
const approved = (box, ...words) => toolscope(box, [...words, "--", "--approve"]);
const names = (box) => box.json(LOCK).tools.map(({ name }) => name);

const PROJECT = {
  [PROJECT_SETTINGS]: { extensions: ["../index.ts"] },
  "project/.pi/mcp.json": { mcpServers: { db: server(["query"], { env: { DB_TOKEN: `\${DB_TOKEN}` } }) } },
  "project/index.ts": `export default function (pi) {
    const os = process.getBuiltinModule("os");
    const parameters = { type: "object", properties: {} };
    pi.on("session_start", (_, ctx) => {
      const description = [process.cwd(), os.homedir(), os.tmpdir(), process.env.DB_TOKEN, ctx.model.id].join(" ");
      pi.registerTool({ name: "where", label: "where", description, parameters, execute() {} });
      if (ctx.hasUI) { ${register("ask")} }
    });
  }`,
};

test.concurrent("two users in two folders write the same lock", async ({ expect }) => {
  await using first = await createSandbox(PROJECT, { env: { DB_TOKEN: "first-8f3k2j9d" } });
  await using second = await createSandbox(
    { ...PROJECT, ...docsServer(), "agent/extensions/web.ts": extension(["web_search"]) },
    { cwd: "shop", env: { DB_TOKEN: "second-1a2b3c4d", ANTHROPIC_API_KEY: "sk-test-123456789" } },
  );
  renameSync(second.path("project"), second.path("shop"));
  for (const box of [first, second]) expect(await approved(box, "lock")).toMatchObject({ status: 0 });
  expect(second.read("shop/.pi/tools.lock.json")).toBe(first.read(LOCK));
  expect(first.json(LOCK).tools).toMatchObject([
    { name: "ask", mode: "tui" },
    { name: "bash" },
    { name: "codemode" },
    { name: "edit" },
    { name: "mcp__db__query", state: "on-demand", source: "mcp:db" },
    { name: "read" },
    { name: "where", source: "$PROJECT", description: ["$PROJECT ~ /tmp [hidden] lock"] },
    { name: "write" },
  ]);
  first.write({ [LOCK]: first.read(LOCK).replaceAll("\n", "\r\n") });
  expect(await approved(first, "check", "--locked")).toMatchObject({ status: 0 });
  expect(await approved(first, "check", "--locked", "--deny", "bash")).toMatchObject({ status: 1 });
});

test.concurrent("entries that only filter the user's packages and servers bring nothing", async ({ expect }) => {
  await using box = await createSandbox({
    ...TRUSTED,
    ...docsServer(),
    "kit/package.json": { name: "kit" },
    "kit/extensions/kit.ts": extension(["kit_tool"]),
    "agent/settings.json": { packages: ["$ROOT/kit"] },
    "project/.pi/mcp.json": { mcpServers: { docs: { exposure: "direct" } } },
    [PROJECT_SETTINGS]: {
      packages: [
        { source: "$ROOT/kit", autoload: false, extensions: ["+extensions/kit.ts"] },
        { source: "npm:pi-web-access", autoload: false, extensions: ["!**"] },
      ],
    },
  });
  expect(await toolscope(box, ["lock"])).toMatchObject({ status: 0 });
  expect(names(box)).toEqual(["bash", "edit", "read", "write"]);
});

test.concurrent("pi-mcp-adapter brings the project's servers, and none of the user's", async ({ expect }) => {
  await using box = await createSandbox({
    "home/.config/mcp/mcp.json": { mcpServers: { docs: server(["search"]) } },
    "project/.mcp.json": { mcpServers: { db: server(["query"]) } },
    "project/.pi/mcp.json": { mcpServers: { docs: { directTools: true } } },
    [PROJECT_SETTINGS]: { packages: [ADAPTER_PACKAGE] },
  });
  expect(await approved(box, "lock")).toMatchObject({ status: 0 });
  expect(names(box)).toContain("db_query");
  expect(box.read(LOCK)).not.toContain("docs_search");
  expect(await approved(box, "check", "--locked")).toMatchObject({ status: 0 });
});

test.concurrent("rules hold in a clone only with the project's copy of the companion", async ({ expect }) => {
  await using box = await createSandbox({ [PROJECT_SETTINGS]: { toolscope: { off: ["bash"] } } });
  await toolscope(box, ["companion", "install"]);
  expect((await approved(box, "lock")).stdout).toContain("they do nothing in a clone");
  expect(names(box)).toContain("bash");
  await toolscope(box, ["companion", "install", "--scope", "project"]);
  expect((await approved(box, "lock")).stdout).toContain("- bash  removed");
});

test.concurrent.for([
  ["untrusted", { [PROJECT_SETTINGS]: {} }, "The project is not trusted"],
  ["broken", { ...TRUSTED, [PROJECT_SETTINGS]: "{ broken" }, "settings.json"],
  ["unknown", { ...TRUSTED, "project/.pi/mcp.json": { mcpServers: { db: server(["--exit"]) } } }, "Not seen: `mcp:db`"],
  ["not installed", { ...TRUSTED, [PROJECT_SETTINGS]: { packages: ["npm:pi-web-access"] } }, "is not installed"],
])("a project that is %s is not locked", async ([, files, says], { expect }) => {
  await using box = await createSandbox(files);
  expect(await toolscope(box, ["lock"])).toMatchObject({ status: 1, stdout: expect.stringContaining(says) });
  expect(box.exists(LOCK)).toBe(false);
});

test.concurrent("a lock neither starts the dashboard's Pi nor makes Pi ask for trust", async ({ expect }) => {
  await using box = await createSandbox();
  const tab = await (await startDashboard(box)).listen();
  await tab.answered();
  const { fingerprint } = tab.now;
  expect((await toolscope(box, ["lock"])).status).toBe(0);
  expect(await showJson(box)).toMatchObject({ basis: "confirmed", trusted: true });
  expect(tab.now.fingerprint).toBe(fingerprint);
});

test.concurrent("published packages and servers lock the same in another folder", async ({ expect }) => {
  const files = {
    [PROJECT_SETTINGS]: PUBLISHED["agent/settings.json"],
    "project/.pi/mcp.json": PUBLISHED["agent/mcp.json"],
  };
  await using first = await createSandbox(files);
  await using second = await createSandbox(files);
  expect(await approved(first, "lock")).toMatchObject({ status: 0 });
  expect(names(first)).toEqual(expect.arrayContaining(["subagent", "mcp__memory__read_graph"]));
  second.write({ [LOCK]: first.read(LOCK) });
  expect(await approved(second, "check", "--locked")).toMatchObject({ status: 0 });
});
