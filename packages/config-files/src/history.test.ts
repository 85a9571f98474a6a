import { editsFor, NO_DRAFT } from "@toolscope/resolver";
import { createSandbox } from "@toolscope/testkit";
import { expect, test } from "vitest";
import { readHistory, recordSave } from "./history.ts";
import { configPaths } from "./paths.ts";
import { saveDraft } from "./write.ts";

const list = (base, value) => ({ file: "user-settings", path: ["defaultTools"], base, value });
const rule = (base, value) => ({ file: "user-settings", path: ["toolscope", "off"], base, value });

async function saved(draft) {
  await using box = await createSandbox({ "agent/settings.json": {} });
  const whole = { ...NO_DRAFT, ...draft };
  const done = await saveDraft(configPaths(box.path("agent"), box.cwd), whole);
  recordSave(box.path("agent"), whole, done, { by: "page", project: box.cwd, tools: [], installedCompanion: false });
  return readHistory(box.path("agent"))[0];
}

test("a save keeps the steps that its edits do not tell, also of a key that ends as it was", async () => {
  const steps = [list(["+ls"], []), rule(["a"], undefined), list(undefined, ["+ls"]), rule(undefined, ["a"])];
  const save = await saved({ edits: [list(undefined, [])], steps });
  expect(editsFor(save.project, [save])).toEqual([
    ...steps.map((step) => ({ ...step, isStep: true })),
    list(undefined, []),
  ]);
});

test("a save keeps no step that its edit tells, and none of another key than a tool's", async () => {
  const secret = { file: "user-mcp", path: ["mcpServers", "docs", "env"], value: { KEY: "hunter2" } };
  const save = await saved({ edits: [list(undefined, [])], steps: [secret, list(undefined, [])] });
  expect([save.edits, save.steps]).toEqual([[list(undefined, [])], undefined]);
});
