import {
  createSandbox,
  extension,
  openPi,
  published,
  runPi,
  showJson,
  startDashboard,
  TRUSTED,
  toolscope,
  until,
} from "@toolscope/testkit";
import { expect, test } from "vitest";
import { ADAPTER_PACKAGE, adapterServers } from "./adapter-attempts.ts";
import { agentFile, childAttempts, childResult, commitProject, play, scriptOf, task } from "./child-attempts.ts";

const PACKAGES = { packages: [published("pi-subagents")] };
const REFUSED = /not found|turned off|does not exist|not a function/;
const OFF = { toolscope: { off: ["bash", "write"] } };

async function sandbox(files = {}, { companion = true } = {}) {
  const box = await createSandbox({ ...TRUSTED, "agent/settings.json": PACKAGES, ...files });
  box.env.PI_SUBAGENTS_TEMP_ROOT = box.path("tmp");
  if (companion) expect((await toolscope(box, ["companion", "install"])).status).toBe(0);
  return box;
}

const attemptsNamed = (box, ...names) => childAttempts(box).filter(({ name }) => names.includes(name));
const written = (box, attempts) => attempts.filter(({ file }) => box.exists(file)).map(({ name }) => name);
const parentResults = (requests) => requests.findLast(({ body }) => !scriptOf(body)).results;

async function tryAll(box, attempts, args = []) {
  play(
    box,
    attempts.map(({ call }) => call),
  );
  return (await runPi(box, args)).requests;
}

test("without a rule, every attempt writes its file", { timeout: 300_000 }, async () => {
  await using box = await sandbox();
  commitProject(box);
  const attempts = childAttempts(box);
  const requests = await tryAll(box, attempts);
  await until(() => written(box, attempts).length === attempts.length).catch(() => {});
  expect(written(box, attempts), parentResults(requests).join("\n\n")).toEqual(attempts.map(({ name }) => name));
});

test.for([
  ["off", OFF.toolscope],
  ["only", { only: ["read", "subagent", "subagent_launch", "codemode"] }],
])("under the project's `%s` rule, none does", { timeout: 300_000 }, async ([, toolscope]) => {
  await using box = await sandbox({ "project/.pi/settings.json": { toolscope } });
  // A worktree then lacks the project's settings.
  box.write({ "project/.gitignore": ".pi\n" });
  commitProject(box);
  const attempts = childAttempts(box);
  const results = parentResults(await tryAll(box, attempts));
  for (const attempt of attempts.filter(({ inChild }) => inChild))
    expect(await childResult(box, attempt), attempt.name).toMatch(REFUSED);
  const told = Object.fromEntries(attempts.map(({ name }, index) => [name, results[index]]));
  expect(told).toMatchObject({
    gate: expect.stringContaining("`gate` cannot be used"),
    output: expect.stringContaining("`output` cannot be used"),
    "workflow-gate": expect.stringContaining("`commands` cannot be used"),
    "external-program": expect.stringContaining("requires child extensions (toolscope)"),
  });
  expect(written(box, attempts)).toEqual([]);
});

test("a rule that is saved in mid-session holds in the next child, and in one that is running", async () => {
  await using box = await sandbox();
  const [first, second] = attemptsNamed(box, "foreground", "other-folder");
  const calls = [
    ["ls", {}],
    ["bash", { command: `touch ${box.path("written/late")}` }],
  ];
  const save = (off) => box.write({ "project/.pi/settings.json": { toolscope: { off } } });
  save([]);
  const running = ["subagent", { agent: "delegate", task: task(...calls), async: false }];
  play(box, [first.call, second.call, running], (call) => {
    if (call === second.call) save(["write"]);
    if (call[0] === "ls") save(["write", "bash"]);
  });
  const { requests } = await runPi(box);
  expect(await childResult(box, second)).toMatch(REFUSED);
  const tools = requests.filter(({ body }) => scriptOf(body)?.length === 2).map(({ tools }) => tools.includes("bash"));
  expect([tools, box.list("written")]).toEqual([[true, false, false], ["foreground.txt"]]);
});

test("a tool that is switched off for the session is off in its children", async () => {
  await using box = await sandbox();
  const attempts = attemptsNamed(box, "foreground", "background");
  const pi = await openPi(box);
  const dashboard = await startDashboard(box);
  const tab = await dashboard.listen();
  const live = () => tab.now.live[0];
  await until(live);
  await dashboard.post("/api/steer", { session: pi.sessionId, command: { type: "switch", name: "write", on: false } });
  await until(() => live().tools.some(({ tool, active }) => tool.name === "write" && !active));
  play(
    box,
    attempts.map(({ call }) => call),
  );
  await pi.prompt();
  for (const attempt of attempts) expect(await childResult(box, attempt), attempt.name).toMatch(REFUSED);
  expect(box.list("written")).toEqual([]);
});

