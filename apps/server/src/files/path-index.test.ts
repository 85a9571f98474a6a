import { posix, win32 } from "node:path";
import { expect, test } from "vitest";
import { PathIndex, pathKey } from "./path-index.ts";

test.each([
  ["C:\\Users\\Ann\\.pi", "c:\\users\\ann\\.pi"],
  ["C:/Users/Ann/.pi", "c:\\users\\ann\\.pi"],
  ["c:\\Users/Ann\\\\x\\..\\.pi\\", "c:\\users\\ann\\.pi"],
  ["\\\\?\\C:\\Users\\Ann\\.pi", "c:\\users\\ann\\.pi"],
  ["D:/", "d:\\"],
  ["\\\\Host\\Share\\pi", "\\\\host\\share\\pi"],
  ["//Host/Share/pi/", "\\\\host\\share\\pi"],
  ["\\\\?\\UNC\\Host\\Share\\pi", "\\\\host\\share\\pi"],
  ["//Host/Share", "\\\\host\\share\\"],
])("on Windows, %s has the key %s", (path, key) => {
  expect(pathKey(win32, path)).toBe(key);
});

test("elsewhere, case and backslashes are part of a name", () => {
  expect(pathKey(posix, "/home//Ann/x/../a\\b/")).toBe("/home/Ann/a\\b");
});

test("a Windows path in any form leads to the target as it was given", () => {
  const index = new PathIndex(win32);
  index.add("C:\\Dotfiles\\pi.json", "c:\\Users\\Ann\\.pi\\settings.json", false);
  for (const path of ["C:/Dotfiles/pi.json", "c:\\dotfiles\\PI.json", "\\\\?\\C:\\Dotfiles\\pi.json"]) {
    expect(index.targetsAt(path)).toEqual(["c:\\Users\\Ann\\.pi\\settings.json"]);
  }
  expect(index.targetsAt("D:/Dotfiles/pi.json")).toEqual([]);
  expect(index.targetsAt("C:/Dotfiles/pi.json/inner")).toEqual([]);
});

test.each([
  ["C:\\Pi\\Sessions", "c:/pi/sessions/One.jsonl"],
  ["C:\\", "c:/One.jsonl"],
  ["\\\\Host\\Share\\Sessions", "//host/share/Sessions/One.jsonl"],
  ["\\\\Host\\Share", "//host/share/One.jsonl"],
])("an entry of %s keeps its own name under the target", (folder, entry) => {
  const index = new PathIndex(win32);
  index.add(folder, "E:\\Link", true);
  expect(index.targetsAt(entry)).toEqual(["E:\\Link\\One.jsonl"]);
  expect(index.targetsAt(folder)).toEqual(["E:\\Link"]);
  expect(index.targetsAt(`${entry}/deeper`)).toEqual([]);
});

test("one path can stand for several targets, each named once", () => {
  const index = new PathIndex(posix);
  index.add("/real", "/a", true);
  index.add("/real", "/b", true);
  index.add("/real/x", "/a/x", false);
  expect(index.targetsAt("/real/x")).toEqual(["/a/x", "/b/x"]);
  expect(index.targetsAt("/Real/x")).toEqual([]);
});
