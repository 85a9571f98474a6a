// Problems and explanations that must be true of a real Pi, and those that must not be raised.
import { keepLastRules } from "@toolscope/config-files";
import {
  createSandbox,
  docsServer,
  extension,
  register,
  runPi,
  server,
  showJson,
  TRUSTED,
  toolscope,
} from "@toolscope/testkit";
import { describe, test } from "vitest";

const onStart = (tool) => extension([], `pi.on("session_start", () => { ${register(tool)} });`);

describe.concurrent("unreachable-tools", () => {
  const inner = { name: "inner", exposure: "deferred" };
  test.for([
    ["spares a tool that its extension's other tool may call", ["outer", inner], []],
    ["names a tool whose extension has no other way in", [inner], ["unreachable-tools"]],
  ])("%s", async ([, tools, codes], { expect }) => {
    await using box = await createSandbox({ "agent/extensions/a.ts": extension(tools) });
    expect((await showJson(box)).codes).toEqual(codes);
  });
});

describe.concurrent("invalid-json for an mcp.json", () => {
  const commented = '// mine\n{ "mcpServers": {}, }';
  test.for([
    ["pi-mcp-adapter", commented, false],
    ["pi-mcp-adapter", '{ "mcpServers": ', true],
    ["other-mcp", commented, true],
  ])("under %s, with %j, is raised: %s", async ([name, text, raised], { expect }) => {
    await using box = await createSandbox({
      [`agent/extensions/${name}/index.ts`]: extension([], 'pi.registerCommand("mcp", { handler() {} });'),
      "agent/mcp.json": text,
    });
    expect((await showJson(box)).codes.includes("invalid-json")).toBe(raised);
  });
});

test.concurrent("rules that only a removed companion remembers raise no companion-missing", async ({ expect }) => {
  await using box = await createSandbox({ "agent/settings.json": "{" });
  keepLastRules(box.path("agent"), box.path("agent/settings.json"), { off: ["bash"] });
  const shown = await showJson(box);
  expect(shown.codes).toEqual(["invalid-json"]);
  expect(JSON.stringify(shown.tool("bash"))).not.toContain("toolscope.off");
});

describe.concurrent("a shadowed registration is named", () => {
  const [a, b] = ["From a.", "From b."].map((description) => ({ name: "bash", description }));
  test.for([
    ["when the winner registers late", onStart(a), extension([b])],
    ["when the loser registers late", extension([a]), onStart(b)],
  ])("%s", async ([, first, second], { expect }) => {
    await using box = await createSandbox({ "agent/extensions/a.ts": first, "agent/extensions/b.ts": second });
    expect((await runPi(box)).requests[0].body).toContain("From a.");
    expect((await showJson(box)).problems).toMatchObject([
      { code: "shadowed-tool", file: box.path("agent/extensions/b.ts"), message: expect.stringContaining("`a.ts`") },
    ]);
    expect((await toolscope(box, ["why", "bash"])).stdout).toMatch(/\d\. .*b\.ts.* registers it too/);
  });
});

describe.concurrent("a server's unset variables", () => {
  const failing = async (entry) => {
    await using box = await createSandbox(
      { "agent/mcp.json": { mcpServers: { docs: entry } } },
      { env: { IS_SET: "set-value" } },
    );
    return await showJson(box);
  };
  const braced = (name) => `$\{${name}}`;

  test("are all named, without the values beside them", async ({ expect }) => {
    const env = {
      A: `near-one${braced("HTTP_TOKEN")}${braced("IS_SET")}`,
      B: "$OTHER_KEY",
      C: "near-two",
      D: "$$KEPT",
    };
    const { problems, stdout } = await failing(server(["x"], { env }));
    expect(problems).toMatchObject([
      { code: "mcp-server-failed", message: expect.stringContaining("`HTTP_TOKEN` and `OTHER_KEY` are not set") },
    ]);
    expect(stdout).not.toMatch(/near-one|near-two|set-value|IS_SET|KEPT/);
  });

  test("are named in a header", async ({ expect }) => {
    const { problems } = await failing({ url: "http://127.0.0.1:1", headers: { Authorization: "Bearer $DOCS_KEY" } });
    expect(problems[0].message).toContain("`DOCS_KEY` is not set");
  });

  test("are not named where the name is the rest of a password", async ({ expect }) => {
    const { problems, stdout } = await failing(server(["x"], { env: { PASSWORD: "pa$SWORD99" } }));
    expect(problems[0].message).toContain("`$$`");
    expect(stdout).not.toContain("SWORD99");
  });
});

