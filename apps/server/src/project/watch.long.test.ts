import * as fs from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { applyChange } from "@toolscope/protocol";
import { AS_SAVED, evaluate } from "@toolscope/resolver";
import { createSandbox, docsServer, extension, register, startDashboard, TRUSTED, until } from "@toolscope/testkit";
import { describe, test } from "vitest";

const SETTINGS = "agent/settings.json";
const DEFAULTS = ["read", "bash", "edit", "write"];
const counter = (code = "") => ({
  "agent/extensions/count.ts": extension([], `fs.appendFileSync("$ROOT/starts", "x\\n"); ${code}`),
});

async function watched(box, args: string[] = []) {
  const dashboard = await startDashboard(box, args);
  const tab = await dashboard.listen();
  await tab.answered();
  return { dashboard, tab };
}

describe.concurrent("the dashboard follows", () => {
  test("files and folders that did not exist, in every tab", async ({ expect }) => {
    await using box = await createSandbox();
    const { dashboard, tab } = await watched(box);
    const other = await dashboard.listen();
    box.write({ "project/.pi/settings.json": { defaultTools: ["read"] } });
    await until(() => tab.now.setup.files["project-settings"].exists && tab.evaluation().answer?.approximate);
    box.write(TRUSTED);
    await tab.answered(["read"]);
    box.write({ "project/.pi/extensions/deep/index.ts": extension(["one"]) });
    await tab.answered(["read", "one"]);
    box.write({ "project/.pi/extensions/deep/index.ts": extension(["two"]) });
    await tab.answered(["read", "two"]);
    box.write(docsServer());
    await tab.answered(["read", "two", "codemode"]);
    box.write({ "project/.pi/mcp.json": { mcpServers: { docs: { exposure: "deferred" } } } });
    await tab.answered(["read", "two", "tool_search"]);
    fs.rmSync(box.path("project/.pi"), { recursive: true });
    await tab.answered([...DEFAULTS, "codemode"]);
    box.write({ "project/.pi/settings.json": { defaultTools: ["ls"] } });
    expect((await other.answered(["ls", "codemode"])).kind).toBe("request");
  });

  test("an agent directory that Pi has yet to make", async ({ expect }) => {
    await using box = await createSandbox();
    box.env.PI_CODING_AGENT_DIR = box.path("new/agent");
    const { tab } = await watched(box);
    box.write({ "new/agent/settings.json": { defaultTools: ["ls"] } });
    expect((await tab.answered(["ls"])).kind).toBe("request");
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
    await tab.answered(["read"]);
    fs.symlinkSync("two", box.path("next"));
    fs.renameSync(box.path("next"), box.path("dotfiles"));
    await tab.answered(["ls"]);
    box.write({ "two/pi.json": { defaultTools: ["find"] }, "repo/x.ts": extension(["linked"]) });
    expect((await tab.answered(["find", "linked"])).kind).toBe("request");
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
      await tab.answered([name]);
    }
    const seen = tab.changes.flatMap(({ setup }) => (setup ? [setup.files["user-settings"].data.defaultTools] : []));
    expect(seen).toEqual([["read"], ["grep"], ["find"], ["ls"]]);
  });

  test("a change without ever showing the old answer as confirmed", async ({ expect }) => {
    await using box = await createSandbox({ [SETTINGS]: { defaultTools: ["read"] } });
    const { tab } = await watched(box);
    box.write({ [SETTINGS]: { defaultTools: ["ls"] } });
    await tab.answered(["ls"]);
    const confirmed = new Set();
    tab.changes.reduce((before, change) => {
      const now = applyChange(before, change);
      const { basis, answer } = evaluate(now, AS_SAVED, now.answers);
      if (basis === "confirmed")
        confirmed.add(`${now.setup.files["user-settings"].data.defaultTools}: ${answer.declared}`);
      return now;
    }, undefined);
    expect([...confirmed]).toEqual(["read: read", "ls: ls"]);
  });

  test("every file that the prompt is made from", async ({ expect }) => {
    const skill = (name) => `---\nname: ${name}\ndescription: ${name} things\n---\nBody.\n`;
    const rules = `pi.on("before_agent_start", ({ systemPrompt }) => ({
      systemPrompt: systemPrompt + (fs.existsSync("$ROOT/notes/RULES.md") ? fs.readFileSync("$ROOT/notes/RULES.md", "utf8") : "") }));`;
    await using box = await createSandbox({
      ...TRUSTED,
      [SETTINGS]: { skills: ["$ROOT/mine"], packages: ["$ROOT/package"] },
      "mine/first/SKILL.md": skill("first"),
      "package/package.json": { pi: { extensions: ["main.js"] } },
      "package/main.js": `import { text } from "./lib/text.js";
        export default (pi) => pi.on("before_agent_start", ({ systemPrompt }) => ({ systemPrompt: systemPrompt + text }));`,
      "package/lib/text.js": 'export const text = "";',
      "agent/extensions/rules.js": extension([], rules),
      "agent/extensions/typed.ts": `import { text } from "../../lib/typed.ts"; import { more } from "../../lib/plain.mjs";
        export default (pi) => pi.on("before_agent_start", ({ systemPrompt }) => ({ systemPrompt: systemPrompt + text + more }));`,
      "lib/typed.ts": 'export const text = "";',
      "lib/plain.mjs": 'export const more = "";',
      "agent/skills/hidden/SKILL.md": skill("hidden"),
      "agent/skills/.gitignore": "hidden",
    });
    const { dashboard, tab } = await watched(box);
    const changes = [
      ["project/AGENTS.md", "added-instructions"],
      ["project/AGENTS.md", "edited-instructions"],
      ["CLAUDE.md", "a-parents-instructions"],
      ["project/.pi/APPEND_SYSTEM.md", "appended-text"],
      ["home/.agents/skills/ship/SKILL.md", "ship things", skill("ship")],
      ["mine/second/SKILL.md", "second things", skill("second")],
      ["notes/RULES.md", "an-extensions-file"],
      ["package/lib/text.js", "imported-text", 'export const text = "imported-text";'],
      ["lib/typed.ts", "typed-text", 'export const text = "typed-text";'],
      ["lib/plain.mjs", "plain-text", 'export const more = "plain-text";'],
      ["agent/skills/.gitignore", "hidden things", ""],
    ];
    for (const [path, mark, content = mark] of changes) {
      const { fingerprint } = tab.now;
      box.write({ [path]: content });
      await until(() => tab.now.fingerprint !== fingerprint);
      const { id } = await tab.answered();
      expect((await dashboard.get(`/api/request?answer=${id}`)).body.systemPrompt).toContain(mark);
    }
  });

  test("settings that an extension creates if they are missing", async ({ expect }) => {
    const code = `try { fs.writeFileSync("$ROOT/own.json", "{}", { flag: "wx" }); } catch {}
      if (JSON.parse(fs.readFileSync("$ROOT/own.json", "utf8")).on) { ${register("optional")} }`;
    await using box = await createSandbox(counter(code));
    const { tab } = await watched(box);
    box.write({ "own.json": { on: true } });
    expect((await tab.answered([...DEFAULTS, "optional"])).kind).toBe("request");
  });

  test("the script of a local server", async ({ expect }) => {
    const script = (name) => `process.argv.push("${name}"); await import("$FIXTURES/mcp-server.mjs");`;
    const own = { command: process.execPath, args: ["server.mjs"], exposure: "direct" };
    await using box = await createSandbox({
      "agent/mcp.json": { mcpServers: { own } },
      "project/server.mjs": script("one"),
    });
    const { tab } = await watched(box);
    box.write({ "project/server.mjs": script("two") });
    expect((await tab.answered([...DEFAULTS, "mcp__own__two"])).kind).toBe("request");
  });

  test("a file that comes and goes while Pi loads for a draft", async ({ expect }) => {
    const gate = (name) =>
      `fs.writeFileSync("$ROOT/at-${name}", ""); while (fs.existsSync("$ROOT/hold-${name}")) await new Promise((done) => setTimeout(done, 5));`;
    await using box = await createSandbox({
      [SETTINGS]: {},
      "agent/extensions/a.js": extension(
        [],
        `pi.on("before_agent_start", async () => { ${gate("prompt")} }); return (async () => { ${gate("load")} })();`,
      ),
    });
    const { dashboard, tab } = await watched(box);
    for (const name of ["load", "prompt"]) fs.renameSync(box.path(`at-${name}`), box.path(`hold-${name}`));
    const draft = {
      edits: [{ file: "user-settings", path: ["defaultTools"], value: ["ls"] }],
      repairs: [],
      installCompanion: false,
    };
    const asked = tab.ask({ draft });
    await until(() => box.exists("at-load"));
    box.write(docsServer());
    fs.rmSync(box.path("hold-load"));
    await until(() => box.exists("at-prompt"));
    for (const name of ["agent/mcp.json", "hold-prompt"]) fs.rmSync(box.path(name));
    await asked;
    await dashboard.post("/api/save", { draft });
    await until(() => tab.now.setup.files["user-settings"].data.defaultTools);
    expect((await tab.answered()).declared).toEqual(["ls"]);
  });
});

