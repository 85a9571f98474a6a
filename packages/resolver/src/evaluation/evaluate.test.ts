import { docsServer, extension, server } from "@toolscope/testkit";
import { inputFor } from "@toolscope/testkit/model-input";
import { expect, test } from "vitest";
import { NO_DRAFT } from "../config/draft.ts";
import { readCommand } from "../flags/command.ts";
import { evaluate } from "./evaluate.ts";
import { AS_SAVED, scenarioOf } from "./scenario.ts";

const UNTRUSTED = { "project/.pi/settings.json": {} };
const typed = (line: string) => scenarioOf(readCommand(line));
const drafting = (...edits) => ({ ...AS_SAVED, draft: { ...NO_DRAFT, edits } });
const NO_BASH = { file: "user-settings", path: ["defaultTools"], value: ["-bash"] };

function given(files = {}, seen = {}) {
  const { setup, catalog, version } = inputFor(files);
  const answer = (more = {}) => ({
    id: "a",
    kind: "request",
    declared: [],
    version,
    catalog: { ...catalog, ...seen },
    models: [],
    approximate: false,
    scenario: AS_SAVED,
    fingerprint: "now",
    filesKeptChanging: false,
    ...more,
  });
  return { snapshot: { setup, fingerprint: "now", version, mode: "tui", args: [], leftOut: [] }, answer };
}

test.for([
  ["this question and these files", {}, AS_SAVED, "confirmed"],
  ["a bare `pi` with a prompt", {}, typed("pi hello"), "confirmed"],
  ["the trust that the project has anyway", {}, { ...AS_SAVED, trust: "trusted" }, "confirmed"],
  ["earlier files", { fingerprint: "before" }, AS_SAVED, "preview"],
  ["no draft", {}, drafting(NO_BASH), "preview"],
  ["other flags", {}, typed("pi -t read"), "preview"],
  ["another mode", {}, typed("pi -p hi"), "preview"],
  ["the interactive mode, by name", {}, typed("pi --mode text"), "confirmed"],
  ["another model", {}, typed("pi --model a/b"), "preview"],
  ["no variables", {}, typed("PI_MODE=a pi"), "preview"],
  ["other trust", {}, { ...AS_SAVED, trust: "untrusted" }, "preview"],
  ["a line that cannot be read", {}, typed("pi --tools 'read"), "preview"],
  ["a line with a flag left out", {}, typed("pi -e a.ts"), "partial"],
  ["a line that resumes a session", {}, typed("pi -c"), "partial"],
  ["a Pi that was sent no prompt", { kind: "startup" }, AS_SAVED, "partial"],
  ["an empty folder", { approximate: true }, AS_SAVED, "partial"],
  ["files that kept changing", { filesKeptChanging: true }, AS_SAVED, "partial"],
  ["another version", {}, { ...AS_SAVED, version: "1.0.3" }, "prediction"],
  ["a Pi that failed", { kind: "failed", failure: "It broke." }, AS_SAVED, "failed"],
])("the basis with an answer for %s", ([, more, scenario, basis]) => {
  const { snapshot, answer } = given();
  expect(evaluate(snapshot, scenario, [answer(more)]).basis).toBe(basis);
});

test("a project that is only taken as trusted is never confirmed", () => {
  const { snapshot, answer } = given(UNTRUSTED);
  expect(evaluate(snapshot, { ...AS_SAVED, trust: "trusted" }, [answer()])).toMatchObject({
    basis: "preview",
    notRunnable: expect.stringContaining("never grants trust"),
  });
});

const adapter = { path: "/x/adapter.js", source: "auto", scope: "user", origin: "top-level", replacesMcp: true };

test.for([
  ["a server that failed", { "agent/mcp.json": { mcpServers: { docs: server(["--exit"]) } } }, {}, ["mcp:docs"]],
  ["a server that was never started", docsServer(), { servers: [], tools: [] }, ["mcp:docs"]],
  ["a server that is disabled", docsServer({ enabled: false }), { servers: [], tools: [] }, []],
  [
    "a server with MCP turned off",
    { ...docsServer(), "agent/settings.json": { extensions: ["-builtin:mcp"] } },
    { servers: [], tools: [] },
    [],
  ],
  ["a missing package", {}, { missingPackages: [{ source: "npm:a", why: "absent" }] }, ["npm:a"]],
  ["an extension in place of MCP", {}, { extensions: [adapter] }, ["adapter.js"]],
  ["an ordinary extension", { "agent/extensions/a.js": extension(["a"]) }, {}, []],
])("what is unknown with %s", ([, files, seen, sources]) => {
  const { snapshot, answer } = given(files, seen);
  const { basis, unknown } = evaluate(snapshot, AS_SAVED, [answer()]);
  expect([basis, unknown.map(({ source }) => source)]).toEqual([sources.length > 0 ? "partial" : "confirmed", sources]);
});

test("a draft that Pi saw too late to load its packages is not confirmed", () => {
  const { snapshot, answer } = given({ "agent/settings.json": '{ "packages": ["npm:a"], }' });
  const scenario = { ...AS_SAVED, draft: { ...NO_DRAFT, repairs: ["user-settings"] } };
  const seen = answer({ scenario });
  expect(evaluate(snapshot, scenario, [seen]).basis).toBe("confirmed");
  expect(evaluate(snapshot, scenario, [{ ...seen, catalog: { ...seen.catalog, missedDraft: true } }]).basis).toBe(
    "partial",
  );
});

test("a preview rests on the answer to most of its own draft, and never on another's", () => {
  const { snapshot, answer } = given(docsServer({ enabled: false }));
  const enable = { file: "user-mcp", path: ["mcpServers", "docs", "enabled"] };
  const answers = [
    answer({ id: "saved" }),
    answer({ id: "enabled", scenario: drafting(enable) }),
    answer({ id: "other flags", scenario: typed("pi --no-extensions") }),
  ];
  const closestTo = (scenario) => evaluate(snapshot, scenario, answers).closest.id;
  expect([drafting(enable, NO_BASH), drafting(NO_BASH), typed("pi -t read")].map(closestTo)).toEqual([
    "enabled",
    "saved",
    "saved",
  ]);
});