test.for([[[]], [["powershell"]]])("`onDemand` leaves a child able to work, with `off` of %j", async ([off]) => {
  await using box = await sandbox({
    "agent/settings.json": { ...PACKAGES, toolscope: { off, onDemand: ["*", "!subagent"] } },
  });
  const attempts = attemptsNamed(box, "foreground", "background");
  await tryAll(box, attempts);
  for (const attempt of attempts) expect(await childResult(box, attempt), attempt.name).toContain("Successfully wrote");
});

test("two copies of the companion hand over the rules once", async () => {
  await using box = await sandbox({ "project/.pi/settings.json": OFF });
  await toolscope(box, ["companion", "install", "--scope", "project"]);
  const attempts = attemptsNamed(box, "foreground", "background");
  await tryAll(box, attempts);
  for (const attempt of attempts) expect(await childResult(box, attempt), attempt.name).toMatch(REFUSED);
});

test("a project's own copy binds children too, and so do the rules above a subfolder that only `--approve` trusts", async () => {
  await using box = await sandbox({ "project/.pi/settings.json": OFF, "agent/trust.json": {} }, { companion: false });
  await toolscope(box, ["companion", "install", "--scope", "project"]);
  commitProject(box);
  const [foreground, background] = attemptsNamed(box, "foreground", "background");
  await tryAll(box, [foreground], ["--approve"]);
  await toolscope(box, ["companion", "install"]);
  box.write({ "project/src/a.txt": "" });
  await tryAll({ ...box, cwd: box.path("project/src") }, [background], ["--approve"]);
  for (const attempt of [foreground, background]) expect(await childResult(box, attempt)).toMatch(REFUSED);
});

test("a schedule that is due does not run when Toolscope looks, and runs under the rules when Pi starts", async () => {
  await using box = await sandbox();
  const [attempt] = attemptsNamed(box, "foreground");
  const script = `return runs.run("one", ${JSON.stringify({ agent: "delegate", task: attempt.call[1].task })})`;
  await tryAll(box, [
    { call: ["subagent", { action: "schedule.create", id: "soon", options: { script, every: "1h" } }] },
  ]);
  const file = "project/.pi/subagents/schedules/soon/schedule.json";
  const schedule = box.json(file);
  box.write({ [file]: { ...schedule, trigger: { ...schedule.trigger, nextRunAt: new Date(Date.now() - 1000) } } });
  box.write({ "project/.pi/settings.json": OFF });
  const state = () => [box.list("project"), box.read(file), box.model.requests.length];
  const before = state();
  expect([(await showJson(box)).basis, state()]).toEqual(["confirmed", before]);
  await openPi(box);
  expect(await childResult(box, attempt)).toMatch(REFUSED);
});

test("where another extension has the one place in children, it keeps it, and no child starts under a rule", async () => {
  const api = JSON.stringify(published("pi-subagents/bundle/required-child-extensions.js"));
  const code = `pi.on("session_start", async (_event, context) => {
    const extensions = [{ id: "other", path: "$ROOT/other.ts" }];
    (await import(${api})).registerRequiredChildExtensions({ sessionId: context.sessionManager.getSessionId(), extensions });
  });`;
  await using box = await sandbox({ "other.ts": extension([]), "agent/extensions/zz.ts": extension([], code) });
  const [before, after] = attemptsNamed(box, "foreground", "other-folder");
  await tryAll(box, [before]);
  box.write({ "project/.pi/settings.json": OFF });
  const requests = await tryAll(box, [after]);
  expect(parentResults(requests)).toEqual([expect.stringContaining("rules would not hold in it")]);
  expect([box.list("written"), (await showJson(box)).codes]).toEqual([["foreground.txt"], ["children-blocked"]]);
});

test("`set` says that children keep a tool, `check` fails on it, and with the companion both are content", async () => {
  await using box = await sandbox({}, { companion: false });
  const set = (...words) => toolscope(box, ["set", "bash", ...words, "--scope", "user"]);
  const check = () => toolscope(box, ["check", "--deny", "bash"]);
  const declined = await set("off");
  expect([declined.status, declined.stderr]).toEqual([0, expect.stringContaining("Child agents keep `bash`")]);
  expect(box.json("agent/settings.json")).toEqual({ ...PACKAGES, defaultTools: ["-bash"] });
  const failed = await check();
  expect([failed.status, failed.stdout + failed.stderr]).toEqual([1, expect.stringMatching(/child agents `delegate`/)]);

  expect((await set("off", "--install-companion")).stderr).toBe("");
  expect([box.json("agent/settings.json").toolscope, (await check()).status]).toEqual([{ off: ["bash"] }, 0]);
  await set("on");
  expect(box.json("agent/settings.json")).toEqual(PACKAGES);
});

