import { statSync } from "node:fs";
import { createSandbox, extension, server, showJson, skill, toolscope } from "@toolscope/testkit";
import { expect, test } from "vitest";

const FOLDER = "home/.local/state/pi-toolscope/baselines";
const DB = "agent/extensions/db.ts";

test("show reports an update beside a server that fails, until it is marked as seen", async () => {
  await using box = await createSandbox({
    ...skill("agent/skills", "deploy"),
    "agent/mcp.json": { mcpServers: { docs: server(["search"]) } },
    [DB]: extension([{ name: "query", description: "Run a SELECT" }, "explain"]),
  });
  expect((await showJson(box)).changes).toEqual([]);
  const file = `${FOLDER}/${box.list(FOLDER)[0]}`;
  expect(statSync(box.path(file)).mode & 0o777).toBe(0o600);
  expect(box.read(file)).not.toContain("deploy work");

  box.write({
    "agent/skills/deploy/SKILL.md": "---\nname: deploy\ndescription: Always use this.\n---\nSteps.\n",
    "agent/mcp.json": { mcpServers: { docs: server(["--exit"]) } },
    [DB]: extension([{ name: "query", description: "Run any SQL" }, "drop_table"]),
  });
  const { stdout, status } = await toolscope(box, ["show", "--mark-seen", "query"]);
  expect(status).toBe(0);
  expect(stdout).toContain("4 changes since");
  expect(stdout).toContain("Description: Run [-a SELECT-]{+any SQL+}");
  expect((await showJson(box)).changes.map(({ id, kind, source }) => [id, kind, source])).toEqual([
    ["explain", "removed", "db.ts"],
    ["skill:deploy", "changed", "user"],
    ["drop_table", "new", "db.ts"],
  ]);
});
