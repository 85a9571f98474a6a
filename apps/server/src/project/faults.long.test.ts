import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import {
  CLI,
  createSandbox,
  docsServer,
  extension,
  PI_PACKAGE,
  processesOf,
  runs,
  server,
  showJson,
  startDashboard,
  startNode,
  TRUSTED,
  until,
} from "@toolscope/testkit";
import * as fc from "fast-check";
import { expect, test } from "vitest";

const SETTINGS = "agent/settings.json";
const draftOf = (...edits) => ({ draft: { edits, repairs: [], installCompanion: false } });
const NO_PI = ["--pi", "/nowhere/pi"];
const leftovers = (box) => box.list().filter((name) => /\.lock$|\.toolscope$|pi-toolscope-/.test(name));

/** Pi's own SettingsManager, writing and reading as fast as it can until its input ends. */
const RIVAL = `import { SettingsManager } from ${JSON.stringify(`${PI_PACKAGE}/dist/core/settings-manager.js`)};
  let [writes, bad, open] = [0, [], true];
  process.stdin.on("end", () => { open = false; }).resume();
  console.error("ready");
  while (open) {
    const manager = SettingsManager.create(process.cwd(), process.env.PI_CODING_AGENT_DIR);
    if (manager.getGlobalSettings().anchor !== "kept") bad.push(manager.drainErrors().map(({ error }) => error.message));
    manager.setTheme("theme-" + ++writes);
    await manager.flush();
    bad.push(...manager.drainErrors().map(({ error }) => error.message));
    await new Promise((resolve) => setTimeout(resolve, 2));
  }
  console.log(JSON.stringify({ writes, bad }));`;

test("saves that race Pi's own writes and a second dashboard lose no key", async () => {
  await using box = await createSandbox({ [SETTINGS]: { anchor: "kept" }, "rival.mjs": RIVAL });
  const dashboards = await Promise.all([startDashboard(box, NO_PI), startDashboard(box, NO_PI)]);
  const rival = startNode(box, [box.path("rival.mjs")]);
  await once(rival.stderr, "data");
  const rounds = runs(100, 500);
  // Each save names the one before as its base, so a lost save would make the next a conflict.
  const race = async (dashboard, path: string[]) => {
    for (let round = 1; round <= rounds; round++) {
      const base = round === 1 ? undefined : [`t${round - 1}`];
      expect(
        await dashboard.post("/api/save", draftOf({ file: "user-settings", path, base, value: [`t${round}`] })),
      ).toMatchObject({ status: 200 });
      await sleep(2);
    }
  };
  await Promise.all([race(dashboards[0], ["defaultTools"]), race(dashboards[1], ["toolscope", "off"])]);
  rival.stdin.end();
  const { writes, bad } = JSON.parse(String((await once(rival.stdout, "data"))[0]));
  expect([bad, writes > 10]).toEqual([[], true]);
  expect(box.json(SETTINGS)).toEqual({
    anchor: "kept",
    theme: `theme-${writes}`,
    defaultTools: [`t${rounds}`],
    toolscope: { off: [`t${rounds}`] },
  });
});

test("killing the server during saves leaves each file old or new, and whole", async () => {
  const padding = "x".repeat(200_000);
  await using box = await createSandbox({
    [SETTINGS]: { padding, defaultTools: ["0"] },
    "agent/mcp.json": { padding, autoEnableCodemode: true },
  });
  let saves = 0;
  for (const delay of await fc.sample(fc.integer({ min: 60, max: 300 }), { seed: 12, numRuns: runs(12, 200) })) {
    const dashboard = await startDashboard(box, NO_PI);
    let sent = box.json(SETTINGS).defaultTools;
    let saved = sent;
    const saving = (async () => {
      for (let auto = box.json("agent/mcp.json").autoEnableCodemode; ; auto = !auto) {
        [saved, sent] = [sent, [String(++saves)]];
        const edits = [
          { file: "user-settings", path: ["defaultTools"], base: saved, value: sent },
          { file: "user-mcp", path: ["autoEnableCodemode"], base: auto, value: !auto },
        ];
        expect((await dashboard.post("/api/save", draftOf(...edits))).status).toBe(200);
      }
    })().catch((error) => expect(error).toBeInstanceOf(TypeError));
    await sleep(delay);
    dashboard.child.kill("SIGKILL");
    await Promise.all([saving, once(dashboard.child, "exit")]);
    expect([
      { padding, defaultTools: saved },
      { padding, defaultTools: sent },
    ]).toContainEqual(box.json(SETTINGS));
    expect(box.json("agent/mcp.json")).toEqual({ padding, autoEnableCodemode: expect.any(Boolean) });
    // A lock expires by itself after ten seconds. This stands in for the wait.
    for (const lock of leftovers(box).filter((name) => name.endsWith(".lock")))
      rmSync(box.path(lock), { recursive: true });
  }
  expect(saves).toBeGreaterThan(runs(12, 200));
});

