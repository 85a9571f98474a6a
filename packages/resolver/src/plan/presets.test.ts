import { DOCS, docsServer, extension, server, TRUSTED } from "@toolscope/testkit";
import { inputFor } from "@toolscope/testkit/model-input";
import { expect, test } from "vitest";
import { NO_DRAFT } from "../config/draft.ts";
import { resolve } from "../evaluation/resolve.ts";
import { compose, differences } from "../layers/compose.ts";
import { withDraft } from "../layers/input.ts";
import { planPreset } from "./presets.ts";

const WEB = { "agent/extensions/web.ts": extension(["web_search", "web_fetch"]) };
const reachable = (input, { draft }) =>
  [...compose(withDraft(input, draft)).tools.values()].filter(({ state }) => state !== "off").map(({ name }) => name);

const MIXED = inputFor({
  ...WEB,
  ...TRUSTED,
  "agent/mcp.json": { mcpServers: { docs: server(DOCS), db: server(["query"], { exposure: "direct" }) } },
});

test.each(["user", "project"] as const)("the presets hold in the %s scope", (scope) => {
  const after = (id) => reachable(MIXED, planPreset(MIXED, NO_DRAFT, scope, id));
  expect(after("read-only")).toEqual(["read", "grep", "find", "ls"]);
  expect(after("no-shell")).not.toContain("bash");
  expect(after("coding")).toEqual(
    expect.arrayContaining(["read", "bash", "edit", "write", "grep", "find", "ls", "web_search"]),
  );
  const all = compose(withDraft(MIXED, planPreset(MIXED, NO_DRAFT, scope, "enable-all").draft));
  // A project's preset leaves the user's own servers as they are, so `codemode` stands for three of their tools.
  expect(all.declared).toHaveLength(scope === "user" ? 7 + 2 + 4 : 7 + 2 + 1 + 1);
  const edited = planPreset(MIXED, NO_DRAFT, scope, "coding").draft;
  expect(planPreset(MIXED, edited, scope, "defaults").draft).toMatchObject(NO_DRAFT);
});

test("Read-only needs no companion where Pi's own settings do the job", () => {
  const input = inputFor(docsServer());
  const planned = planPreset(input, NO_DRAFT, "user", "read-only");
  expect(planned.draft.installCompanion).toBe(false);
  expect(reachable(input, planned)).toEqual(["read", "grep", "find", "ls"]);
});

test("loading modes change what is declared, and never what is reachable", () => {
  const now = resolve(MIXED);
  const after = (mode, keep) => compose(withDraft(MIXED, planPreset(MIXED, NO_DRAFT, "user", mode, keep).draft));
  expect(after("loader-only", []).declared).toEqual(["codemode", "toolscope_load"]);
  expect(after("balanced", ["read", "mcp__docs__search"]).declared.sort()).toEqual([
    "codemode",
    "mcp__docs__search",
    "read",
    "toolscope_load",
  ]);
  for (const mode of ["loader-only", "all-active"]) {
    const switched = differences(now, after(mode, [])).filter(({ from, to }) => from === "off" || to === "off");
    expect(switched.filter(({ name }) => !["codemode", "toolscope_load"].includes(name))).toEqual([]);
  }
});

test.for(["all-active", "enable-all"])("%s for a project names the user's tools that it leaves on demand", (id) => {
  const reason = expect.stringContaining("The same preset in the user scope");
  expect(planPreset(MIXED, NO_DRAFT, "project", id).left).toEqual(
    ["get_page", "search", "delete_page"].map((name) => ({ name: `mcp__docs__${name}`, reason })),
  );
  expect(planPreset(MIXED, NO_DRAFT, "user", id).left).toEqual([]);
});
