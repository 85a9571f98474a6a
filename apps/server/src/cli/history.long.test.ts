import { statSync } from "node:fs";
import { createSandbox, docsServer, extension, sentTools, TRUSTED, toolscope } from "@toolscope/testkit";
import { describe, test } from "vitest";

const SETTINGS = "agent/settings.json";
const HISTORY = "agent/toolscope/history";
const run = (box, line: string) => toolscope(box, line.split(" "));
const saves = async (box) => JSON.parse((await run(box, "history --json")).stdout).saves;

describe.concurrent("history and undo", () => {
  test("a save is listed, and taken back without the edits that came later", async ({ expect }) => {
    await using box = await createSandbox();
    expect(await run(box, "undo")).toMatchObject({ status: 1, stderr: expect.stringContaining("no save to undo") });
    const [, id] = /undo (\w+)`/.exec((await run(box, "set bash off --scope user")).stdout);
    box.write({ [SETTINGS]: { defaultTools: ["-bash", "-edit"], theme: "dark" } });
    expect((await run(box, "history")).stdout).toMatch(
      /By a command, for every project\n.*unset → \["-bash"\]\n {2}Off now: `?bash/,
    );
    await run(box, `undo ${id} --dry-run`);
    expect(box.json(SETTINGS).defaultTools).toEqual(["-bash", "-edit"]);
    expect((await run(box, `undo ${id}`)).status).toBe(0);
    expect(box.json(SETTINGS)).toEqual({ defaultTools: ["-edit"], theme: "dark" });
    expect(await saves(box)).toMatchObject([
      { undoes: id, undone: false },
      { id, by: "cli", project: box.cwd, undone: true, tools: [{ name: "bash", from: "declared", to: "off" }] },
    ]);
  });

  test("`undo` passes over a save of which nothing is left, and names the problems that it brings", async ({
    expect,
  }) => {
    await using box = await createSandbox({
      "agent/extensions/a.js": extension(["deploy"]),
      [SETTINGS]: { toolscope: { off: ["deploy"] } },
    });
    for (const line of ["companion install", "set deploy grep on --scope user", "set ls on --scope user"])
      await run(box, line);
    box.write({ [SETTINGS]: { defaultTools: ["+grep"] } });
    await run(box, "companion remove");
    expect((await run(box, "undo")).stdout).toContain("rules do nothing without the companion");
    expect(box.json(SETTINGS)).toEqual({ toolscope: { off: ["deploy"] } });
  });

  test("a conflict is named, and changes nothing", async ({ expect }) => {
    await using box = await createSandbox(docsServer({ exposure: "direct" }));
    await run(box, "set mcp__docs__search off --scope user");
    box.write(docsServer({ exposure: "direct", toolExposure: { search: "deferred" } }));
    const before = box.read("agent/mcp.json");
    expect(await run(box, "undo")).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/`docs.toolExposure` in .*mcp\.json/),
    });
    expect(box.read("agent/mcp.json")).toBe(before);
  });

  test("the companion outlives the save that installed it, so later rules hold", async ({ expect }) => {
    await using box = await createSandbox({ "agent/extensions/web.ts": extension(["web_a", "web_b"]) });
    await run(box, "set web_a off --scope user --install-companion");
    await run(box, "set web_b off --scope user");
    expect((await run(box, `undo ${(await saves(box))[1].id}`)).stdout).toContain("The companion stays");
    expect(await sentTools(box)).toEqual(["read", "bash", "edit", "write", "web_a"]);
  });

  test("a file of format 1 opens, and one that is damaged or from a later release is passed over", async ({
    expect,
  }) => {
    const text = `{"format":1,"id":"0a1b2c3d","at":"2026-01-02T03:04:05.000Z","by":"page","project":"$ROOT/project",
      "tools":[{"name":"bash","from":"declared","to":"off"}],"installedCompanion":false,"repairs":[],
      "edits":[{"file":"project-settings","path":["defaultTools"],"value":["-bash"]}],"created":["project-settings"]}`;
    await using box = await createSandbox({
      ...TRUSTED,
      "project/.pi/settings.json": { defaultTools: ["-bash"] },
      [`${HISTORY}/1767323045000-0a1b2c3d.json`]: text,
      [`${HISTORY}/1767323045001-a.json`]: text.replace('"format":1', '"format":2'),
      [`${HISTORY}/1767323045002-b.json`]: text.slice(0, 50),
      [`${HISTORY}/1767323045003-c.json`]: text.replace(/"tools":\[.*?\]/, '"tools":[null]'),
    });
    expect((await saves(box)).map(({ id }) => id)).toEqual(["0a1b2c3d"]);
    expect((await run(box, "history")).stdout).toContain("On the page, for this project");
    expect([(await run(box, "undo")).status, box.exists("project/.pi/settings.json")]).toEqual([0, false]);
  });

  test("it holds no private value, and only the user can read it", async ({ expect }) => {
    await using box = await createSandbox({
      [SETTINGS]: { apiKey: "hush-1a2b3c4d" },
      ...docsServer({ exposure: "direct", env: { TOKEN: "hush-5e6f7a8b" } }),
    });
    await run(box, "set bash mcp:docs off --scope user");
    const path = `${HISTORY}/${box.list(HISTORY)[0]}`;
    expect(
      box
        .json(path)
        .edits.map(({ file }) => file)
        .sort(),
    ).toEqual(["user-mcp", "user-settings"]);
    expect(box.read(path)).not.toMatch(/hush|apiKey|TOKEN|mcp-server/);
    expect(statSync(box.path(path)).mode & 0o777).toBe(0o600);
  });
});
