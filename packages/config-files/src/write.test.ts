import * as fs from "node:fs";
import { NO_DRAFT } from "@toolscope/resolver";
import { createSandbox } from "@toolscope/testkit";
import { expect, test } from "vitest";
import { configPaths } from "./paths.ts";
import { readConfig } from "./read.ts";
import { rewritesToUndo } from "./rewrite.ts";
import { saveDraft, writeConfigFiles } from "./write.ts";

const SETTINGS = "agent/settings.json";
const NO_BASH = { file: "user-settings", path: ["defaultTools"], value: ["-bash"] };
const pathsOf = (box) => configPaths(box.path("agent"), box.path("project"));
const save = (box, ...edits) => saveDraft(pathsOf(box), { ...NO_DRAFT, edits });

test("links, mode, owner, BOM, line ends and stray bytes survive", async () => {
  const bytes = (middle: string) => Buffer.from(`\xEF\xBB\xBF{\r\n\t"name": "caf\xE9"${middle}\r\n}`, "latin1");
  await using box = await createSandbox({ "dotfiles/pi.json": bytes("") });
  const target = box.path("dotfiles/pi.json");
  fs.symlinkSync(target, box.path(SETTINGS));
  fs.chmodSync(target, 0o640);
  if (process.getuid?.() === 0) fs.chownSync(target, 1234, 1235);
  const { uid, gid, mode, ino } = fs.statSync(target);

  await save(box, { ...NO_BASH, value: ["-é"] });

  expect(fs.readFileSync(target)).toEqual(bytes(',\r\n\t"defaultTools": ["-\xC3\xA9"]'));
  expect(fs.lstatSync(box.path(SETTINGS)).isSymbolicLink()).toBe(true);
  expect(fs.statSync(target)).toMatchObject({ uid, gid, mode });
  expect(fs.statSync(target).ino).not.toBe(ino);
  expect(box.list("dotfiles")).toEqual(["pi.json"]);
});

test("a hard link stays one file", async () => {
  await using box = await createSandbox({ [SETTINGS]: {} });
  fs.linkSync(box.path(SETTINGS), box.path("twin.json"));
  await save(box, NO_BASH);
  expect(box.json("twin.json")).toEqual({ defaultTools: ["-bash"] });
});

test("a change to another key is kept, and one to the same key is a conflict", async () => {
  await using box = await createSandbox({ [SETTINGS]: { theme: "new", defaultTools: ["+ls"] } });
  await expect(save(box, { ...NO_BASH, base: ["+grep"] })).rejects.toMatchObject({ kind: "conflict" });
  await save(box, { ...NO_BASH, base: ["+ls"] });
  expect(box.json(SETTINGS)).toEqual({ theme: "new", defaultTools: ["-bash"] });
});

test("a file that Pi cannot parse is written only with its repair", async () => {
  const broken = '{\n  // mine\n  "theme": "dark",\n}\n';
  await using box = await createSandbox({ [SETTINGS]: broken });
  await expect(save(box, NO_BASH)).rejects.toThrow(/error on line 2: JSON has no comments/);
  expect(box.read(SETTINGS)).toBe(broken);
  await saveDraft(pathsOf(box), { ...NO_DRAFT, repairs: ["user-settings"], edits: [NO_BASH] });
  expect(box.read(SETTINGS)).toBe('{\n  "theme": "dark",\n  "defaultTools": ["-bash"]\n}\n');
});

test.each([
  [{ file: "user-settings", path: ["packages"], value: ["npm:x"] }],
  [{ file: "user-settings", path: ["extensions"], value: ["./x.ts"] }],
  [{ file: "user-settings", path: ["defaultProjectTrust"], value: "always" }],
  [{ file: "user-mcp", path: ["mcpServers", "x"], value: { command: "x" } }],
  [{ file: "user-mcp", path: ["mcpServers", "x", "command"], value: "x" }],
  [{ file: "trust", path: ["/"], value: true }],
])("only tool settings can be edited, not %j", async (edit) => {
  await using box = await createSandbox();
  await expect(save(box, edit)).rejects.toThrow(/does not edit|only Pi changes trust/);
  expect(box.list("agent")).toEqual(["models.json"]);
});

test.each([
  ["it is read-only", (path) => fs.writeFileSync(path, "{}", { mode: 0o444 })],
  ["which does not exist", (path) => fs.symlinkSync("/nowhere/mcp.json", path)],
  ["Another program holds", (path) => fs.mkdirSync(`${path}.lock`)],
  ["not a regular file", (path) => fs.mkdirSync(path)],
  ["larger than the limit of 1 MB", (path) => fs.writeFileSync(path, `{"a":"${"x".repeat(1e6)}"}`)],
])("when one of two files fails, neither changes: %s", async (message, spoil) => {
  await using box = await createSandbox();
  spoil(box.path("agent/mcp.json"));
  const before = box.list();
  const edits = [
    { ...NO_BASH, file: "project-settings" },
    { file: "user-mcp", path: ["autoEnableCodemode"], value: false },
  ];
  await expect(save(box, ...edits)).rejects.toThrow(message);
  expect(box.list()).toEqual(before);
});

