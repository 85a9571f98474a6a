// Sequences of switches for skills and packages, saved by the real writer, against Pi's own package manager.
import { basename, dirname } from "node:path";
import { DefaultPackageManager, SettingsManager } from "@earendil-works/pi-coding-agent";
import { readHistory } from "@toolscope/config-files";
import { editsFor, NO_CATALOG, NO_DRAFT, plan, resolve, wishToLoad } from "@toolscope/resolver";
import { contextOf, createSandbox, runs, skill, TRUSTED } from "@toolscope/testkit";
import * as fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { readDisk } from "./disk.ts";
import { save, undoDraft } from "./save.ts";

const FILES = {
  ...TRUSTED,
  "home/kit/package.json": { name: "kit" },
  ...skill("home/kit/skills", "kit-a"),
  ...skill("home/kit/skills", "kit-b"),
  ...skill("agent/skills", "mine"),
  ...skill("home/.agents/skills", "shared"),
  ...skill("home/extra", "listed"),
  ...skill("project/.pi/skills", "ours"),
  ...skill("project/.agents/skills", "team"),
};
const NAMES = ["kit-a", "kit-b", "mine", "shared", "listed", "ours", "team"];

const some = (...entries: string[]) => fc.option(fc.shuffledSubarray(entries, { maxLength: 2 }), { nil: undefined });
const filters = some("!kit-a", "!kit-*", "-skills/kit-b", "+skills/kit-a/SKILL.md", "skills/kit-b");
const settings = fc.record({
  user: some("!mine", "!s*", "-skills/shared", "+skills/mine", "-~/extra/listed"),
  project: some("!ours", "-skills/team/SKILL.md", "!t*", "!mine"),
  userFilter: filters,
  projectEntry: fc.option(fc.record({ autoload: fc.constantFrom(false, undefined), skills: filters }), {
    nil: undefined,
  }),
});
const wishes = fc.record({
  scope: fc.constantFrom("user", "project"),
  what: fc.constantFrom(...NAMES.map((name) => `skill:${name}`), "skills:kit", "skills:user", "package:kit"),
  on: fc.boolean(),
});

async function byPi(box) {
  const [cwd, agentDir] = [box.cwd, box.path("agent")];
  const settingsManager = SettingsManager.create(cwd, agentDir, { projectTrusted: true });
  const { skills } = await new DefaultPackageManager({ cwd, agentDir, settingsManager }).resolve(async () => "skip");
  const all = skills.map(({ path, enabled, metadata }) => ({
    ...metadata,
    name: basename(dirname(path)),
    path,
    tokens: 1,
    disabled: !enabled,
  }));
  return { all, on: all.flatMap(({ name, disabled }) => (disabled ? [] : [name])).sort() };
}

afterEach(() => void vi.unstubAllEnvs());