describe.concurrent("schema-refused", () => {
  const object = (properties) => ({ type: "object", properties });
  const odd = extension([
    { name: "union_root", parameters: { anyOf: [object({ a: { type: "string" } }), object({})] } },
    { name: "look_ahead", parameters: object({ s: { type: "string", pattern: "^(?=.*x).+$" } }) },
    { name: "untyped_enum", parameters: object({ g: { type: "array", items: { enum: ["a", "b"] } } }) },
    { name: "idle", defaultActive: false, parameters: object({ g: { enum: ["a"] } }) },
    {
      name: "sound",
      parameters: object({
        enum: { type: "string", pattern: "\\(?=[(?!](?<name>x)", default: { enum: [1], pattern: "(?=x)" } },
        anyOf: { anyOf: [{ type: "string", enum: ["a"] }, { type: "null" }] },
      }),
    },
  ]);
  const OPENAI = [/`union_root`.*OpenAI/, /`look_ahead`.*`s`.*OpenAI/];
  test.for([
    ["openai-completions", [...OPENAI, /`untyped_enum`.*`g`.*Moonshot/]],
    ["openai-responses", OPENAI],
    ["anthropic-messages", []],
  ])("names the providers that %s leads to", async ([api, messages], { expect }) => {
    await using box = await createSandbox({ "agent/extensions/odd.ts": odd });
    box.write({
      "agent/models.json": { providers: { local: { ...box.json("agent/models.json").providers.local, api } } },
    });
    expect((await showJson(box)).problems).toMatchObject(
      messages.map((says) => ({ code: "schema-refused", message: expect.stringMatching(says) })),
    );
  });
});

describe.concurrent("why names what keeps a tool's source out", () => {
  const lint = { "agent/extensions/a.ts": extension(["lint"]) };
  const NAME = "mcp__docs__search";
  test.for([
    [
      [NAME],
      { ...docsServer(), "agent/settings.json": { extensions: ["-builtin:mcp"] } },
      /-builtin:mcp.*settings\.json:3/,
    ],
    [[NAME], docsServer({ enabled: false }), /disabled.*mcp\.json:\d/],
    [[NAME], docsServer({ exposure: "loud" }), /skips.*exposure/],
    [[NAME, "--", "--no-mcp"], docsServer(), /MCP off/],
    [[NAME], { "project/.pi/mcp.json": docsServer()["agent/mcp.json"] }, /not trusted/],
    [
      ["mcp__my_docs__a"],
      { ...TRUSTED, "project/.pi/mcp.json": { mcpServers: { "my-docs": server(["a"], { enabled: false }) } } },
      /my-docs.*disabled/,
    ],
    [["lint"], { ...lint, "agent/settings.json": { extensions: ["-extensions/a.ts"] } }, /-extensions\/a\.ts/],
    [["lint", "--", "--no-extensions"], lint, /--no-extensions.* keeps/],
  ])("%j (%#)", async ([args, files, says], { expect }) => {
    await using box = await createSandbox(files);
    const { stderr, status } = await toolscope(box, ["why", ...args]);
    expect([status, stderr]).toEqual([1, expect.stringMatching(says)]);
    if (args[0] !== "lint") expect(stderr).not.toContain("No tool is named");
  });
});
