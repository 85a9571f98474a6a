import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { createSandbox } from "@toolscope/testkit";
import { expect, test } from "vitest";
import { SessionIndex } from "./session-index.ts";

const timestamp = "2026-01-01T00:00:00.000Z";
const CALL = [{ role: "assistant" }, { role: "toolResult", toolName: "bash", isError: false }];
const fileOf = (entries) =>
  [{ type: "session", id: "s" }, ...entries].map((entry) => `${JSON.stringify({ ...entry, timestamp })}\n`).join("");
const unlinked = (messages) => messages.map((message) => ({ type: "message", message }));
const linked = (messages) =>
  messages.map((message, at) => ({ type: "message", id: `e${at}`, parentId: at ? `e${at - 1}` : null, message }));

async function callsIn(index) {
  index.scan();
  for (const path of index.unread()) await index.read(path);
  return index.usage().tools.map(([name, { calls }]) => `${name} ${calls}`);
}

test("a file that Pi rewrites in place, as when it migrates one, is counted anew", async () => {
  const messages = Array(50).fill(CALL).flat();
  await using box = await createSandbox({ "s/a.jsonl": fileOf(unlinked(messages)) });
  const index = new SessionIndex(join(box.root, "s"), box.root);
  expect(await callsIn(index)).toEqual(["bash 50"]);
  box.write({ "s/a.jsonl": fileOf(linked(messages)) });
  expect(await callsIn(index)).toEqual(["bash 50"]);
});

test("calls still count after the session has gone back to before its first response", async () => {
  const back = { type: "branch_summary", id: "back", parentId: "e0" };
  await using box = await createSandbox({ "s/a.jsonl": fileOf([...linked([{ role: "user" }, ...CALL]), back]) });
  expect(await callsIn(new SessionIndex(join(box.root, "s"), box.root))).toEqual(["bash 1"]);
});

test("a link that leads nowhere hides no other session", async () => {
  await using box = await createSandbox({ "s/b.jsonl": fileOf(linked(CALL)) });
  symlinkSync("a.jsonl", join(box.root, "s/a.jsonl"));
  expect(await callsIn(new SessionIndex(join(box.root, "s"), box.root))).toEqual(["bash 1"]);
});
