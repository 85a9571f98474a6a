// Toolscope runs first, on cold caches, and then a real Pi in the same mode.
import { createSandbox, PI_VERSION, runPi, runPiInTerminal, runs, showJson } from "@toolscope/testkit";
import { anyArgs, anyFiles, anyOpaqueExtension } from "@toolscope/testkit/arbitraries";
import * as fc from "fast-check";
import { test } from "vitest";

const setUps = await fc.sample(fc.tuple(anyFiles, anyArgs, anyOpaqueExtension), {
  seed: 11,
  numRuns: Number(process.env.TOOLSCOPE_SETUPS ?? runs(12, 120)),
});

test.concurrent.for(setUps.map((setUp, index) => [index, index % 2 ? "print" : "tui", ...setUp]))(
  `generated set-up %i is shown as Pi ${PI_VERSION} sends it in %s mode`,
  async ([, mode, files, args, opaque], { expect }) => {
    await using box = await createSandbox({ ...files, "agent/extensions/z.js": opaque });
    const shown = await showJson(box, mode === "print" ? [...args, "-p"] : args, ["--in-folder"]);
    const request =
      mode === "print" ? (await runPi(box, ["--no-session", ...args])).requests[0] : await runPiInTerminal(box, args);
    const setUp = JSON.stringify({ args, files, opaque }, null, 1);
    // The tools of servers come in the order in which those answer.
    expect(shown.declared?.toSorted(), setUp).toEqual(request?.tools.toSorted());
    if (!request) return expect(shown.codes.join(), setUp).toMatch(/flags-refused|name-clash/);
    const rows = shown.tools.filter(({ state }) => state === "declared").map(({ name, sentAs }) => sentAs ?? name);
    expect([shown.mode, rows.sort()], setUp).toEqual([mode, request.tools.toSorted()]);
  },
);
