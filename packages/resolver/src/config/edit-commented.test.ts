import { expect, test } from "vitest";
import { setIn } from "../model/json.ts";
import { editCommented } from "./edit-commented.ts";
import { repairText, tokensOf } from "./syntax.ts";

const TEXTS = [
  '// a\n{\n  "s": {\n    // b\n    "x": {\n      "command": "c", // d\n    },\n  },\n}\n',
  '{ /* a */ "s": { "x": { "list": [ // b\n "one", /* c */ "two", ] /* d */, "command": "c" } } } // e',
  '{\r\n\t"s": {\r\n\t\t"x": { // a\r\n\t\t\t"list": true // b\r\n\t\t}\r\n\t}\r\n}',
  '{ "s": { "x": { "list": 1, /* a */ "list": 2, }, "y": { // b\n } } }',
  "// only this",
];
const commentsOf = (text) => tokensOf(text).flatMap((token) => (token.kind === "comment" ? [token.text] : []));
const dataOf = (text) => JSON.parse(repairText(text));

test.for(TEXTS)("every edit of %j has its effect, and keeps every comment", (text) => {
  for (const server of ["x", "y", "z"]) {
    for (const value of [["three"], false, undefined]) {
      const path = ["s", server, "list"];
      const edited = editCommented(text, path, value);
      expect([dataOf(edited), commentsOf(edited)]).toEqual([setIn(dataOf(text), path, value), commentsOf(text)]);
    }
  }
});

test("a new key leaves a comment on its line, and removing it gives the same bytes", () => {
  const path = ["s", "x", "disabled"];
  expect(editCommented(TEXTS[0], path, true)).toContain('"c", // d\n      "disabled": true,\n');
  for (const text of TEXTS.slice(0, 3))
    expect(editCommented(editCommented(text, path, true), path, undefined)).toBe(text);
});
