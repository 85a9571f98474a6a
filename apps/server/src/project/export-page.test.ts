import { symlinkSync } from "node:fs";
import { createSandbox, extension, toolscope } from "@toolscope/testkit";
import { expect, test } from "vitest";

test("an export says that an extension and Pi failed, but not in their words", async () => {
  await using box = await createSandbox({ "agent/extensions/a.ts": extension([], 'throw new Error("their words")') });
  expect((await toolscope(box, ["show"])).stdout).toContain("their words");
  await toolscope(box, ["export", "out.html"]);
  const [, data] = /id="snapshot">(.*?)<\/script>/.exec(box.read("project/out.html"));
  expect(data).not.toContain("their words");
  const [{ kind, catalog }] = JSON.parse(data).answers;
  expect([kind, catalog.extensions.filter(({ error }) => error).length]).toEqual(["failed", 1]);
});

test("an export holds neither spelling of a home folder that is a link", async () => {
  await using box = await createSandbox({ "home/app/notes.md": "" }, { cwd: "home/app" });
  symlinkSync(box.path("home"), box.path("link"));
  await toolscope(box, ["export", "out.html"], { HOME: `${box.path("link")}/`, PI_CODING_AGENT_DIR: "" });
  const [, data] = /id="snapshot">(.*?)<\/script>/.exec(box.read("home/app/out.html"));
  expect(data).not.toContain(box.root);
  expect(JSON.parse(data).setup).toMatchObject({ project: "~/app", agentDir: "~/.pi/agent" });
});
