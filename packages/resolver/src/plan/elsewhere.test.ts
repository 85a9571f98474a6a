import { docsServer, extension, TRUSTED } from "@toolscope/testkit";
import { inputFor } from "@toolscope/testkit/model-input";
import { expect, test } from "vitest";
import { NO_DRAFT } from "../config/draft.ts";
import { gapsOf } from "./elsewhere.ts";
import { plan } from "./plan.ts";
import { wishFor, wishForSources } from "./wish.ts";

const input = inputFor({
  ...TRUSTED,
  ...docsServer({ exposure: "direct" }),
  "agent/extensions/a.js": extension(["deploy"]),
});
const summary = (draft) => gapsOf(input, draft).map(({ place, back }) => `${place}: ${back}`);
const mend = (draft, place) => gapsOf(input, draft).find((gap) => gap.place === place).mended;

test("Pi's own settings do not reach a subfolder, and a rule does not reach a clone, until each is mended", () => {
  const noBash = plan(input, NO_DRAFT, wishFor("project", ["bash"], "off")).draft;
  const draft = plan(input, noBash, {
    ...wishForSources("project", ["mcp:docs"], "off"),
    tools: new Map([["deploy", "off"]]),
  }).draft;
  expect(summary(draft)).toEqual(["untrusted: bash,deploy,mcp:docs", "subfolder: bash,mcp:docs", "clone: deploy"]);
  const mended = mend(mend(draft, "subfolder"), "clone");
  expect(summary(mended)).toEqual(["untrusted: bash,deploy,mcp:docs"]);
  expect(mended.edits.find(({ path }) => path[1] === "off").value).toEqual(["deploy", "bash", "source:mcp:docs"]);
});

test("a project that only adds tools has no gaps", () => {
  expect(summary(plan(input, NO_DRAFT, wishFor("project", ["grep"], "declared")).draft)).toEqual([]);
});
