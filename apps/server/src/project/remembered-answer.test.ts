import { once } from "node:events";
import { statSync } from "node:fs";
import { createSandbox, docsServer, extension, showJson, startDashboard, until } from "@toolscope/testkit";
import { expect, test } from "vitest";

/** Keeps Pi from answering until a file exists. */
const gate = (name: string) =>
  `pi.on("session_start", async () => { while (!fs.existsSync("$ROOT/${name}")) await new Promise((done) => setTimeout(done, 20)); });`;

test("a second launch previews from the last answer, which is private and never confirmed", async () => {
  await using box = await createSandbox({
    "agent/extensions/a.ts": extension(["old_tool"]),
    "project/AGENTS.md": "PRIVATE words",
    ...docsServer({ env: { TOKEN: "s3cr3t-value-123" } }),
  });
  const first = await startDashboard(box);
  await (await first.listen()).answered();
  const file = `home/${await until(() => box.list("home").find((name) => /answers.*json$/.test(name)))}`;
  first.child.kill();
  await once(first.child, "exit");
  expect([statSync(box.path(file)).mode & 0o777, /PRIVATE|s3cr3t/.test(box.read(file))]).toEqual([0o600, false]);

  box.write({ "agent/extensions/a.ts": extension(["new_tool"], gate("again")), ...docsServer({ enabled: false }) });
  const tab = await (await startDashboard(box)).listen();
  expect([tab.evaluation().basis, tab.evaluation().resolution.declared.at(-1)]).toEqual(["preview", "old_tool"]);
  box.write({ again: "" });
  await tab.answered();
  const { basis, resolution } = tab.evaluation();
  expect([basis, resolution.tools.has("old_tool"), resolution.tools.get("mcp__docs__search").state]).toEqual([
    "confirmed",
    false,
    "off",
  ]);
  expect((await showJson(box)).tool("mcp__docs__search")).toBeUndefined();
});
