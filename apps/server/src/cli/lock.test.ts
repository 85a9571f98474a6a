import { readFileSync } from "node:fs";
import { createSandbox, docsServer, extension, REPO, toolscope } from "@toolscope/testkit";
import { test } from "vitest";

const LOCK = "project/.pi/tools.lock.json";
const DB = "project/.pi/extensions/db.ts";
const FORMAT_1 = readFileSync(`${REPO}/testkit/stored/tools-lock-1.json`, "utf8");
const query = (description: string) => ({ name: "query", description });

test.concurrent("a lock of format 1 has only the project's tools, and any difference fails", async ({ expect }) => {
  await using box = await createSandbox({
    ...docsServer(),
    "agent/settings.json": { defaultTools: ["read"] },
    [DB]: extension([query("Run a SELECT.\r\nIt never writes.")]),
  });
  expect((await toolscope(box, ["lock", "--", "--approve"])).status).toBe(0);
  expect(box.read(LOCK)).toBe(`${JSON.stringify(JSON.parse(FORMAT_1), null, 2)}\n`);

  box.write({ [LOCK]: FORMAT_1, [DB]: extension([query("Run any SQL.\nIt never writes."), "bash"]) });
  const { status, stdout } = await toolscope(box, ["check", "--locked", "--", "--approve"]);
  expect(status).toBe(1);
  expect(stdout).toContain("Description: Run [-a SELECT-]{+any SQL+}.");
  expect(stdout).toMatch(/~ bash {2}changed {2}db.ts\n +Owner: \[-builtin-\]\{\+db.ts\+\}/);
});

test.concurrent.for([
  [undefined, "is missing"],
  ["<<<<<<< HEAD", "is damaged"],
  ['{ "format": 1, "tools": [{ "name": 3 }] }', "is damaged"],
  ['{ "format": 2 }', "is from a later Toolscope"],
])("check --locked fails on the lock %s", async ([text, says], { expect }) => {
  await using box = await createSandbox(text ? { [LOCK]: text } : {});
  expect(await toolscope(box, ["check", "--locked"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`.pi/tools.lock.json ${says}`),
  });
});
