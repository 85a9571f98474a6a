// Each published package and server is sound, so none may raise a warning by itself.
import { readFileSync } from "node:fs";
import { createSandbox, published, publishedServer, sentTools, showJson } from "@toolscope/testkit";
import { expect, test } from "vitest";

const SERVER = "@modelcontextprotocol/server-";
const NAMES = Object.keys(JSON.parse(readFileSync(published("../package.json"), "utf8")).dependencies);
const SERVERS = NAMES.filter((name) => name.startsWith(SERVER)).map((name) => name.slice(SERVER.length));

const entryFor = (name, more) => publishedServer(name, name === "filesystem" ? ["$ROOT/project"] : [], more);
const withPackage = (name) => ({ "agent/settings.json": { packages: [published(name)] } });
const warningsOf = ({ problems }) => problems.filter(({ severity }) => severity !== "info");

test.for(NAMES.filter((name) => !name.startsWith(SERVER)))("%s alone gives no warning", async (name) => {
  await using box = await createSandbox(withPackage(name));
  const shown = await showJson(box);
  expect(warningsOf(shown)).toEqual([]);
  expect(shown.tools.some(({ source }) => source !== "builtin")).toBe(true);
});

test.for(SERVERS.flatMap((name) => ["codemode", "direct"].map((exposure) => [name, exposure])))(
  "the %s server alone, with %s exposure, gives no warning",
  async ([name, exposure]) => {
    await using box = await createSandbox({
      "agent/mcp.json": { mcpServers: { [name]: entryFor(name, { exposure }) } },
    });
    const shown = await showJson(box);
    expect([warningsOf(shown), shown.unknown]).toEqual([[], []]);
  },
);

test("an mcp.json with comments, which pi-mcp-adapter reads, gives no warning", async () => {
  const memory = JSON.stringify(entryFor("memory", { directTools: true }));
  await using box = await createSandbox({
    ...withPackage("pi-mcp-adapter"),
    "agent/mcp.json": `// mine\n{ "mcpServers": { "memory": ${memory}, } }`,
  });
  expect(await sentTools(box)).toContain("memory_read_graph");
  expect(warningsOf(await showJson(box))).toEqual([]);
});
