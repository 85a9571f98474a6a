import { extension } from "@toolscope/testkit";
import { inputFor } from "@toolscope/testkit/model-input";
import { expect, test } from "vitest";
import { evaluate } from "../evaluation/evaluate.ts";
import { driftText } from "./drift-text.ts";
import { neededScenarios, sessionJudge } from "./judge.ts";
import { isAllClear } from "./verdict.ts";

const { setup, catalog, version } = inputFor({ "agent/extensions/a.ts": extension(["a"]) });
const snapshot = { setup, fingerprint: "now", version, mode: "tui", args: [], leftOut: [] };
const drifting = { declared: ["ls"], recorded: { active: ["ls"], loaded: [], switchedOff: [], wasLimited: false } };
const models = ["azure/gpt", "openai/gpt", "local/small"];
const reply = {
  kind: "request",
  declared: [],
  version,
  catalog,
  model: { id: "azure/gpt" },
  models,
  fingerprint: "now",
};

/** Answers each question in turn, with a cache that keeps only the last answer. */
function judged(sessions, catalogFor = (_scenario) => catalog) {
  const [asked, answered] = [[], new Map()];
  for (;;) {
    const kept = asked.slice(-1).map((scenario) => ({ ...reply, scenario, catalog: catalogFor(scenario) }));
    const judge = sessionJudge((scenario) => evaluate(snapshot, scenario, kept), answered);
    const verdicts = sessions.map((session) => judge(session));
    const [needed] = neededScenarios(verdicts);
    if (!needed || asked.length > 100) return { asked, verdicts };
    asked.push(needed);
  }
}

test("each launch is asked about once, however few answers are kept", () => {
  const { asked, verdicts } = judged(["a", "b", "c", "d", "e"].map((profile) => ({ ...drifting, profile })));
  expect(asked).toHaveLength(20);
  expect(verdicts.map(({ drift }) => drift.extra)).toEqual(Array(5).fill(["ls"]));
});

test.for([
  [{ provider: "openai", model: "gpt" }, ["openai/gpt"]],
  [{ provider: "azure", model: "gpt" }, []],
  [{ provider: "gone", model: "small" }, []],
  [{ model: "small" }, ["local/small"]],
  [{ model: "gpt" }, []],
])("for a session on %j, Pi is also asked about the models %j", ([own, others]) => {
  expect([...new Set(judged([{ ...drifting, ...own }]).asked.flatMap(({ model }) => model ?? []))]).toEqual(others);
});

const having = (...declared) => ({ declared, recorded: { ...drifting.recorded, active: declared } });
const FOUR = ["read", "bash", "edit", "write"];
const withoutA = { ...catalog, tools: catalog.tools.filter(({ name }) => name !== "a") };

test("a session whose model cannot be told is not all clear", () => {
  const sessions = [{ provider: "azure", model: "gpt" }, { model: "gpt" }, { model: "gone" }];
  const { verdicts } = judged(sessions.map((own) => ({ ...having(...FOUR, "a"), ...own })));
  expect(verdicts.map(isAllClear)).toEqual([true, false, false]);
});

test("the mode that fits is found on the session's own model", () => {
  const catalogFor = ({ model, mode }) => (model && mode !== "tui" ? withoutA : catalog);
  const [{ drift, against }] = judged([{ ...having(...FOUR), model: "small" }], catalogFor).verdicts;
  expect([drift.differences, against.input.mode]).toEqual([[], "print"]);
});

test("`/new` is advised unless it may lead to a model with other tools, and a restart keeps the profile", () => {
  const adviceWith = (catalogFor) =>
    driftText(judged([{ ...drifting, model: "small", profile: "review" }], catalogFor).verdicts[0], "print", false);
  expect(adviceWith()).toContain("`/new` and then `/toolscope use review` ends that");
  expect(adviceWith(({ model }) => (model ? withoutA : catalog))).toContain(
    "`--model local/small --tool-profile review`",
  );
});
