import { SettingsManager } from "@earendil-works/pi-coding-agent";
import { createSandbox, PI_VERSION, runPi, runs } from "@toolscope/testkit";
import { anyArgs, anyFiles, anyList } from "@toolscope/testkit/arbitraries";
import { inputFor } from "@toolscope/testkit/model-input";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { DEFAULT_TOOLS } from "../model/catalog.ts";
import { compose } from "./compose.ts";

test("the selection equals that of Pi's own SettingsManager", async () => {
  const settings = fc.option(anyList, { nil: undefined }).map((defaultTools) => JSON.stringify({ defaultTools }));
  const property = fc.property(settings, settings, fc.boolean(), (user, project, trusted) => {
    const storage = { withLock: (scope, use) => use(scope === "global" ? user : project) };
    const theirs = SettingsManager.fromStorage(storage, { projectTrusted: trusted }).getDefaultTools() ?? DEFAULT_TOOLS;
    const input = inputFor(
      { "agent/settings.json": user, "project/.pi/settings.json": project },
      { args: [trusted ? "-a" : "-na"] },
    );
    expect(compose(input).selection).toEqual(theirs);
  });
  await fc.assert(property, { seed: 1, numRuns: 3000 });
});

const setUps = await fc.sample(fc.tuple(anyFiles, anyArgs), {
  seed: 2,
  numRuns: Number(process.env.TOOLSCOPE_SETUPS ?? runs(40, 1000)),
});

test.concurrent.for(setUps.map(([files, args], index) => ({ files, args, index })))(
  `generated set-up $index gives what Pi ${PI_VERSION} sends`,
  async ({ files, args }, { expect }) => {
    await using box = await createSandbox(files);
    const { requests, stderr } = await runPi(box, ["--no-session", ...args]);
    const { declared, refusal, mcp } = compose(inputFor(files, { args, version: PI_VERSION, root: box.root }));
    const setUp = JSON.stringify({ args, files, stderr }, null, 1);
    expect(refusal !== undefined, setUp).toBe(requests.length === 0);
    // The tools of two servers come in the order in which the servers answer.
    const ordered = (names: string[]) => (mcp.servers.size > 1 ? names.toSorted() : names);
    if (!refusal) expect(ordered(declared), setUp).toEqual(ordered(requests[0].tools));
  },
);
