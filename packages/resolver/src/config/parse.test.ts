import { runs } from "@toolscope/testkit";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { publicSource } from "../model/catalog.ts";
import { placeOf } from "../model/setup.ts";
import { maskText } from "./mask.ts";
import { parseConfig } from "./parse.ts";

const settings = (text: string) => parseConfig("user-settings", "/s.json", text);

test.each(["\n", "\r\n", "\r"])("each entry has its line, with %j line ends and a BOM", (newline) => {
  const file = settings(["\uFEFF{", '"theme": "x",', '"defaultTools": [', '"a",', '"b"]}'].join(newline));
  expect(file.data).toEqual({ defaultTools: ["a", "b"] });
  expect(placeOf(file, ["defaultTools", "1"])).toEqual({ file: "/s.json", line: 5 });
});

test.each([
  ['{\n  // no\n  "a": 1\n}', 2, 3, "JSON has no comments", true],
  ['{ "a": [1,] }', 1, 10, "trailing comma", true],
  ['{\n "a": 1\n "b": 2 }', 3, 2, "a comma is missing", false],
  ["{ “a”: 1 }", 1, 3, "straight double quotes", false],
  ['{ "a": "C:\\Users" }', 1, 8, "backslash", false],
  ["[]", 1, 1, "one { } object", false],
  [Buffer.from("\uFEFF{}", "utf16le").toString(), 1, 1, "save it as UTF-8", false],
  ["  \n", 2, 1, "a value is missing", true],
])("invalid JSON is placed and explained: %j", (text, line, column, message, repairable) => {
  const { fault } = settings(text);
  expect(fault).toMatchObject({ line, column, message: expect.stringContaining(message) });
  expect(fault?.repaired !== undefined).toBe(repairable);
});

test("deep nesting is refused before it is parsed", () => {
  expect(settings(`{"a":${"[".repeat(200_000)}`).fault).toMatchObject({ kind: "limit" });
});

test("a list past the limit is refused", () => {
  expect(settings(JSON.stringify({ defaultTools: Array(10_001).fill("+a") })).fault?.message).toMatch(
    /more than 10,000 entries/,
  );
});

test("a package source loses its credentials", () => {
  expect(
    ["https://me:pw@host/a/b.git", "git:https://token@host/a?x=1", "npm:@scope/name@1", "git:git@host:a/b"].map(
      publicSource,
    ),
  ).toEqual(["https://host/a/b.git", "git:https://host/a", "npm:@scope/name@1", "git:git@host:a/b"]);
});

test("whatever damage a file has, parsing never throws and shows no private value", async () => {
  const entry = {
    command: "MARK",
    args: ["MARK"],
    env: { MARK: "MARK" },
    headers: { a: "MARK" },
    url: "http://h/MARK",
    exposure: "direct",
  };
  const whole = `// MARK\n${JSON.stringify({ mcpServers: { docs: entry }, other: { enabled: "MARK" } }, null, 1)}`;
  const property = fc.property(
    fc.nat(whole.length),
    fc.nat(3),
    fc.constantFrom("", ",", '"', "}", "/*", "\\", "\0"),
    fc.boolean(),
    (at, cut, piece, clean) => {
      const text = (whole.slice(0, at) + piece + whole.slice(at + cut)).slice(clean ? 8 : 0);
      const file = parseConfig("user-mcp", "/m.json", text);
      expect(JSON.stringify(file)).not.toContain("MARK");
      if (!file.fault || file.fault.repaired) expect(maskText("user-mcp", text)).not.toContain("MARK");
    },
  );
  await fc.assert(property, { seed: 6, numRuns: runs(2000, 50_000) });
});
