import { runs } from "@toolscope/testkit";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { setIn } from "../model/json.ts";
import { editText } from "./edit-text.ts";
import { repairText } from "./syntax.ts";

const KEY = ["defaultTools"];

test.each([
  ["a new file", "{}\n", KEY, ["-bash"], '{\n  "defaultTools": ["-bash"]\n}\n'],
  [
    "tabs and CRLF",
    '{\r\n\t"a": 1\r\n}',
    ["toolscope", "off"],
    ["x"],
    '{\r\n\t"a": 1,\r\n\t"toolscope": {\r\n\t\t"off": ["x"]\r\n\t}\r\n}',
  ],
  ["one line", '{ "a":   1.0 }', KEY, ["x"], '{ "a":   1.0, "defaultTools": ["x"] }'],
  [
    "a list of lines",
    '{\n    "defaultTools": [\n        "a"\n    ]\n}',
    KEY,
    ["a", "b"],
    '{\n    "defaultTools": [\n        "a",\n        "b"\n    ]\n}',
  ],
  [
    "the last of two keys",
    '{"defaultTools": 1, "defaultTools": 2}',
    KEY,
    [],
    '{"defaultTools": 1, "defaultTools": []}',
  ],
  ["every copy of a removed key", '{"defaultTools": 1, "a": 2, "defaultTools": 3}', KEY, undefined, '{"a": 2}'],
  [
    "a parent left empty",
    '{\n  "a": 1e3,\n  "toolscope": { "off": [] }\n}\n',
    ["toolscope", "off"],
    undefined,
    '{\n  "a": 1e3\n}\n',
  ],
])("editing keeps the rest of the text: %s", (_title, before, path, value, after) => {
  expect(editText(before, path, value)).toBe(after);
});

const key = fc.constantFrom("a", "b", "defaultTools", "__proto__", 'q"', "é", "1");
const json = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, true, 1.5),
    fc.string(),
    fc.array(tie("value"), { maxLength: 3 }),
    tie("object"),
  ),
  object: fc.array(fc.tuple(key, tie("value")), { maxLength: 4 }).map((entries) => Object.fromEntries(entries)),
}));

test("the edited text always parses to the edited data", async () => {
  const layout = fc.tuple(fc.constantFrom("", "  ", "\t"), fc.constantFrom("\n", "\r\n"));
  const property = fc.property(
    json.object,
    layout,
    fc.array(key, { minLength: 1, maxLength: 3 }),
    fc.option(json.value, { nil: undefined }),
    (data, [indent, newline], path, value) => {
      const text = JSON.stringify(data, null, indent).replaceAll("\n", newline) + newline;
      const edited = editText(text, path, value);
      expect(JSON.stringify(JSON.parse(edited))).toBe(JSON.stringify(setIn(JSON.parse(text), path, value)));
      expect(edited.replaceAll(newline, "")).not.toMatch(/[\r\n]/);
      expect(edited.endsWith(newline)).toBe(true);
    },
  );
  await fc.assert(property, { seed: 5, numRuns: runs(3000, 100_000) });
});

test("a repair removes comments and trailing commas, and nothing in strings", () => {
  const text = '// top\n{\n  // own line\n  "url": "http://a/*b*/,]", // after\n  "list": [1, /* in */ 2,],\n}\n';
  expect(repairText(text)).toBe('{\n  "url": "http://a/*b*/,]",\n  "list": [1, 2]\n}\n');
});
