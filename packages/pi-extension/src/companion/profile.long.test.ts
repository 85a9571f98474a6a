// Profiles in a real Pi, and what the CLI says of them.
import {
  createSandbox,
  docsServer,
  extension,
  openPi,
  runPi,
  sentTools,
  showJson,
  TRUSTED,
  toolscope,
} from "@toolscope/testkit";
import { describe, expect, test } from "vitest";

const WEB = { "agent/extensions/web.ts": extension(["web_search", "web_fetch"]) };
const DEFAULTS = ["bash", "edit", "read", "web_fetch", "web_search", "write"];
/** As format 1 is stored. */
const PROFILES = {
  review: { tools: ["read", "grep", "find", "ls"], onDemand: [] },
  research: { format: 1, tools: ["read", "source:web.ts"], onDemand: ["web_fetch"] },
  later: { format: 2, tools: ["read"] },
};

async function sandbox(rules = {}, more = {}) {
  const box = await createSandbox({
    ...WEB,
    "agent/settings.json": { toolscope: { profiles: PROFILES, ...rules } },
    ...more,
  });
  await toolscope(box, ["companion", "install"]);
  return box;
}
const next = async (pi) => (await pi.prompt())[0].tools.toSorted();
const command = (pi, message: string) => pi.send({ type: "prompt", message });
const uiTexts = (pi, key: string) =>
  pi.records.flatMap((record) => (record.type === "extension_ui_request" && key in record ? [record[key]] : []));

describe.concurrent("profiles", () => {
  test("the flag starts with one, which never lifts a rule, and `show` agrees", async () => {
    await using box = await sandbox(
      { off: ["find"], onDemand: ["*"] },
      { ...TRUSTED, "project/.pi/settings.json": {} },
    );
    // With a second copy, the flag must still be registered once.
    await toolscope(box, ["companion", "install", "--scope", "project"]);
    const flags = ["--tool-profile", "review", "-xt", "ls"];
    expect(await sentTools(box, flags)).toEqual(["read", "grep"]);
    expect(await showJson(box, flags)).toMatchObject({
      basis: "confirmed",
      declared: ["read", "grep"],
      predicted: ["read", "grep"],
    });
    box.write({ "project/.pi/settings.json": { toolscope: { profiles: { review: { tools: ["edit"] } } } } });
    expect(await sentTools(box, ["--tool-profile=review"])).toEqual(["edit"]);
  });

  test.for([
    ["reveiw", "No profile is named reveiw"],
    ["later", "from a later Toolscope"],
  ])("%s gives an error and no tools", async ([name, text]) => {
    await using box = await sandbox();
    const { requests, stderr } = await runPi(box, ["--no-session", "--tool-profile", name]);
    expect([requests[0].tools, stderr]).toEqual([[], expect.stringContaining(text)]);
  });

  test("`/toolscope use` switches and goes back, and the choice survives a resume and a fork", async () => {
    await using box = await sandbox();
    const pi = await openPi(box);
    expect(await next(pi)).toEqual(DEFAULTS);
    await command(pi, "/toolscope use review");
    box.model.script.push([["web_search", {}]]);
    expect(await next(pi)).toEqual(["find", "grep", "ls", "read"]);
    expect(box.lines("calls.log")).toEqual([]);
    await command(pi, "/toolscope use research");
    expect(await next(pi)).toEqual(["read", "toolscope_load", "web_search"]);
    expect(uiTexts(pi, "statusText")).toEqual(["profile: review", "profile: research"]);
    expect(uiTexts(pi, "message").filter((text) => text.includes("prompt cache"))).toHaveLength(1);

    expect((await runPi(box, ["--fork", pi.sessionId])).requests[0].tools.toSorted()).toEqual([
      "read",
      "toolscope_load",
      "web_search",
    ]);
    const resumed = await openPi(box, ["--session", pi.sessionId]);
    expect(await next(resumed)).toEqual(["read", "toolscope_load", "web_search"]);
    await command(resumed, "/toolscope use");
    expect(await next(resumed)).toEqual(DEFAULTS);
  });

  test("a profile undoes no extension's choice, and going back gives the first request's tools in their order", async () => {
    const drop = (name: string) => `pi.setActiveTools(pi.getActiveTools().filter((name) => name !== "${name}"))`;
    const code = `pi.on("session_start", () => ${drop("zz_enable")}); pi.registerCommand("plan", { handler: async () => ${drop("grep")} });`;
    await using box = await sandbox({}, { "agent/extensions/zz.ts": extension(["zz_enable"], code) });
    const pi = await openPi(box, ["--tool-profile", "review"]);
    await command(pi, "/plan");
    box.write({ "agent/settings.json": { ...box.json("agent/settings.json"), theme: "light" } });
    expect(await next(pi)).toEqual(["find", "ls", "read"]);
    await command(pi, "/toolscope use");
    const fresh = await openPi(box);
    await fresh.prompt();
    await command(fresh, "/toolscope use review");
    await command(fresh, "/toolscope use");
    expect([await next(pi), (await fresh.prompt())[0].tools]).toEqual([DEFAULTS, await sentTools(box)]);
  });

  test("`profile save` stores what the flags describe, by source, and leaves the default set-up alone", async () => {
    await using box = await sandbox({ profiles: undefined }, docsServer({ exposure: "direct" }));
    const before = await sentTools(box);
    const flags = ["--tools", "read,grep,web_*,mcp__docs__search"];
    expect((await toolscope(box, ["profile", "save", "mine", "--", ...flags])).status).toBe(0);
    expect(box.json("agent/settings.json").toolscope).toEqual({
      profiles: { mine: { tools: ["read", "grep", "source:web.ts", "mcp__docs__search"] } },
    });
    expect((await sentTools(box, ["--tool-profile", "mine"])).sort()).toEqual((await sentTools(box, flags)).sort());
    expect(await sentTools(box)).toEqual(before);
    expect((await toolscope(box, ["profile", "list"])).stdout).toContain("mine  user");
    await toolscope(box, ["profile", "remove", "mine"]);
    expect(box.json("agent/settings.json")).toEqual({});
  });
});