/** The server has seen every earlier write once it shows this one, which changes no tool. */
async function catchUp(box, tab) {
  const isIdle = () => tab.now.asking.length === 0;
  await until(isIdle);
  const mark = `/elsewhere/${crypto.randomUUID()}`;
  box.write({ "agent/trust.json": { [mark]: true } });
  await until(() => mark in tab.now.setup.files.trust.data && isIdle());
}

describe.concurrent("Pi is not run again", () => {
  test("for a change that does not bear on the request", async ({ expect }) => {
    await using box = await createSandbox({ ...counter(), [SETTINGS]: {} });
    const { tab } = await watched(box);
    box.write({ [SETTINGS]: { theme: "light" }, "agent/extensions/notes.log": "x", "project/README.md": "x" });
    await catchUp(box, tab);
    expect([box.lines("starts").length, tab.evaluation().basis]).toEqual([1, "confirmed"]);
  });

  const stamp = (file) => `fs.writeFileSync("$ROOT/agent/${file}", JSON.stringify({ seen: Date.now() }));`;

  const CONFIG = "agent/extensions/config.json";
  const rewrite = `const config = JSON.parse(fs.readFileSync("$ROOT/${CONFIG}", "utf8"));
    fs.writeFileSync("$ROOT/${CONFIG}", JSON.stringify({ ...config, seen: Date.now() }));`;

  test.for([
    ["at load", stamp("extensions/state.json") + stamp("settings.json")],
    ["at exit", `process.on("exit", () => { ${stamp("extensions/state.json")} });`],
    ["in a new file", stamp('extensions/" + Date.now() + ".json')],
    ["in a log", 'fs.appendFileSync("$ROOT/agent/extensions/log.txt", Date.now() + "\\n");'],
    ["beside its settings", rewrite],
  ])(
    "for an extension that writes a timestamp %s, with two projects and two dashboards",
    async ([, code], { expect }) => {
      await using box = await createSandbox({
        ...counter(code),
        [SETTINGS]: {},
        [CONFIG]: { on: false },
        "other/.keep": "",
      });
      const { dashboard, tab } = await watched(box);
      await dashboard.post("/api/open", { path: box.path("other") });
      const other = await dashboard.listen(undefined, box.path("other"));
      await other.answered();
      const tabs = [tab, other, (await watched(box)).tab];
      for (const one of tabs) await catchUp(box, one);
      expect(tabs.map((one) => one.evaluation().basis)).toEqual(["confirmed", "confirmed", "confirmed"]);
      expect(box.lines("starts").length).toBeLessThanOrEqual(5);
    },
  );

  test("more than it takes for a cache that it refreshes to catch up", async ({ expect }) => {
    const code = `const { name } = JSON.parse(fs.readFileSync("$ROOT/cache.json", "utf8"));
      pi.registerTool({ name, description: "", parameters: { type: "object" } });
      fs.writeFileSync("$ROOT/cache.json", fs.readFileSync("$ROOT/wanted.json"));`;
    await using box = await createSandbox({
      ...counter(code),
      "cache.json": { name: "old" },
      "wanted.json": { name: "new" },
    });
    const { tab } = await watched(box);
    expect([tab.evaluation().answer.declared.at(-1), box.lines("starts").length]).toEqual(["new", 2]);
  });

  test("and again for an extension that rewrites code at every start", async ({ expect }) => {
    await using box = await createSandbox(
      counter('fs.writeFileSync("$ROOT/agent/extensions/made.ts", "export default () => " + Date.now());'),
    );
    const { tab } = await watched(box);
    await catchUp(box, tab);
    const { basis, unknown } = tab.evaluation();
    expect([box.lines("starts").length, basis, unknown[0].source]).toEqual([4, "partial", "files"]);
  });

  test("for each of 500 edits in a burst", async ({ expect }) => {
    await using box = await createSandbox(counter());
    const { tab } = await watched(box);
    for (let edit = 0; edit < 500; edit++) {
      box.write({ [SETTINGS]: { defaultTools: [edit === 499 ? "ls" : "read", `tool_${edit}`] } });
      await sleep(2);
    }
    await tab.answered(["ls"]);
    expect(tab.now.setup.files["user-settings"].data.defaultTools).toEqual(["ls", "tool_499"]);
    expect(box.lines("starts").length).toBeLessThanOrEqual(4);
  });
});
