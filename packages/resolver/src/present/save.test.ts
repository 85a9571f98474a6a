import { extension, TRUSTED } from "@toolscope/testkit";
import { inputFor } from "@toolscope/testkit/model-input";
import { expect, test } from "vitest";
import { listChange, NO_DRAFT, revise } from "../config/draft.ts";
import { resolve } from "../evaluation/resolve.ts";
import { withDraft } from "../layers/input.ts";
import { planPreset } from "../plan/presets.ts";
import { disagreements, newProblems, savedMessage } from "./save.ts";

const drafting = ({ setup }, scope, list) => revise(setup, NO_DRAFT, [listChange(scope, list)]);

test.each([
  ["a trusted project", TRUSTED, "project", "success", /A new Pi/],
  ["an untrusted project", {}, "project", "warning", /inactive until you trust/],
  [
    "a project that overrules it",
    { ...TRUSTED, "project/.pi/settings.json": { defaultTools: ["bash"] } },
    "user",
    "warning",
    /overrules that for `bash`/,
  ],
])("the last message of a save in %s", (_title, files, scope, tone, text) => {
  const input = inputFor(files);
  expect(savedMessage(input, drafting(input, scope, ["-bash"]))).toEqual({ tone, text: expect.stringMatching(text) });
});

test("a typo in a draft is a new problem", () => {
  const input = inputFor({});
  const drafted = resolve(withDraft(input, drafting(input, "user", ["+gre"])));
  expect(newProblems(resolve(input), drafted)).toMatchObject([{ message: expect.stringMatching(/gre.*`grep`/) }]);
});

test("Pi does not disagree about a tool that a draft only lets go of", () => {
  const plain = inputFor({ "agent/extensions/web.ts": extension(["web_enable"]) });
  const saved = withDraft(plain, planPreset(plain, NO_DRAFT, "user", "read-only").draft);
  const { draft } = planPreset(saved, NO_DRAFT, "user", "defaults");
  const preview = withDraft(saved, draft);
  const change = { extension: plain.catalog.extensions[0].path, event: "session_start", via: "active", added: [] };
  const actual = { ...preview, catalog: { ...preview.catalog, changes: [{ ...change, removed: ["web_enable"] }] } };
  const states = [saved, preview, actual].map(resolve);
  expect(states.map(({ tools }) => tools.get("web_enable").state)).toEqual(["off", "declared", "off"]);
  expect(disagreements(...states, draft)).toEqual([]);
});
