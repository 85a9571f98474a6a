import { once } from "node:events";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { dirname } from "node:path";
import {
  createSandbox,
  docsServer,
  extension,
  openPi,
  runPi,
  startDashboard,
  toolscope,
  until,
} from "@toolscope/testkit";
import { describe, test } from "vitest";

const DEFAULTS = ["read", "bash", "edit", "write"];
const listed = async (box, ...args) => JSON.parse((await toolscope(box, ["sessions", "--json", ...args])).stdout);
const lines = (...entries) => entries.map((entry) => `${JSON.stringify(entry)}\n`).join("");
const said = (id, parentId, message) => ({
  type: "message",
  id,
  parentId,
  timestamp: "2026-01-01T00:00:00.000Z",
  message,
});
const adds = (...names) => ({ role: "system", toolsAdded: names.map((name) => ({ name })) });
const RESPONSE = { role: "assistant", content: [] };

describe.concurrent("session files", () => {
  test("give each call, nested and failed ones too, and none of the conversation", async ({ expect }) => {
    await using box = await createSandbox({ ...docsServer(), "project/a.txt": "PRIVATE file" });
    const dashboard = await startDashboard(box);
    const tab = await dashboard.listen();
    box.model.script.push(
      [
        ["read", { path: "a.txt" }],
        ["grep", { pattern: "PRIVATE" }],
      ],
      [["codemode", { code: 'await tools.mcp__docs__search({ query: "PRIVATE" })' }]],
    );
    await runPi(box, ["--name", "PRIVATE name"]);
    const [session] = await until(() => tab.now.sessions?.recent[0]?.requests === 3 && tab.now.sessions.recent);
    const timeline = await dashboard.get(`/api/timeline?session=${session.id}`);
    expect(timeline.body.events).toMatchObject([
      { kind: "change", added: [...DEFAULTS, "codemode"], midConversation: false },
      { name: "read", outcome: "ok" },
      { name: "grep", outcome: "absent" },
      { name: "codemode" },
      { name: "mcp__docs__search", via: "codemode", outcome: "ok" },
    ]);
    const { sessions, usage } = await listed(box);
    expect(sessions).toMatchObject([{ id: session.id, open: false, declared: [...DEFAULTS, "codemode"] }]);
    expect(
      usage
        .filter(({ calls }) => calls > 0)
        .map(({ name }) => name)
        .sort(),
    ).toEqual(["codemode", "mcp__docs__search", "read"]);
    expect(JSON.stringify([tab.changes, timeline, sessions])).not.toContain("PRIVATE");
  });

  test("follow the active branch, through damage, old formats and other projects' files", async ({ expect }) => {
    const header = (id, cwd = "$ROOT/project") => ({ type: "session", id, cwd });
    await using box = await createSandbox({
      "agent/settings.json": { sessionDir: "../logs" },
      "logs/old.jsonl": lines(
        header("old"),
        { type: "message", message: RESPONSE },
        { type: "message", message: { role: "toolResult", toolName: "bash" } },
      ),
      "logs/other.jsonl": lines(header("other", "/elsewhere"), said("a", null, RESPONSE)),
      "logs/empty.jsonl": "",
      "logs/junk.jsonl": Buffer.from([0, 255, 10, 123, 10]),
    });
    const branched = lines(
      header("tree"),
      said("a", null, adds("read")),
      said("b", "a", RESPONSE),
      said("c", "b", adds("abandoned")),
      { type: "future", id: "d", parentId: "b" },
    );
    const [start, end] = lines(said("e", "d", adds("ls"))).split('"toolsAdded"');
    box.write({ "logs/tree.jsonl": `${branched}{"type":"mess\n${start}` });
    const dashboard = await startDashboard(box, ["--pi", "/nowhere/pi"]);
    const tab = await dashboard.listen();
    await until(() => tab.now.sessions?.progress === 1);
    expect(tab.now.sessions.recent.sort((a, b) => b.id.localeCompare(a.id))).toMatchObject([
      { id: "tree", declared: ["read"] },
      { id: "old", declared: null, calls: 1 },
    ]);

    // The header is spoilt in place, which shows that only the rest is read now.
    const spoilt = readFileSync(box.path("logs/tree.jsonl"), "utf8").replace("session", "#######");
    writeFileSync(box.path("logs/tree.jsonl"), `${spoilt}"toolsAdded"${end}`, { flag: "r+" });
    await until(() => tab.now.sessions.recent.find(({ id }) => id === "tree")?.declared.length === 2);
    expect((await dashboard.get("/api/timeline?session=tree")).body.events.at(-1)).toMatchObject({
      added: ["ls"],
      midConversation: true,
    });
    expect((await listed(box, "--", "--session-dir", "nowhere")).sessions).toEqual([]);
  });

  test("open with the entries of release 0.1.0, and count a fork from where it starts", async ({ expect }) => {
    const data = { loaded: [], off: [], hidden: ["write"] };
    const own = (entry) => ({ ...entry, timestamp: "2026-01-03T00:00:00.000Z" });
    const result = (toolName) => ({ role: "toolResult", toolName });
    await using box = await createSandbox({
      "agent/settings.json": { sessionDir: "../logs" },
      "logs/fork.jsonl": lines(
        { type: "session", id: "fork", timestamp: "2026-01-02T00:00:00.000Z", parentSession: "/gone.jsonl" },
        said("a", null, adds("read", "bash", "write")),
        { type: "custom", customType: "toolscope", id: "b", parentId: "a", data },
        said("c", "b", RESPONSE),
        said("d", "c", result("bash")),
        own(said("e", "d", { role: "system", toolsRemoved: [{ name: "bash" }] })),
        own(said("f", "e", RESPONSE)),
        own(said("g", "f", result("read"))),
      ),
    });
    expect(await listed(box)).toMatchObject({
      sessions: [{ declared: ["read"], requests: 1, calls: 1 }],
      usage: [{ name: "read", calls: 1, sessions: 1, offered: 1 }],
    });
  });

  test.for([
    [["+grep"], "/reload"],
    [["-bash"], "/new"],
  ])("drift from %j is ended by %s, as a real Pi shows", async ([defaultTools, remedy], { expect }) => {
    await using box = await createSandbox({
      "agent/extensions/a.ts": extension(
        [],
        'pi.registerCommand("again", { handler: (_words, context) => context.reload() });',
      ),
    });
    const pi = await openPi(box);
    await pi.prompt();
    box.write({ "agent/settings.json": { defaultTools } });
    const drift = async () => (await listed(box, "--drift")).sessions[0].drift.remedy;
    expect(await drift()).toBe(remedy);
    await pi.send({ type: "prompt", message: "/again" });
    await pi.prompt();
    expect(await drift()).toBe(remedy === "/new" ? "/new" : undefined);
  });
});

