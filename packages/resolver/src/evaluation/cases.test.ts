import { CASES } from "@toolscope/testkit";
import { inputFor } from "@toolscope/testkit/model-input";
import { describe, expect, test } from "vitest";
import { resolve } from "./resolve.ts";

describe.each(["1.11.0", "1.3.0", "1.0.3", "0.87.1"])("the rules give what Pi %s sent", (version) => {
  test.each(CASES.filter((one) => !one.opaque))("$id", ({ files, args, cwd, pi }) => {
    const { declared, refusal, problems } = resolve(inputFor(files, { args, cwd, version }));
    const recorded = pi[version];
    expect(refusal && `Error: ${refusal.replaceAll("/sandbox", "$ROOT")}`).toBe(recorded.error);
    if (recorded.declared) expect(declared).toEqual(recorded.declared);
    if (recorded.warning) expect(problems.map(({ code }) => code)).toContain("invalid-json");
  });
});
