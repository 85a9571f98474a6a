import {
  createSandbox,
  DOCS,
  docsServer,
  extension,
  register,
  server,
  showJson,
  skill,
  startDashboard,
  TRUSTED,
  toolscope,
  until,
} from "@toolscope/testkit";
import { test } from "vitest";
import { ADAPTER_PACKAGE } from "./adapter-attempts.ts";

const FOLDER = "home/.local/state/pi-toolscope/baselines";
const SETTINGS = "agent/settings.json";
const DB = "agent/extensions/db.ts";
const KIT = "$ROOT/kit";

const changed = async (box, flags = []) => (await showJson(box, flags)).changes.map(({ id, kind }) => `${kind} ${id}`);

const SET_UP = {
  ...skill("agent/skills", "deploy"),
  ...skill("kit/skills", "release"),
  ...skill("project/.pi/skills", "review"),
  "kit/package.json": { name: "kit" },
  "kit/extensions/kit.ts": extension(["kit_tool", "bash"]),
  "project/.pi/extensions/own.ts": extension(["own_tool"]),
  [DB]: extension(
    ["query"],
    `pi.on("session_start", (_, ctx) => { if (ctx.model.id === "gpt-other") { ${register("patch")} } });`,
  ),
};
const ON = { ...TRUSTED, ...docsServer({ exposure: "direct" }), [SETTINGS]: { packages: [KIT] } };
const OFF = {
  "agent/trust.json": {},
  ...docsServer({ enabled: false }),
  [SETTINGS]: {
    packages: [{ source: KIT, extensions: [], skills: [] }],
    skills: ["!deploy"],
    defaultTools: ["read"],
    defaultProvider: "local",
    defaultModel: "gpt-other",
  },
};

test.concurrent("the user's own edits, trust and another model are no changes", async ({ expect }) => {
  await using box = await createSandbox({ ...SET_UP, ...ON });
  await toolscope(box, ["companion", "install"]);
  expect(await changed(box)).toEqual([]);
  const rules = { off: ["query"], onDemand: ["kit_tool"] };
  for (const edit of [
    OFF,
    { ...ON, ...docsServer({ toolExposure: { search: "hidden" } }), [SETTINGS]: { packages: [KIT], toolscope: rules } },
    { [SETTINGS]: "{ broken" },
    ON,
  ]) {
    box.write(edit);
    expect(await changed(box)).toEqual([]);
  }
  expect(await changed(box, ["-p", "--no-extensions"])).toEqual([]);
});

test.concurrent("what was off in the baseline is followed from when it is turned on", async ({ expect }) => {
  await using box = await createSandbox({ ...SET_UP, ...OFF });
  expect(await showJson(box, [], ["--in-folder"])).toMatchObject({ basis: "confirmed", changes: [] });
  box.write(ON);
  expect(await changed(box)).toEqual([]);
  box.write({ "agent/mcp.json": { mcpServers: { docs: server(["get_page", "search", "drop"]) } } });
  expect(await changed(box)).toEqual(["removed mcp__docs__delete_page", "new mcp__docs__drop"]);
});

test.concurrent("the length of the text before a skill does not change it", async ({ expect }) => {
  await using box = await createSandbox({ ...skill("agent/skills", "deploy"), ...skill("agent/skills", "review2") });
  for (const text of ["a", "ab", "abc", "abcd"]) {
    box.write({ "agent/AGENTS.md": text });
    expect(await changed(box)).toEqual([]);
  }
});

test.concurrent("pi-mcp-adapter's keys make no changes", async ({ expect }) => {
  await using box = await createSandbox({ ...docsServer(), [SETTINGS]: { packages: [ADAPTER_PACKAGE] } });
  expect(await showJson(box)).toMatchObject({ basis: "confirmed", changes: [] });
  for (const keys of [{ directTools: true }, { excludeTools: ["search"] }, { disabled: true }]) {
    box.write(docsServer(keys));
    expect((await showJson(box)).changes).toEqual([]);
  }
  box.write({ "agent/mcp.json": { mcpServers: { docs: server([...DOCS, "drop"]) } } });
  expect(await changed(box)).toEqual(["new docs_drop"]);
});

test.concurrent("check keeps no baseline, and one that cannot be read is left as it is", async ({ expect }) => {
  await using box = await createSandbox();
  await toolscope(box, ["check", "--", "-p"]);
  expect(box.exists(FOLDER)).toBe(false);
  await showJson(box);
  const file = `${FOLDER}/${box.list(FOLDER)[0]}`;
  for (const [text, says] of [
    ["{", "is damaged"],
    ['{"format":2}', "is from a later Toolscope"],
  ]) {
    box.write({ [file]: text });
    const { status, stderr } = await toolscope(box, ["show", "--mark-seen"]);
    expect([status, stderr, box.read(file)]).toEqual([0, expect.stringContaining(says), text]);
  }
});

test.concurrent("only the version that was shown is marked, and an export has no changes", async ({ expect }) => {
  const worded = (description: string) => ({ [DB]: extension([{ name: "query", description }]) });
  await using box = await createSandbox(worded("Run a SELECT"));
  const dashboard = await startDashboard(box);
  const tab = await dashboard.listen();
  await tab.answered();
  box.write(worded("Run any SQL"));
  const { id, version } = await until(() => tab.now.changeReport.changes[0]);
  expect((await dashboard.get("/api/export")).body.html).not.toContain(version);
  box.write(worded("Run any SQL, and mail it"));
  await until(() => tab.now.changeReport.changes[0].version !== version);
  expect(await dashboard.post("/api/seen", { changes: [{ id, version }] })).toMatchObject({ status: 422 });
  await toolscope(box, ["show", "--mark-seen"]);
  await until(() => tab.now.changeReport.changes.length === 0);
});