test("the preview is what Pi loads, a switch changes only what it names, and off and on restores", async () => {
  await using box = await createSandbox(FILES);
  vi.stubEnv("HOME", box.path("home"));
  async function flip({ scope, what, on }) {
    const [kind, name] = what.split(":");
    const before = await byPi(box);
    const disk = readDisk(contextOf(box), box.cwd);
    const { setup } = disk;
    const earlier = editsFor(box.cwd, readHistory(setup.agentDir));
    const input = {
      setup,
      version: "1.11.0",
      args: [],
      catalog: { ...NO_CATALOG, known: true, skills: before.all },
      earlier,
    };
    const { draft, refused, overruled } = plan(input, NO_DRAFT, wishToLoad(scope, { kind, name, on }));
    expect(draft.edits.filter(({ file }) => file !== `${scope}-settings`)).toEqual([]);
    await save(disk, draft, { by: "cli", tools: [] });
    const after = await byPi(box);
    const { context } = resolve({ ...input, setup: readDisk(contextOf(box), box.cwd).setup });
    expect(context.flatMap((row) => (row.state === "off" ? [] : [row.name])).sort()).toEqual(after.on);
    const meant = { kit: ["kit-a", "kit-b"], user: ["mine", "shared", "listed"] }[name] ?? [name];
    const others = (names: string[]) => names.filter((one) => !meant.includes(one));
    expect(others(after.on)).toEqual(others(before.on));
    const isGranted = refused.length + overruled.length === 0;
    if (isGranted && (kind !== "package" || !on)) expect(meant.some((one) => after.on.includes(one))).toBe(on);
    if (scope === "project" && before.all.some((one) => meant.includes(one.name))) expect(refused).toEqual([]);
    return { before: before.on, after: after.on };
  }

  const property = fc.asyncProperty(
    settings,
    fc.array(wishes, { minLength: 1, maxLength: 4 }),
    async (start, steps) => {
      box.write({
        "agent/settings.json": {
          skills: ["~/extra", ...(start.user ?? [])],
          packages: [{ source: "../home/kit", skills: start.userFilter }],
        },
        "project/.pi/settings.json": {
          skills: start.project,
          packages: start.projectEntry && [{ source: "~/kit", ...start.projectEntry }],
        },
      });
      for (const step of steps) await flip(step);
      const last = { ...steps[0], scope: "project" };
      const off = await flip({ ...last, on: false });
      if (String(off.before) !== String(off.after) && last.what !== "skills:user")
        expect((await flip({ ...last, on: true })).after).toEqual(off.before);
    },
  );
  const onlyOneOn = ["user", "project"].map((scope) => [
    {},
    [
      { scope, what: "skills:kit", on: false },
      { scope, what: "skill:kit-a", on: true },
    ],
  ]);
  const emptyFilter = [
    { projectEntry: { autoload: false, skills: [] } },
    [{ scope: "user", what: "package:kit", on: true }],
  ];
  const listedByBoth = [{ user: ["-~/extra/listed"] }, [{ scope: "project", what: "skills:user", on: true }]];
  const exception = [{ userFilter: [] }, [{ scope: "project", what: "package:kit", on: true }]];
  await fc.assert(property, {
    seed: 14,
    numRuns: runs(60, 1500),
    examples: [...onlyOneOn, emptyFilter, listedByBoth, exception],
  });
});

async function switched(box, ...steps: [string, string, boolean][]) {
  for (const [kind, name, on] of steps) {
    const disk = readDisk(contextOf(box), box.cwd);
    const earlier = editsFor(box.cwd, readHistory(box.path("agent")));
    const input = { setup: disk.setup, version: "1.11.0", args: [], catalog: NO_CATALOG, earlier };
    await save(disk, plan(input, NO_DRAFT, wishToLoad("user", { kind, name, on })).draft, { by: "cli", tools: [] });
  }
  return box.json("agent/settings.json").packages;
}

test("loading a package again leaves off what was off before it", async () => {
  await using box = await createSandbox({ "agent/settings.json": { packages: ["npm:kit"] } });
  expect(await switched(box, ["skills", "kit", false], ["package", "kit", false], ["package", "kit", true])).toEqual([
    { source: "npm:kit", skills: [] },
  ]);
});

test("loading a package again brings back all its skills, after one was turned on by itself", async () => {
  await using box = await createSandbox({ "agent/settings.json": { packages: ["npm:kit"] } });
  const [entry] = await switched(box, ["package", "kit", false]);
  box.write({ "agent/settings.json": { packages: [{ ...entry, skills: ["!**", "+skills/a"] }] } });
  expect(await switched(box, ["package", "kit", true])).toEqual([{ source: "npm:kit", skills: ["+skills/a"] }]);
});

test("packages with one name go together", async () => {
  await using box = await createSandbox({ "agent/settings.json": { packages: ["../a/tools", "../b/tools"] } });
  expect((await switched(box, ["package", "tools", false])).map(({ extensions }) => extensions)).toEqual([[], []]);
});

test.for(["npm:kit@", "git:example.org/team/kit@", "https://user:hunter2secret@example.org/team/kit@"])(
  "an undo outlasts an update of %s",
  async (source) => {
    await using box = await createSandbox({ "agent/settings.json": { packages: [`${source}1.0.0`] } });
    await switched(box, ["package", "kit", false]);
    box.write({ "agent/settings.json": box.read("agent/settings.json").replace("1.0.0", "2.0.0") });
    const [entry] = readHistory(box.path("agent"));
    const disk = readDisk(contextOf(box), box.cwd);
    await save(disk, undoDraft(disk, entry), { by: "cli", tools: [] });
    expect([box.json("agent/settings.json").packages, JSON.stringify(entry).includes("hunter2")]).toEqual([
      [`${source}2.0.0`],
      false,
    ]);
  },
);