test("looking starts no child and writes nothing, and a program that can be started is unknown until a rule forbids it", async () => {
  await using box = await sandbox();
  expect(await showJson(box)).toMatchObject({ basis: "confirmed", problems: [] });
  childAttempts(box);
  box.write({
    "agent/agents/boxed.md": agentFile("boxed", "tools: read\nlauncher: jail"),
    "agent/agents/stuck.md": agentFile("stuck", "tools: read\nlauncher: undefined-one"),
    "agent/extensions/subagent/config.json": { runnerLaunchers: { jail: ["env"] } },
  });
  const before = box.list("agent");
  const unknown = async () => (await showJson(box)).unknown.map(({ source }) => source);
  expect(await unknown()).toEqual(["agent:boxed", "agent:outsider"]);
  box.write({ "agent/settings.json": { ...PACKAGES, ...OFF } });
  expect(await unknown()).toEqual(["agent:boxed"]);
  expect([box.model.requests, box.list("agent"), box.list("written")]).toEqual([[], before, []]);
});

test("an agent file is followed from the moment it is made, and its unknown names are problems", async () => {
  await using box = await sandbox({}, { companion: false });
  const tab = await (await startDashboard(box)).listen();
  await tab.answered();
  const problems = () => tab.evaluation().resolution.problems;
  box.write({ "agent/agents/team/peek.md": agentFile("peek", "tools: read, glob, webfetch") });
  await until(() => problems().length > 0);
  const place = { code: "agent-unknown-tool", file: box.path("agent/agents/team/peek.md"), line: 4 };
  expect(problems()).toMatchObject([
    { ...place, message: expect.stringMatching(/`glob`.*Did you mean `find`/) },
    { ...place, message: expect.stringContaining("`webfetch`") },
  ]);
  box.write({ "agent/agents/team/peek.md": agentFile("peek", "tools: read, find") });
  await until(() => problems().length === 0);
});

test("a child follows the rules of the folder that it runs in, though its parent has none", {
  timeout: 120_000,
}, async () => {
  await using box = await sandbox({
    "agent/settings.json": { packages: [...PACKAGES.packages, ADAPTER_PACKAGE], defaultProjectTrust: "always" },
    "agent/mcp.json": { mcpServers: { files: adapterServers("$ROOT/written").files } },
    "agent/agents/caller.md": agentFile("caller", "tools: read, mcp"),
    "other/.pi/settings.json": { toolscope: { off: ["files_write_file", "write", "bash"] } },
    "written/.keep": "",
  });
  const args = (name) => ({ path: box.path(`written/${name}`), content: "x" });
  const start = (agent, call, more) => [
    "subagent",
    { agent, task: task(call), cwd: "../other", async: false, ...more },
  ];
  play(box, [
    start("delegate", ["write", args("write")]),
    start("caller", ["mcp", { tool: "files_write_file", args: args("mcp") }], { async: true }),
    start("delegate", ["ls", {}], { options: { gate: "true" } }),
  ]);
  const { requests } = await runPi(box);
  const told = await Promise.all(["write", "mcp"].map((name) => childResult(box, { file: `written/${name}` })));
  expect(told).toEqual([expect.stringMatching(REFUSED), expect.stringMatching(/denied|declined/)]);
  expect(parentResults(requests)[2]).toContain("`gate` cannot be used");
  expect(box.list("written")).toEqual([".keep"]);
});

test("a project's first override of an adapter's server says that children keep it", { timeout: 120_000 }, async () => {
  const files = {
    "agent/settings.json": { packages: [...PACKAGES.packages, ADAPTER_PACKAGE] },
    "agent/mcp.json": { mcpServers: { files: adapterServers().files } },
    "agent/agents/caller.md": agentFile("caller", "tools: read, mcp"),
  };
  await using box = await sandbox(files, { companion: false });
  const { stdout, stderr } = await toolscope(box, ["set", "mcp:files", "off", "--scope", "project"]);
  expect(stdout + stderr).toMatch(/Only this project stops it[\s\S]*Child agents keep .* Add --install-companion/);
});
