// What follows from the loader taking the place of `tool_search`.
import { docsServer } from "@toolscope/testkit";
import { inputFor } from "@toolscope/testkit/model-input";
import { expect, test } from "vitest";
import { NO_DRAFT } from "../config/draft.ts";
import { compose } from "../layers/compose.ts";
import { withDraft } from "../layers/input.ts";
import { plan } from "./plan.ts";
import { planPreset } from "./presets.ts";
import { wishFor } from "./wish.ts";

const LOADER = "toolscope_load";
const input = inputFor(docsServer({ exposure: "deferred" }));
const { draft } = planPreset(input, NO_DRAFT, "user", "balanced", ["read"]);
const balanced = withDraft(input, draft);

test.each([
  ["1.11.0", ["read", LOADER], LOADER],
  ["1.0.3", ["read", "tool_search", LOADER], "tool_search"],
])("after Balanced, Pi %s is sent %j", (version, declared, via) => {
  const now = compose({ ...balanced, version });
  expect([now.declared, now.tools.get("mcp__docs__search")?.via]).toEqual([declared, via]);
});

test("tool_search goes off with the tools behind it, comes back, and cannot be declared", () => {
  const off = plan(input, draft, wishFor("user", ["tool_search"], "off"));
  expect(off.sideEffects).toContainEqual({ name: "mcp__docs__search", from: "on-demand", to: "off" });
  expect(plan(input, off.draft, wishFor("user", ["tool_search"], "on")).draft).toEqual({
    ...draft,
    steps: expect.anything(),
  });
  expect(plan(input, draft, wishFor("user", ["tool_search"], "declared")).refused[0].reason).toContain(
    "takes its place",
  );
});
