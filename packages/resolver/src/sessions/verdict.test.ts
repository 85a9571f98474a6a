import { extension } from "@toolscope/testkit";
import { inputFor } from "@toolscope/testkit/model-input";
import { expect, test } from "vitest";
import { evaluate } from "../evaluation/evaluate.ts";
import { LIMITS } from "../model/limits.ts";
import { neededScenarios, sessionJudge } from "./verdict.ts";

test("the questions end, even where the sessions call for more answers than are kept", () => {
  const { setup, catalog, version } = inputFor({ "agent/extensions/a.ts": extension(["a"]) });
  const snapshot = { setup, fingerprint: "now", version, mode: "tui", args: [], leftOut: [] };
  const recorded = { active: ["ls"], loaded: [], switchedOff: [], wasLimited: false };
  const sessions = Array.from({ length: 20 }, (_, at) => ({ declared: ["ls"], recorded, profile: `p${at}` }));
  const reply = { kind: "request", declared: [], version, catalog, models: [], fingerprint: "now" };
  const answers = [];
  const verdicts = () => {
    const kept = answers.slice(-LIMITS.answers);
    const judge = sessionJudge((scenario) => evaluate(snapshot, scenario, kept), LIMITS.sessionLaunches);
    return sessions.map((session) => judge(session));
  };
  for (let round = 0; round < 50; round++)
    answers.push(
      ...neededScenarios(verdicts())
        .slice(0, 1)
        .map((scenario) => ({ ...reply, scenario })),
    );
  expect(neededScenarios(verdicts())).toEqual([]);
  expect(
    verdicts()
      .map((verdict) => verdict?.drift.extra)
      .slice(0, 4),
  ).toEqual([["ls"], ["ls"], ["ls"], undefined]);
});