test("a disk with no room gives a clear error, and changes neither file", async () => {
  await using box = await createSandbox({ [SETTINGS]: {}, "agent/mcp.json": { padding: "x".repeat(100_000) } });
  // A limit on file size fails a write halfway, as a full disk does.
  const script = `trap '' XFSZ; ulimit -f 16; exec "$0" "$1" --no-open --port 0 --pi /nowhere/pi`;
  const child = spawn("sh", ["-c", script, process.execPath, CLI], {
    cwd: box.cwd,
    env: { ...box.env, NODE_DISABLE_COMPILE_CACHE: "1" },
  });
  box.children.push(child);
  const [, origin, token] = /(http:\S+)\/#token=(\S+)/.exec(String((await once(child.stdout, "data"))[0])) ?? [];
  const before = [box.read(SETTINGS), box.read("agent/mcp.json")];
  const body = draftOf(
    { file: "user-settings", path: ["defaultTools"], value: [] },
    { file: "user-mcp", path: ["autoEnableCodemode"], value: false },
  );
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
  const response = await fetch(`${origin}/api/save`, { method: "POST", headers, body: JSON.stringify(body) });
  expect((await response.json()).error).toMatch(/mcp\.json: there is no room.*Nothing was changed/);
  expect([box.read(SETTINGS), box.read("agent/mcp.json"), ...leftovers(box)]).toEqual(before);
});

test("many probes leave no process, lock or temporary file", async () => {
  await using box = await createSandbox({ ...docsServer(), "project/.pi/settings.json": {} });
  const dashboard = await startDashboard(box, [], { TMPDIR: box.path("tmp") });
  const tab = await dashboard.listen();
  for (let probe = 0, last = await tab.answered(); probe < runs(5, 100); probe++) {
    await dashboard.post("/api/refresh");
    last = await until(() => tab.evaluation().answer !== last && tab.evaluation().answer);
    expect(last.kind).toBe("request");
  }
  await until(() => processesOf(box).length === 1, 5000);
  expect(leftovers(box)).toEqual([]);
});

test.for(["SIGINT", "SIGKILL"].flatMap((signal) => ["loads", "waits for a server"].map((moment) => [signal, moment])))(
  "%s to the server while Pi %s leaves nothing behind",
  async ([signal, moment]) => {
    const hang = moment === "loads" ? "return new Promise(() => {});" : "";
    await using box = await createSandbox({
      "agent/mcp.json": { mcpServers: { slow: server(["a", "--delay=9000"], { exposure: "direct" }) } },
      "agent/extensions/a.ts": extension([], `fs.writeFileSync("$ROOT/loading", ""); ${hang}`),
      "project/.pi/settings.json": {},
    });
    const { child } = await startDashboard(box, [], { TMPDIR: box.path("tmp") });
    await until(() => box.exists("loading") && processesOf(box).length === (hang ? 2 : 3));
    expect(readdirSync(box.path("tmp")).join()).toContain("pi-toolscope-empty-");
    child.kill(signal);
    await until(() => processesOf(box).length === 0, 6000);
    expect(leftovers(box)).toEqual([]);
  },
);

test.for([
  ["spins", "for (;;) {}"],
  ["waits for a command", 'process.getBuiltinModule("child_process").execSync("sleep 60");'],
])("Ctrl-C during show leaves no Pi whose extension %s while it loads", async ([, block]) => {
  await using box = await createSandbox({
    "agent/extensions/a.ts": extension([], `fs.writeFileSync("$ROOT/loading", ""); ${block}`),
  });
  const child = startNode(box, [CLI, "show"]);
  await until(() => box.exists("loading"));
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([130, null]);
  await until(() => processesOf(box).length === 0, 2000);
});

const DEEP = `{"a":${"[".repeat(10_000)}${"]".repeat(10_000)}}`;

test.for([
  ["project/.pi/settings.json", {}],
  ["project/.pi/settings.json", TRUSTED],
  ["agent/mcp.json", {}],
])("%s nested 10,000 deep is an unreadable file", async ([path, trust]) => {
  const text = path.endsWith("mcp.json") ? `{"mcpServers":{"a":{"env":${DEEP}}}}` : DEEP;
  await using box = await createSandbox({ ...trust, [path]: text, "agent/extensions/deep/config.json": DEEP });
  const shown = await showJson(box);
  expect([shown.codes.includes("unreadable-file"), shown.basis === "confirmed"]).toEqual([true, false]);
  const tab = await (await startDashboard(box)).listen();
  await tab.answered();
  expect(tab.evaluation().resolution.problems.map(({ code }) => code)).toContain("unreadable-file");
});
