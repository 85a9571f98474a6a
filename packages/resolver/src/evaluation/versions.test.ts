import { docsServer } from "@toolscope/testkit";
import { inputFor } from "@toolscope/testkit/model-input";
import { expect, test } from "vitest";
import { compose } from "../layers/compose.ts";
import { partings } from "../present/compare.ts";
import { resolve } from "./resolve.ts";

const on = (version: string, args: string[], files: object = docsServer()) =>
  resolve(inputFor(files, { version, args }));

test("1.0.4 keeps MCP tools under --tools, which 1.0.3 drops", () => {
  const state = (version) => on(version, ["--tools", "read,codemode"]).tools.get("mcp__docs__search")?.state;
  expect([state("1.0.3"), state("1.0.4")]).toEqual(["off", "on-demand"]);
});

test("1.0.4 takes patterns and --no-mcp, but no +name", () => {
  expect(on("1.0.4", ["--tools", "gr*", "--no-mcp"]).declared).toEqual(["grep"]);
  const { declared, problems } = on("1.0.4", ["--tools", "+grep"], {});
  expect([declared, problems[0].code]).toEqual([[], "unsupported-syntax"]);
});

test("a newer Pi than any known gets the newest rules", () => {
  expect(on("2.0.0-beta.1", ["--tools", "+grep"], {}).declared).toContain("grep");
});

test("a BOM voids mcp.json before 1.4.0", () => {
  const files = { "agent/mcp.json": `\uFEFF${JSON.stringify(docsServer()["agent/mcp.json"])}` };
  expect([on("1.3.0", [], files).declared.at(-1), on("1.4.0", [], files).declared.at(-1)]).toEqual([
    "write",
    "codemode",
  ]);
});

test("a comparison names the layer where two set-ups part", () => {
  const files = { "project/.pi/settings.json": { defaultTools: ["-bash"] } };
  const [left, right] = ["-a", "-na"].map((flag) => compose(inputFor(files, { args: [flag] })));
  expect(partings(left, right)).toMatchObject([{ name: "bash", from: "off", to: "declared", layer: "project" }]);
});

test("a flag that keeps an MCP tool out is where the two part", () => {
  expect(partings(on("1.11.0", []), on("1.11.0", ["-xt", "*search"]))).toMatchObject([
    { name: "mcp__docs__search", layer: "flags" },
  ]);
});
