// The laws of editing, over seeded sequences of actions on real files. What a tool's state is comes from `compose`,
// which knows nothing of planning, and for a sample of the end states from a real Pi.

import { join } from "node:path";
import { compose } from "@toolscope/resolver";
import { REPO, runs, sentTools } from "@toolscope/testkit";
import { ACTIONS, anyAction, seen } from "@toolscope/testkit/laws/actions";
import { anyStart, openWorld } from "@toolscope/testkit/laws/world";
import * as fc from "fast-check";
import { expect, test, vi } from "vitest";

vi.mock("../host/shipped.ts", () => ({ shipped: (name) => join(REPO, "dist", name) }));

const anySequence = fc.tuple(anyStart, fc.array(anyAction, { minLength: 1, maxLength: 14, size: "max" }));

async function play([start, steps], atEnd = async (_world) => {}) {
  const world = await openWorld(start);
  await using _box = world.box;
  for (const step of steps) await ACTIONS[step.kind](world, step);
  await atEnd(world);
}

test("Balanced keeps the user's choice among tools that this project turns off", () =>
  play([
    {
      user: { toolscope: { onDemand: ["source:web.ts", "mcp__*"] } },
      a: { toolscope: { off: ["mcp__*"] } },
      trustsB: false,
    },
    [
      { kind: "group", project: "a", scope: "user", source: "mcp:my-db", state: "declared" },
      { kind: "preset", project: "a", scope: "user", id: "balanced" },
    ],
  ]));

const forUser = (kind, more) => ({ kind, project: "a", scope: "user", ...more });

test("the only tool of a server that started for it comes back on demand", () =>
  play([
    { docs: { enabled: false, exposure: "deferred" }, user: {}, a: {}, trustsB: false },
    [
      forUser("switch", { name: "mcp__docs__search", state: "on-demand" }),
      forUser("offAndOn", { name: "mcp__docs__search", savesBefore: true, savesBetween: true }),
    ],
  ]));

test("a source that goes off a second time comes back as it was just before", () =>
  play([
    { user: { toolscope: { off: ["web_*", "!web_search"] } }, a: {}, trustsB: false },
    [
      forUser("group", { source: "web.ts", state: "off" }),
      forUser("switch", { name: "web_fetch", state: "on" }),
      forUser("offAndOn", { name: "web.ts" }),
    ],
  ]));

test.for([false, true])(
  "off and on restores an exposure that was not saved yet, with a save between: %s",
  (savesBetween) =>
    play([
      { docs: { exposure: "deferred" }, user: {}, a: {}, trustsB: false },
      [
        forUser("switch", { name: "mcp__docs__search", state: "declared" }),
        forUser("offAndOn", { name: "mcp__docs__search", savesBetween }),
      ],
    ]),
);

test("every sequence of edits, saves and undos keeps the laws", async () => {
  await fc.assert(
    fc.asyncProperty(anySequence, (sequence) => play(sequence)),
    { seed: 12, numRuns: runs(30, 3000) },
  );
  expect(new Set(Object.keys(seen).map((name) => name.split(":")[0]))).toEqual(new Set([..."12345678", "undo"]));
});

test.concurrent.for(
  Array.from(await fc.sample(anySequence, { seed: 13, numRuns: runs(3, 40) }), (sequence, at) => ({ sequence, at })),
)("a real Pi sends what sequence $at ends with", ({ sequence }, { expect }) =>
  play(sequence, async (world) => {
    await ACTIONS.save(world, { project: "a" });
    expect((await sentTools(world.box)).sort()).toEqual(compose(world.view("a").input).declared.sort());
  }),
);