/** The second file is to be deleted but is a folder, which the system refuses even to root, and only at the commit. */
function failSecondCommit(box, before, after) {
  const [first, second] = [box.path(SETTINGS), box.path("agent/mcp.json")];
  fs.mkdirSync(second);
  const bytes = (text) => (text === undefined ? undefined : Buffer.from(text));
  return writeConfigFiles([first, second], () => [
    { id: "user-settings", path: first, before: bytes(before), after: bytes(after) },
    { id: "user-mcp", path: second, before: bytes("{}"), after: undefined },
  ]);
}

const OLD = '{ "theme" : "old" }\r\n';
const SECOND_FAILED = /Cannot write .*mcp\.json: .*Nothing was changed/;

test.each([
  ["replaced", "{}"],
  ["deleted", undefined],
])("when the second file's commit fails, a first file that was %s comes back as it was", async (_title, after) => {
  await using box = await createSandbox({ [SETTINGS]: OLD });
  fs.chmodSync(box.path(SETTINGS), 0o640);
  if (process.getuid?.() === 0) fs.chownSync(box.path(SETTINGS), 1234, 1235);
  const { uid, gid, mode } = fs.statSync(box.path(SETTINGS));
  await expect(failSecondCommit(box, OLD, after)).rejects.toThrow(SECOND_FAILED);
  expect(box.read(SETTINGS)).toBe(OLD);
  expect(fs.statSync(box.path(SETTINGS))).toMatchObject({ uid, gid, mode });
  expect(box.list("agent")).toEqual(["mcp.json", "models.json", "settings.json"]);
});

test("when the second file's commit fails, a first file that was created is removed", async () => {
  await using box = await createSandbox();
  await expect(failSecondCommit(box, undefined, "{}")).rejects.toThrow(SECOND_FAILED);
  expect(box.list("agent")).toEqual(["mcp.json", "models.json"]);
});

test("when the second file's commit fails, a first file's hard link gets the old bytes too", async () => {
  await using box = await createSandbox({ [SETTINGS]: OLD });
  fs.linkSync(box.path(SETTINGS), box.path("twin.json"));
  await expect(failSecondCommit(box, OLD, "{}")).rejects.toThrow(SECOND_FAILED);
  expect([box.read(SETTINGS), box.read("twin.json")]).toEqual([OLD, OLD]);
  expect(box.list("agent")).toEqual(["mcp.json", "models.json", "settings.json"]);
});

test("a lock that a crash left long ago is taken over", async () => {
  await using box = await createSandbox({ [SETTINGS]: {} });
  fs.mkdirSync(box.path(`${SETTINGS}.lock`));
  fs.utimesSync(box.path(`${SETTINGS}.lock`), 1, 1);
  await save(box, NO_BASH);
  expect(box.list("agent")).toEqual(["models.json", "settings.json"]);
});

test("undoing restores the very bytes, removes a file that the save made, and keeps later changes", async () => {
  const text = '{ "defaultTools" : [ "+ls" ] }';
  await using box = await createSandbox({ [SETTINGS]: text });
  const draft = {
    ...NO_DRAFT,
    edits: [
      { ...NO_BASH, base: ["+ls"] },
      { ...NO_BASH, file: "project-settings" },
    ],
  };
  const undo = (done) =>
    writeConfigFiles(
      done.map(({ path }) => path),
      () =>
        rewritesToUndo(
          pathsOf(box),
          { ...draft, edits: draft.edits.map((edit) => ({ ...edit, base: edit.value, value: edit.base })) },
          done,
        ),
    );

  await undo(await saveDraft(pathsOf(box), draft));
  expect([box.read(SETTINGS), box.exists("project/.pi/settings.json")]).toEqual([text, false]);

  const done = await saveDraft(pathsOf(box), draft);
  box.write({ [SETTINGS]: { ...box.json(SETTINGS), theme: "later" } });
  await undo(done);
  expect(box.json(SETTINGS)).toEqual({ defaultTools: ["+ls"], theme: "later" });
});

test("a file past the limit is refused without being read", async () => {
  await using box = await createSandbox({ [SETTINGS]: "" });
  fs.truncateSync(box.path(SETTINGS), 8e9);
  expect(readConfig("user-settings", box.path(SETTINGS)).file.fault).toMatchObject({ kind: "limit" });
});
