import { extension, TRUSTED } from "@toolscope/testkit";
import { inputFor } from "@toolscope/testkit/model-input";
import { expect, test } from "vitest";
import { NO_DRAFT } from "../config/draft.ts";
import { suggest } from "./suggestion.ts";

function given() {
  const input = inputFor({
    ...TRUSTED,
    "agent/settings.json": { defaultTools: ["+grep"] },
    "agent/extensions/web.ts": extension(["web_search", "web_fetch"]),
  });
  return {
    ...input,
    catalog: { ...input.catalog, tools: input.catalog.tools.map((tool) => ({ ...tool, tokens: 500 })) },
  };
}
const usage = (sessions: number, calledIn: Record<string, number>) => ({
  sessions,
  tools: ["read", "write", "grep", "web_search", "web_fetch"].map((name) => [
    name,
    { offered: sessions, sessions: calledIn[name] ?? 0, calls: calledIn[name] ?? 0 },
  ]),
});

test("with too few sessions it defers what extensions bring, in the chosen scope", () => {
  const { names, wish, sessions } = suggest(given(), NO_DRAFT, "user", usage(2, { web_search: 2 }));
  expect([names, wish.scope, sessions]).toEqual([["web_search", "web_fetch"], "user", undefined]);
});

test("with counts it keeps what is called and Pi's four, and edits the project that it counted", () => {
  const { names, wish } = suggest(given(), NO_DRAFT, "user", usage(8, { web_search: 5, web_fetch: 1, grep: 4 }));
  expect([names, wish.scope]).toEqual([["web_fetch"], "project"]);
});

test("there is none where every tool is in use", () => {
  expect(suggest(given(), NO_DRAFT, "user", usage(4, { web_search: 4, web_fetch: 4, grep: 4 }))).toBeUndefined();
});