describe.concurrent("an open Pi with the companion", () => {
  async function steered(files = {}) {
    const box = await createSandbox(files);
    await toolscope(box, ["companion", "install"]);
    const dashboard = await startDashboard(box);
    const tab = await dashboard.listen();
    const pi = await openPi(box);
    await until(() => tab.now.live.length === 1);
    const declared = () => tab.now.live[0].tools.filter((one) => one.declared).map(({ tool }) => tool.name);
    const steer = (command) => dashboard.post("/api/steer", { session: pi.sessionId, command });
    return { box, tab, pi, declared, steer, [Symbol.asyncDispose]: box[Symbol.asyncDispose] };
  }

  test("is listed before it has a file, and goes when it is killed", async ({ expect }) => {
    await using it = await steered();
    expect((await listed(it.box)).sessions).toMatchObject([{ id: it.pi.sessionId, open: true, declared: DEFAULTS }]);
    it.pi.child.kill("SIGKILL");
    await until(() => it.tab.now.live.length === 0);
    expect((await listed(it.box)).sessions).toEqual([]);
    // A Pi in print mode is seen too, exits by itself, and clears away what the killed one left.
    it.box.model.script.push(() => until(() => it.tab.now.live[0]?.mode === "print").then(() => []));
    expect((await runPi(it.box)).status).toBe(0);
    expect(it.box.list("agent/toolscope/open")).toEqual([]);
  });

  test("takes switches and the saved settings, but not against a rule", async ({ expect }) => {
    await using it = await steered({ "agent/settings.json": { toolscope: { off: ["write"] } } });
    for (const [name, on] of [
      ["bash", false],
      ["ls", true],
      ["write", true],
    ])
      await it.steer({ type: "switch", name, on });
    await until(() => it.declared().includes("ls"));
    expect((await it.pi.prompt())[0].tools).toEqual(["read", "edit", "ls"]);
    await it.steer({ type: "apply", active: ["bash", "write"] });
    await until(() => it.declared().length === 1);
    expect((await it.pi.prompt())[0].tools).toEqual(["bash"]);
    expect((await listed(it.box)).sessions[0].declared).toEqual(["bash"]);
  });

  test("finishes its turn before a switch holds", async ({ expect }) => {
    await using it = await steered({ "agent/extensions/a.ts": extension(["deploy"]) });
    it.box.model.script.push(async () => {
      await it.steer({ type: "switch", name: "deploy", on: false });
      await until(() => it.tab.now.live[0].waiting.length === 1);
      return [["deploy", {}]];
    });
    const [first, second] = await it.pi.prompt();
    expect([first.tools.at(-1), it.box.lines("calls.log"), second.tools]).toEqual(["deploy", ["deploy"], DEFAULTS]);
  });

  test("can be reached only by the user, and only with tool commands", async ({ expect }) => {
    await using it = await steered();
    const file = `agent/toolscope/open/${it.box.list("agent/toolscope/open")[0]}`;
    const { socket, token } = it.box.json(file);
    expect(
      [it.box.path(file), dirname(it.box.path(file)), dirname(socket)].map((path) => statSync(path).mode & 0o077),
    ).toEqual([0, 0, 0]);
    for (const records of [
      [{ token: "wrong" }],
      [{ type: "switch", name: "bash", on: false }],
      [{ token }, { type: "prompt", message: "hi" }],
    ]) {
      const client = connect(socket).resume();
      client.write(lines(...records));
      await once(client, "close");
    }
    expect([it.box.model.requests, (await it.pi.prompt())[0].tools]).toEqual([[expect.anything()], DEFAULTS]);
  });
});
