// What `sessions` says of real Pis: forks, profiles, loaded tools, flags and what it cannot know.
import { rmSync } from "node:fs";
import { createSandbox, docsServer, extension, openPi, runPi, toolscope } from "@toolscope/testkit";
import { describe, test } from "vitest";

const SETTINGS = "agent/settings.json";
const SEARCH = "mcp__docs__search";
const listed = async (box, ...args) => JSON.parse((await toolscope(box, ["sessions", "--json", ...args])).stdout);
const newest = async (box) => (await listed(box, "--drift")).sessions[0];
const close = (pi) => new Promise((done) => pi.child.once("exit", done).stdin.end());

async function withCompanion(files) {
  const box = await createSandbox(files);
  await toolscope(box, ["companion", "install"]);
  return box;
}

describe.concurrent("sessions", () => {
  test("a fork counts only its own calls and offers, with or without its parent's file", async ({ expect }) => {
    await using box = await createSandbox();
    box.model.script.push([["bash", { command: "true" }]]);
    await runPi(box, []);
    const parent = box.path(`agent/sessions/${box.list("agent/sessions").at(-1)}`);
    box.model.script.push([["ls", {}]]);
    await runPi(box, ["--fork", parent, "--tools", "ls"]);
    const used = async () => (await listed(box)).usage.filter(({ name }) => ["bash", "ls"].includes(name));
    const once = (name) => ({ name, calls: 1, sessions: 1, offered: 1 });
    expect(await used()).toEqual(expect.arrayContaining([once("bash"), once("ls")]));
    rmSync(parent);
    expect(await used()).toEqual([once("ls")]);
    expect((await listed(box)).sessions).toMatchObject([{ requests: 2, calls: 1, model: "gpt-test" }]);
  });

  test('`declared` is what was sent under codemode "only", open or closed', async ({ expect }) => {
    await using box = await withCompanion({
      "agent/extensions/a.ts": extension(["dashed-name", { name: "ask", exposure: "model-only" }]),
      [SETTINGS]: { defaultTools: ["+codemode"], codemode: { mode: "only" } },
    });
    const pi = await openPi(box);
    const sent = (await pi.prompt())[0].tools.sort();
    expect(sent).toEqual(["ask", "codemode"]);
    expect((await listed(box)).sessions[0].declared.sort()).toEqual(sent);
    await close(pi);
    const { declared, drift } = await newest(box);
    expect([declared.sort(), drift.differences]).toEqual([sent, []]);
  });

  test("tools that the model loaded are no fault, until they are saved as off", async ({ expect }) => {
    await using box = await withCompanion(docsServer({ exposure: "deferred" }));
    for (const [settings, call, name] of [
      [{}, ["tool_search", { query: "search" }], SEARCH],
      [{ toolscope: { onDemand: ["write"] } }, ["toolscope_load", { names: ["write"] }], "write"],
    ]) {
      box.write({ [SETTINGS]: settings });
      const pi = await openPi(box);
      box.model.script.push([call]);
      expect((await pi.prompt())[1].tools).toContain(name);
      expect(await newest(box)).toMatchObject({ open: true, drift: { differences: [], unknown: [] } });
      await close(pi);
      expect(await newest(box)).toMatchObject({ open: false, drift: { differences: [] } });
    }
    box.write({ [SETTINGS]: { toolscope: { off: ["write"] } } });
    expect((await newest(box)).drift.extra).toEqual(["write"]);
  });

  test("a closed session with a gateway is never all clear", async ({ expect }) => {
    await using box = await createSandbox(docsServer());
    await runPi(box, []);
    box.write(docsServer({ toolExposure: { search: "hidden" } }));
    const { stdout } = await toolscope(box, ["sessions", "--drift"]);
    expect(stdout).toContain("is known. Its file does not say which tools it could reach on demand.");
  });

  const BY_MODEL = {
    "agent/extensions/a.ts": extension(
      [],
      'pi.on("session_start", (_, { model }) => model.id === "gpt-other" && pi.setActiveTools(["read"]));',
    ),
  };
  const OTHER = ["--model", "local/gpt-other"];

  test("a session is judged on its own model, where an extension chooses tools by that", async ({ expect }) => {
    await using box = await createSandbox(BY_MODEL);
    expect((await runPi(box, OTHER)).requests[0].tools).toEqual(["read"]);
    expect(await newest(box)).toMatchObject({ provider: "local", drift: { differences: [] } });
    expect((await toolscope(box, ["sessions", "--drift"])).stdout).toMatch(/new session .* on .?local\/gpt-other/);
  });

  test("having the default model's tools is no all-clear on another, and `/new` is not advised", async ({ expect }) => {
    await using box = await createSandbox();
    await runPi(box, OTHER);
    box.write(BY_MODEL);
    const { drift } = await newest(box);
    expect(drift).toMatchObject({ extra: ["bash", "edit", "write"], remedy: "restart", model: "local/gpt-other" });
  });

  test("a session with a profile is judged against that profile", async ({ expect }) => {
    await using box = await withCompanion({
      [SETTINGS]: { toolscope: { profiles: { review: { tools: ["read", "ls"] } } } },
    });
    const pi = await openPi(box, ["--tool-profile", "review"]);
    await pi.prompt();
    const same = { profile: "review", declared: ["read", "ls"], drift: { differences: [], basis: "confirmed" } };
    expect(await newest(box)).toMatchObject({ ...same, pid: pi.child.pid, mode: "rpc", model: "gpt-test" });
    await close(pi);
    expect(await newest(box)).toMatchObject({ ...same, open: false });
  });

  test("flags outlast `/new`, so the advice is to restart", async ({ expect }) => {
    await using box = await withCompanion({});
    const pi = await openPi(box, ["--tools", "read"]);
    expect((await newest(box)).drift).toMatchObject({ remedy: "restart", flags: ["--tools"], canApply: false });
    await pi.send({ type: "new_session" });
    expect((await pi.prompt())[0].tools).toEqual(["read"]);
  });

  test("looking at a rule that is then taken back leaves the session as it was", async ({ expect }) => {
    await using box = await withCompanion({});
    const pi = await openPi(box);
    box.write({ [SETTINGS]: { toolscope: { off: ["bash"], onDemand: ["write"] } } });
    expect((await listed(box)).sessions[0].declared).toEqual(["read", "edit", "toolscope_load"]);
    box.write({ [SETTINGS]: {} });
    expect((await pi.prompt())[0].tools).toEqual(["read", "bash", "edit", "write"]);
  });
});
