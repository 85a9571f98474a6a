// A project's rules, wherever Pi starts in it.
import { cpSync, readFileSync } from "node:fs";
import { createSandbox, extension, openPi, runPi, sentTools, showJson, TRUSTED, toolscope } from "@toolscope/testkit";
import { describe, test } from "vitest";

const DEFAULTS = ["read", "bash", "edit", "write"];
const NO_BASH = ["read", "edit", "write"];
const RULES = {
  "project/.git/HEAD": "",
  "project/.pi/settings.json": { toolscope: { off: ["bash"] } },
  "project/a/b/.keep": "",
};
const run = (box, line: string) => toolscope(box, line.split(" "));

describe.concurrent("in a subfolder, a project's rules", () => {
  test.for([
    ["hold if it is trusted", TRUSTED, [], NO_BASH],
    ["hold under --approve", {}, ["--approve"], NO_BASH],
    [
      "hold beside the subfolder's own",
      { ...TRUSTED, "project/a/b/.pi/settings.json": { toolscope: { off: ["edit"] } } },
      [],
      ["read", "write"],
    ],
    ["do not hold if it is not", {}, [], DEFAULTS],
    ["do not hold under --no-approve", TRUSTED, ["--no-approve"], DEFAULTS],
    ["stop at the root of a repository", { ...TRUSTED, "project/a/.git": "gitdir: elsewhere" }, [], DEFAULTS],
  ])("%s", async ([, files, flags, tools], { expect }) => {
    await using box = await createSandbox({ ...RULES, ...files }, { cwd: "project/a/b" });
    await run(box, "companion install");
    const shown = await showJson(box, flags);
    expect([await sentTools(box, flags), shown.declared, shown.predicted]).toEqual([tools, tools, tools]);
  });
});

describe.concurrent("the project's copy of the companion", () => {
  test("gives a clone the policy with nothing installed, and names no path of this machine", async ({ expect }) => {
    await using box = await createSandbox(RULES);
    await run(box, "companion install --scope project");
    await using clone = await createSandbox(TRUSTED);
    cpSync(box.cwd, clone.cwd, { recursive: true });
    expect(await sentTools(clone)).toEqual(NO_BASH);
    expect(await showJson(clone)).toMatchObject({ basis: "confirmed", predicted: NO_BASH, problems: [] });
    const folder = "project/.pi/extensions/toolscope";
    const textOf = (isSearch: boolean) =>
      box
        .list(folder)
        .filter((name) => name.startsWith("search-") === isSearch)
        .map((name) => readFileSync(box.path(`${folder}/${name}`), "utf8"))
        .join("");
    // The search libraries are in a file of their own, which Pi reads only at the first query.
    const [atStart, search] = [textOf(false), textOf(true)];
    expect(atStart + search).not.toContain(import.meta.dirname.split("/packages")[0]);
    expect([atStart.includes("MiniSearch("), search.includes("MiniSearch(")]).toEqual([false, true]);
    expect(atStart.length).toBeLessThan(90_000);
    expect(search.length).toBeLessThan(45_000);
    await run(box, "companion remove --scope project");
    expect(box.list("project/.pi")).toEqual(["settings.json"]);
  });

  test.for([
    ["0.0.1", "Turn tools off"],
    ["99.0.0", "newer"],
  ])("at version %s acts only if it is the newest", async ([version, description], { expect }) => {
    await using box = await createSandbox({
      ...TRUSTED,
      "project/.pi/settings.json": { toolscope: { onDemand: ["bash"] } },
    });
    for (const scope of ["user", "project"]) await run(box, `companion install --scope ${scope}`);
    const manifest = "project/.pi/extensions/toolscope/package.json";
    box.write({ [manifest]: { ...box.json(manifest), version } });
    const pi = await openPi(box);
    const { commands } = (await pi.send({ type: "get_commands" })).data;
    expect(commands.filter(({ name }) => name.startsWith("toolscope"))).toMatchObject([
      { name: "toolscope", description: expect.stringContaining(description) },
    ]);
    box.model.script.push([["toolscope_load", { names: ["bash"] }]]);
    expect((await pi.prompt()).map(({ tools }) => tools.includes("bash"))).toEqual([false, true]);
  });
});

test.concurrent("in an untrusted project the companion says once that the rules are ignored", async ({ expect }) => {
  await using box = await createSandbox(RULES);
  await run(box, "companion install");
  box.model.script.push([["read", { path: "a/b/.keep" }]]);
  const { stderr, requests } = await runPi(box);
  expect([stderr.match(/rules in .* are ignored/g).length, requests.length]).toEqual([1, 2]);
});

test.concurrent("a saved rule holds if its file breaks before any Pi has read it", async ({ expect }) => {
  await using box = await createSandbox({ "agent/extensions/a.js": extension(["deploy"]) });
  expect(await run(box, "set deploy off --scope user --install-companion")).toMatchObject({ status: 0 });
  box.write({ "agent/settings.json": '{ "toolscope": ' });
  expect(await sentTools(box)).toEqual(DEFAULTS);
});

test.concurrent.for([
  ["project", "project/.pi"],
  ["user", "agent"],
])("a newer copy in the %s scope is not overwritten", async ([scope, folder], { expect }) => {
  await using box = await createSandbox(TRUSTED);
  await run(box, `companion install --scope ${scope}`);
  const manifest = `${folder}/extensions/toolscope/package.json`;
  box.write({ [manifest]: { ...box.json(manifest), version: "99.0.0" } });
  const { status, stderr } = await run(box, `companion install --scope ${scope}`);
  expect([status === 0, box.json(manifest).version]).toEqual([false, "99.0.0"]);
  expect(stderr).toContain(`companion remove --scope ${scope}`);
});

/** How release 0.1.0 claims its place, its command and its loader. */
const FIRST_RELEASE = `export default (pi) => {
  pi.events.on("toolscope:roll-call", (later) => Object.assign(later, { answered: true }));
  pi.registerCommand("toolscope", { handler() {} });
  pi.on("session_start", () =>
    pi.registerTool({ name: "toolscope_load", label: "", description: "", parameters: { type: "object" }, execute() {} }));
};`;

test.concurrent("behind a copy of release 0.1.0, the newest keeps tools off and leaves it the rest", async ({
  expect,
}) => {
  await using box = await createSandbox({
    "old.js": FIRST_RELEASE,
    "agent/settings.json": { toolscope: { off: ["bash"], onDemand: ["edit"] } },
  });
  await run(box, "companion install");
  const pi = await openPi(box, ["-e", box.path("old.js")]);
  const { commands } = (await pi.send({ type: "get_commands" })).data;
  expect(commands.map(({ name }) => name).filter((name) => name.startsWith("toolscope"))).toEqual(["toolscope"]);
  expect((await pi.prompt())[0].tools).toEqual([...NO_BASH, "toolscope_load"]);
});
