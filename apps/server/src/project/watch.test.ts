import * as fs from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { createSandbox, docsServer, extension, startDashboard, TRUSTED, until } from "@toolscope/testkit";
import { describe, test } from "vitest";

const SETTINGS = "agent/settings.json";
const DEFAULTS = ["read", "bash", "edit", "write"];
const counter = (code = "") => ({
  "agent/extensions/count.ts": extension([], `fs.appendFileSync("$ROOT/starts", "x\\n"); ${code}`),
});

async function watched(box, args: string[] = []) {
  const dashboard = await startDashboard(box, args);
  const tab = await dashboard.listen();
  await tab.confirmed();
  return { dashboard, tab };
}

describe.concurrent("the dashboard follows", () => {
  test("files and folders that did not exist, in every tab", async ({ expect }) => {
    await using box = await createSandbox();
    const { dashboard, tab } = await watched(box);
    const other = await dashboard.listen();
    box.write({ "project/.pi/settings.json": { defaultTools: ["read"] } });
    await until(
      () => tab.now.setup.files["project-settings"].exists && tab.now.status.current && tab.now.answer.approximate,
    );
    box.write(TRUSTED);
    await tab.confirmed(["read"]);
    box.write({ "project/.pi/extensions/deep/index.ts": extension(["one"]) });
    await tab.confirmed(["read", "one"]);
    box.write({ "project/.pi/extensions/deep/index.ts": extension(["two"]) });
    await tab.confirmed(["read", "two"]);
    box.write(docsServer());
    await tab.confirmed(["read", "two", "codemode"]);
    box.write({ "project/.pi/mcp.json": { mcpServers: { docs: { exposure: "deferred" } } } });
    await tab.confirmed(["read", "two", "tool_search"]);
    fs.rmSync(box.path("project/.pi"), { recursive: true });
    await tab.confirmed([...DEFAULTS, "codemode"]);
    box.write({ "project/.pi/settings.json": { defaultTools: ["ls"] } });
    expect((await other.confirmed(["ls", "codemode"])).kind).toBe("request");
  });

  test("an agent directory that Pi has yet to make", async ({ expect }) => {
    await using box = await createSandbox();
    const { tab } = await watched(box, ["--agent-dir", box.path("new/agent")]);
    box.write({ "new/agent/settings.json": { defaultTools: ["ls"] } });
    expect((await tab.confirmed(["ls"])).kind).toBe("request");
  });

  test("the targets of links, and a link that is pointed elsewhere", async ({ expect }) => {
    await using box = await createSandbox({
      "one/pi.json": {},
      "two/pi.json": { defaultTools: ["ls"] },
      "repo/x.ts": extension([]),
    });
    fs.symlinkSync("one", box.path("dotfiles"));
    fs.symlinkSync("../dotfiles/pi.json", box.path(SETTINGS));
    fs.mkdirSync(box.path("agent/extensions"));
    fs.symlinkSync(box.path("repo/x.ts"), box.path("agent/extensions/x.ts"));
    const { tab } = await watched(box);
    box.write({ "one/pi.json": { defaultTools: ["read"] } });
    await tab.confirmed(["read"]);
    fs.symlinkSync("two", box.path("next"));
    fs.renameSync(box.path("next"), box.path("dotfiles"));
    await tab.confirmed(["ls"]);
    box.write({ "two/pi.json": { defaultTools: ["find"] }, "repo/x.ts": extension(["linked"]) });
    expect((await tab.confirmed(["find", "linked"])).kind).toBe("request");
  });

  test("editors that rename or truncate, with no flash of an empty file", async ({ expect }) => {
    await using box = await createSandbox({ [SETTINGS]: { defaultTools: ["read"] } });
    const { tab } = await watched(box);
    const path = box.path(SETTINGS);
    // Blocking, so that the other tests in this file cannot stretch it.
    const pause = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
    const saves = {
      grep: (text) => fs.promises.writeFile(`${path}.tmp`, text).then(() => fs.renameSync(`${path}.tmp`, path)),
      find: (text) => {
        fs.renameSync(path, `${path}~`);
        pause();
        fs.writeFileSync(path, text);
      },
      ls: (text) => {
        fs.writeFileSync(path, "");
        pause();
        fs.writeFileSync(path, text);
      },
    };
    for (const [name, save] of Object.entries(saves)) {
      await save(JSON.stringify({ defaultTools: [name] }));
      await tab.confirmed([name]);
    }
    const seen = tab.changes.flatMap(({ setup }) => (setup ? [setup.files["user-settings"].data.defaultTools] : []));
    expect(seen).toEqual([["read"], ["grep"], ["find"], ["ls"]]);
  });

  test("a change without ever showing the old answer as confirmed", async ({ expect }) => {
    await using box = await createSandbox({ [SETTINGS]: { defaultTools: ["read"] } });
    const { tab } = await watched(box);
    box.write({ [SETTINGS]: { defaultTools: ["ls"] } });
    await tab.confirmed(["ls"]);
    let now = {};
    for (const change of tab.changes) {
      now = { ...now, ...change };
      if (now.status.current) expect(now.answer.declared).toEqual(now.setup.files["user-settings"].data.defaultTools);
    }
  });
});

describe.concurrent("Pi is not run again", () => {
  test("for a change that does not bear on tools, or for a draft that was reviewed", async ({ expect }) => {
    await using box = await createSandbox({ ...counter(), [SETTINGS]: {} });
    const { dashboard, tab } = await watched(box);
    box.write({ [SETTINGS]: { theme: "light" }, "agent/extensions/notes.log": "x" });
    const draft = {
      edits: [{ file: "user-settings", path: ["defaultTools"], value: ["ls"] }],
      repairs: [],
      installCompanion: false,
    };
    await dashboard.post("/api/ask", { draft, command: "" });
    await dashboard.post("/api/save", { draft });
    await tab.confirmed(["ls"]);
    await sleep(1500);
    expect([box.lines("starts").length, tab.now.status.stage]).toEqual([2, "idle"]);
  });

  test("and again for an extension that writes its own data at every start", async ({ expect }) => {
    const code =
      'for (const file of ["extensions/state.json", "settings.json"]) fs.writeFileSync("$ROOT/agent/" + file, JSON.stringify({ seen: Date.now() }));';
    await using box = await createSandbox(counter(code));
    const { tab } = await watched(box);
    await sleep(2500);
    expect([box.lines("starts").length, tab.now.status.current]).toEqual([2, true]);
  });

  test("and again for one that rewrites code at every start", async ({ expect }) => {
    await using box = await createSandbox(
      counter('fs.writeFileSync("$ROOT/agent/extensions/made.ts", "export default () => " + Date.now());'),
    );
    const tab = await (await startDashboard(box)).listen();
    await until(() => tab.now.status.restless, 90_000);
    await sleep(2500);
    expect([box.lines("starts").length <= 6, tab.now.status]).toEqual([
      true,
      { stage: "idle", current: false, restless: true },
    ]);
  });

  test("for each of 500 edits in a burst", async ({ expect }) => {
    await using box = await createSandbox(counter());
    const { tab } = await watched(box);
    for (let edit = 0; edit < 500; edit++) {
      box.write({ [SETTINGS]: { defaultTools: [edit === 499 ? "ls" : "read", `tool_${edit}`] } });
      await sleep(2);
    }
    await tab.confirmed(["ls"]);
    expect(tab.now.setup.files["user-settings"].data.defaultTools).toEqual(["ls", "tool_499"]);
    expect(box.lines("starts").length).toBeLessThanOrEqual(4);
  });
});
