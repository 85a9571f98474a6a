import { createSandbox, docsServer, extension, runs, sentTools } from "@toolscope/testkit";
import { anyArgs, anyFiles } from "@toolscope/testkit/arbitraries";
import { inputFor } from "@toolscope/testkit/model-input";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { shellWords } from "../flags/shell-words.ts";
import { compose } from "../layers/compose.ts";
import { toolFilter } from "./query.ts";
import { copyOf } from "./snippets.ts";

function copied(files, { draft = {}, args = [], words = "", mode = "tui", env = {}, kind = "command" } = {}) {
  const input = { ...inputFor(files, { args }), mode };
  const now = compose(inputFor({ ...files, ...draft }, { args }));
  const shown = [...now.tools.values()].filter(toolFilter({ words }));
  const copy = copyOf(kind, now, shown, { input, scenario: { env } });
  return { ...copy, now, shown, args: shellWords(copy.text).words.slice(1) };
}

test("a search that hides the gateway keeps it", () => {
  expect(copied(docsServer({ exposure: "deferred" }), { words: "get_page" })).toMatchObject({
    text: "pi --tools mcp__docs__get_page,tool_search",
    gateways: ["tool_search"],
    gaps: [],
  });
});

test.for(["command", "sdk", "settings"])("the %s says that it cannot carry a draft's exposure", (kind) => {
  const draft = docsServer({ exposure: "deferred" });
  expect(copied(docsServer({ exposure: "direct" }), { draft, words: "get_page", kind }).gaps).toEqual([
    "`mcp__docs__get_page` will be declared, not on demand.",
  ]);
});

test("the command keeps the launch, without a credential's value", () => {
  const launch = { args: ["--model", "a/b", "-t", "ls"], mode: "print", env: { PI_A: "1", PI_KEY: "SECRET" } };
  expect(copied({}, launch).text).toBe('PI_A=1 PI_KEY="$PI_KEY" pi --model a/b --tools ls -p');
});

test("a pattern lets no namesake through", () => {
  const tools = ["web", "web_more"].map((name) => ({ name, exposure: "deferred" }));
  const files = { "agent/extensions/a.js": extension(tools), "agent/settings.json": { defaultTools: ["tool_search"] } };
  expect(copied(files, { args: ["-xt", "web_more"] }).text).toBe(
    "pi --tools 'web*,tool_search' --exclude-tools web_more",
  );
});

const CONFIG = ["agent/settings.json", "agent/mcp.json"];
const samples = (
  await fc.sample(
    fc.tuple(anyFiles, anyFiles, fc.subarray(CONFIG), anyArgs, fc.constantFrom("", "", "e", "page", "web")),
    {
      seed: 13,
      numRuns: runs(300, 5000),
    },
  )
)
  .map(([files, other, edited, args, words]) => {
    const draft = Object.fromEntries(
      edited.flatMap((name) => (files[name] && other[name] ? [[name, other[name]]] : [])),
    );
    return { files, isDrafted: Object.keys(draft).length > 0, ...copied(files, { draft, args, words }) };
  })
  .filter(({ files, now, args }) => !now.refusal && !compose(inputFor(files, { args })).refusal);

/** The states on screen, but for those that the copy says it misses. */
function promised({ now, shown, gateways, misses }, state) {
  const states = new Map(
    [...shown, ...gateways.map((name) => now.tools.get(name))].map((one) => [one.name, one.state]),
  );
  for (const { name, given } of misses) states.set(name, given);
  return [...states].flatMap(([name, own]) => (own === state ? [name] : [])).sort();
}

test("a command gives the tools on screen or names each that it misses, and misses none without a draft or a search", () => {
  expect(samples.length).toBeGreaterThan(200);
  for (const sample of samples) {
    const { files, args, misses, isDrafted, shown, now, text } = sample;
    const given = [...compose(inputFor(files, { args })).tools.values()];
    for (const state of ["declared", "on-demand"])
      expect(given.flatMap((tool) => (tool.state === state ? [tool.name] : [])).sort(), text).toEqual(
        promised(sample, state),
      );
    expect(
      misses.filter(({ wanted }) => wanted === "off"),
      text,
    ).toEqual([]);
    if (!isDrafted && shown.length === now.tools.size) expect(misses, text).toEqual([]);
  }
});

test.concurrent.for(samples.slice(0, runs(2, 40)))(
  "a real Pi sends what $text promises",
  async (sample, { expect }) => {
    await using box = await createSandbox(sample.files);
    expect((await sentTools(box, sample.args)).sort()).toEqual(promised(sample, "declared"));
  },
);

test.for(["command", "sdk", "settings"])("the %s says that it cannot carry a draft's skills", (kind) => {
  const withSkill = (settings) => {
    const input = inputFor({ "agent/settings.json": settings });
    const { agentDir: baseDir } = input.setup;
    const path = `${baseDir}/skills/deploy/SKILL.md`;
    const deploy = { name: "deploy", path, baseDir, source: "auto", scope: "user", origin: "top-level", tokens: 1 };
    return { ...input, catalog: { ...input.catalog, skills: [deploy] } };
  };
  const now = compose(withSkill({ skills: ["-skills/deploy/SKILL.md"] }));
  const gapsWith = (input) => copyOf(kind, now, [...now.tools.values()], { input, scenario: { env: {} } }).gaps;
  expect(gapsWith(withSkill({}))).toEqual(["`skill:deploy` will be on, not off."]);
  expect(gapsWith(withSkill({ skills: ["-skills/deploy/SKILL.md"] }))).toEqual([]);
});
