import { readFileSync } from "node:fs";
import { REPO } from "@toolscope/testkit";
import { expect, test } from "vitest";
import { type Baseline, changesSince, parseBaseline, withFirstSights } from "./baseline.ts";
import { compareRecords } from "./tool-record.ts";

test("the order of a schema's keys is no difference, but that of a list is", () => {
  const withSchema = (schema) => [{ id: "a", source: "x", schema }];
  expect(compareRecords(withSchema({ a: 1, b: [1, 2] }), withSchema({ b: [1, 2], a: 1 }))).toEqual([]);
  expect(compareRecords(withSchema({ b: [1, 2] }), withSchema({ b: [2, 1] }))).toMatchObject([{ fields: ["schema"] }]);
});

test("a baseline of format 1 opens, and takes in a server that was off", () => {
  const baseline = parseBaseline(readFileSync(`${REPO}/testkit/stored/baseline-1.json`, "utf8")) as Baseline;
  const search = { id: "mcp__docs__search", source: "mcp:docs", origins: ["mcp:docs"] };
  const records = [{ ...baseline.records[0], description: "Run any SQL" }, search];
  const sighting = { records, unlisted: [], model: "local/gpt-test" };
  expect(changesSince(withFirstSights(baseline, sighting), sighting)).toMatchObject([
    { id: "query", kind: "changed", fields: ["description"], before: { description: "Run a SELECT" } },
    { id: "skill:deploy", kind: "removed" },
  ]);
});
