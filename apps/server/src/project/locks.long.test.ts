import * as fs from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { NO_DRAFT, resolve } from "@toolscope/resolver";
import {
  createSandbox,
  extension,
  sentTools,
  showJson,
  startDashboard,
  TRUSTED,
  toolscope,
  until,
} from "@toolscope/testkit";
import { test } from "vitest";

const LOCK = "agent/settings.json.lock";
const FILES = {
  ...TRUSTED,
  "agent/settings.json": { defaultTools: ["-bash"], packages: ["$ROOT/pack"] },
  "project/.pi/settings.json": { defaultTools: ["+ls"] },
  "pack/extensions/a.ts": extension(["packed"]),
  "agent/extensions/count.ts": extension([], 'fs.appendFileSync("$ROOT/starts", "x\\n");'),
};
const READ = ["read", "edit", "write", "ls", "packed"];
const IGNORED = ["read", "bash", "edit", "write", "ls"];

const date = (path, seconds) => fs.utimesSync(path, new Date(), new Date(Date.now() + seconds * 1000));
const folder = (path) => fs.mkdirSync(path);
const file = (path) => fs.writeFileSync(path, "");
const filled = (path) => fs.mkdirSync(`${path}/inside`, { recursive: true });

test.concurrent.for([
  ["an old folder is no obstacle", folder, -60, READ],
  ["an old file is", file, -60, IGNORED],
  ["an old folder that is not empty is", filled, -60, IGNORED],
  ["a folder dated in the future is", folder, 3600, IGNORED],
])("as a lock, %s", async ([, make, seconds, sent], { expect }) => {
  await using box = await createSandbox(FILES);
  make(box.path(LOCK));
  date(box.path(LOCK), seconds);
  const shown = await showJson(box);
  expect([await sentTools(box), shown.declared]).toEqual([sent, sent]);
  expect(shown.codes).toEqual(sent === READ ? [] : ["settings-locked"]);
  expect(shown.stdout).not.toContain("unattributed");
});

test.concurrent("a lock on the user's file also voids its defaultProjectTrust", async ({ expect }) => {
  await using box = await createSandbox({
    "agent/settings.json": { defaultProjectTrust: "always" },
    "project/.pi/settings.json": { defaultTools: ["ls"] },
    [LOCK]: "",
  });
  const shown = await showJson(box);
  expect([shown.declared, shown.codes]).toEqual([await sentTools(box), ["settings-locked", "untrusted-project"]]);
});

test.concurrent("set names the lock, and looks for no way around it", async ({ expect }) => {
  await using box = await createSandbox({ "agent/settings.json": {}, [LOCK]: "" });
  const { status, stdout, stderr } = await toolscope(box, ["set", "bash", "off", "--scope", "user"]);
  expect([status, stdout + stderr]).toEqual([1, expect.stringContaining("settings.json.lock")]);
  expect(stdout + stderr).not.toContain("companion");
});

test.concurrent("the page sees a held lock come and expire, and previews what Pi sends", async ({ expect }) => {
  await using box = await createSandbox(FILES);
  const tab = await (await startDashboard(box)).listen();
  const { catalog, version } = await tab.answered(READ);
  folder(box.path(LOCK));
  const holder = setInterval(() => date(box.path(LOCK), 0), 100);
  try {
    await until(() => tab.evaluation().resolution.problems.some(({ code }) => code === "settings-locked"), 10_000);
    expect(resolve({ setup: tab.now.setup, args: [], catalog, version }).declared).toEqual(IGNORED);
    expect(await sentTools(box)).toEqual(IGNORED);
    const draft = { ...NO_DRAFT, edits: [{ file: "project-settings", path: ["defaultTools"], value: ["+grep"] }] };
    expect((await tab.ask({ draft })).declared).toEqual(["read", "bash", "edit", "write", "grep"]);
  } finally {
    clearInterval(holder);
  }
  date(box.path(LOCK), -9);
  await tab.answered(READ);
  expect(tab.evaluation().resolution.problems).toEqual([]);
});

test.concurrent("locks that live for a moment raise nothing and start no Pi", async ({ expect }) => {
  await using box = await createSandbox(FILES);
  const tab = await (await startDashboard(box)).listen();
  await tab.answered(READ);
  const [starts, { fingerprint }] = [box.lines("starts").length, tab.now];
  for (let round = 0; round < 40; round++) {
    folder(box.path(LOCK));
    await sleep(40);
    fs.rmdirSync(box.path(LOCK));
    await sleep(5);
  }
  expect([box.lines("starts").length, tab.now.fingerprint]).toEqual([starts, fingerprint]);
});
