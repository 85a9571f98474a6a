import { chmodSync } from "node:fs";
import {
  createSandbox,
  DOCS,
  docsServer,
  extension,
  sentTools,
  server,
  showJson,
  TRUSTED,
  toolscope,
} from "@toolscope/testkit";
import { describe, test } from "vitest";

const SETTINGS = "agent/settings.json";
const DEFAULTS = ["read", "bash", "edit", "write"];
const run = (box, line: string) => toolscope(box, line.split(" "));

describe.concurrent("set does what was asked and no more", () => {
  test.for(["user", "project"])(
    "one tool of a disabled server comes alone, in the %s scope",
    async (scope, { expect }) => {
      await using box = await createSandbox({
        ...TRUSTED,
        "agent/mcp.json": { mcpServers: { "my-docs": server(DOCS, { exposure: "direct", enabled: false }) } },
      });
      expect(await run(box, `set mcp__my_docs__search on --scope ${scope}`)).toMatchObject({ status: 0 });
      expect(await sentTools(box)).toEqual([...DEFAULTS, "mcp__my_docs__search"]);
    },
  );

  test("a package that is off stays off when an update adds a tool", async ({ expect }) => {
    await using box = await createSandbox({
      [SETTINGS]: { packages: ["$ROOT/pi-web"] },
      "pi-web/package.json": { name: "pi-web", pi: { extensions: ["index.ts"] } },
      "pi-web/index.ts": extension(["web_search"]),
    });
    expect(await run(box, "set pi-web off --scope user --install-companion")).toMatchObject({ status: 0 });
    box.write({ "pi-web/index.ts": extension(["web_search", "crawl"]) });
    expect([box.json(SETTINGS).toolscope, await sentTools(box)]).toEqual([{ off: ["source:pi-web"] }, DEFAULTS]);
  });

  test("under Balanced and Read-only, each scope says what else it takes", async ({ expect }) => {
    const only = ["read", "grep", "find", "ls"];
    await using box = await createSandbox({
      ...TRUSTED,
      "agent/extensions/agents.ts": extension(["subagent"]),
      [SETTINGS]: { toolscope: { onDemand: ["*", ...only.map((name) => `!${name}`)] } },
      "project/.pi/settings.json": { defaultTools: only, toolscope: { only } },
    });
    await run(box, "companion install");
    const said = (text) => ({ status: 1, stderr: expect.stringContaining(text) });
    expect(await run(box, "set subagent on --scope project")).toMatchObject(said("in the user scope first"));
    expect(await run(box, "set subagent on --scope user")).toMatchObject(said("in the project scope too"));
    expect(await run(box, "set subagent on --scope project")).toMatchObject({ status: 0 });
    expect(await sentTools(box)).toEqual([...only, "subagent"]);
  });

  test("a read-only file stops the save, and each of its files gets its steps", async ({ expect }) => {
    await using box = await createSandbox({ [SETTINGS]: { defaultTools: ["-bash"] }, ...docsServer() });
    chmodSync(box.path(SETTINGS), 0o444);
    const before = box.read("agent/mcp.json");
    const { status, stderr } = await run(box, "set bash mcp__docs__search on --scope user");
    expect([status, box.read("agent/mcp.json")]).toEqual([1, before]);
    expect(stderr).toMatch(/settings\.json:\s+Remove "defaultTools".*mcp\.json:\s+Set .*"search":"direct"/s);
  });

  test("a companion that cannot read the rules is an error, and a save that writes them updates it", async ({
    expect,
  }) => {
    await using box = await createSandbox({
      [SETTINGS]: { toolscope: { off: ["source:a.ts"] } },
      "agent/extensions/a.ts": extension(["a"]),
      "agent/extensions/b.ts": extension(["b"]),
    });
    await run(box, "companion install");
    // The manifest of a release that knew only names and patterns.
    const manifest = "agent/extensions/toolscope/package.json";
    box.write({ [manifest]: { ...box.json(manifest), toolscope: { build: "0123456789abcdef", cli: "/old/cli.js" } } });
    expect((await showJson(box)).problems).toContainEqual(
      expect.objectContaining({ code: "companion-too-old", severity: "error" }),
    );
    expect(await run(box, "set b.ts off --scope user")).toMatchObject({ status: 0 });
    expect(await showJson(box)).toMatchObject({ codes: [], declared: DEFAULTS });
  });
});
