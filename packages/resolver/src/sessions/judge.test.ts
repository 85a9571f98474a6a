import { extension } from "@toolscope/testkit";
import { inputFor } from "@toolscope/testkit/model-input";
import { expect, test } from "vitest";
import { evaluate } from "../evaluation/evaluate.ts";
import { neededScenarios, sessionJudge } from "./judge.ts";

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
function judged(sessions) {
  const [asked, answered] = [[], new Map()];
  for (;;) {
    const kept = asked.slice(-1).map((scenario) => ({ ...reply, scenario }));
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
  expect(judged([{ ...drifting, ...own }]).asked.flatMap(({ model }) => model ?? [])).toEqual(others);
});
