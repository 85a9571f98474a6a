// The whole first request as rows, and the switches for skills and packages, against a real Pi.
import { chmodSync } from "node:fs";
import {
  createSandbox,
  docsServer,
  extension,
  PI,
  runPi,
  showJson,
  skill,
  TRUSTED,
  toolscope,
} from "@toolscope/testkit";
import { describe, expect, test } from "vitest";

const KIT = {
  "home/kit/package.json": { name: "kit", pi: { extensions: ["index.js"], skills: ["skills"], prompts: ["prompts"] } },
  "home/kit/index.js": extension(
    ["kit_run"],
    `pi.registerCommand("kit", { handler: async () => {} });
    pi.registerProvider("kit-cloud", { api: "openai-completions", baseUrl: "http://127.0.0.1:1", apiKey: "k", models: [] });`,
  ),
  "home/kit/prompts/kit-review.md": "Review it.",
  ...skill("home/kit/skills", "kit-a"),
  ...skill("home/kit/skills", "kit-b"),
};
const USER = '{\n  "theme": "dark",\n  "packages": [\n    "../home/kit"\n  ]\n}\n';
const SET_UP = {
  ...TRUSTED,
  ...KIT,
  "agent/settings.json": USER,
  ...skill("agent/skills", "mine"),
  ...skill("project/.pi/skills", "ours"),
};
const ALL = ["kit-a", "kit-b", "mine", "ours"];

async function sent(box) {
  const [{ system, tools }] = (await runPi(box)).requests;
  return { tools, skills: [...system.matchAll(/<name>(.*)<\/name>/g)].map(([, name]) => name).sort() };
}
const set = (box, line: string) => toolscope(box, ["set", ...line.split(" ")]);
const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);

describe.concurrent("the bill", () => {
  test("every part of the request has a row or a tool, and they add up to it", async () => {
    const wordy = { name: "wordy", promptSnippet: "Talks", promptGuidelines: ["w".repeat(20_000)] };
    await using box = await createSandbox({
      ...SET_UP,
      ...docsServer(),
      "project/AGENTS.md": `# Rules\n\n${"a".repeat(4000)}\n`,
      "agent/APPEND_SYSTEM.md": "b".repeat(800),
      "agent/extensions/wordy.ts": extension([wordy]),
      "agent/extensions/section.ts": extension(
        [],
        `pi.on("before_agent_start", (event) => { event.systemPromptOptions.sections.extra = "${"c".repeat(1200)}"; });`,
      ),
      "agent/extensions/message.ts": extension(
        [],
        `pi.on("before_agent_start", () => ({ message: { customType: "m", content: "${"d".repeat(400)}" } }));`,
      ),
      "agent/extensions/payload.ts": extension(
        [],
        `pi.on("before_provider_request", ({ payload }) => { payload.messages[0].content += "\\n${"e".repeat(1600)}"; });`,
      ),
    });
    const shown = await showJson(box, ["-p"]);
    const tokensOf = (name: string) => shown.context.find((row) => row.name === name).tokens;
    expect(shown.tool("wordy").promptTokens).toBeCloseTo(5005, -1);
    expect(tokensOf("AGENTS.md")).toBeCloseTo(1025, -2);
    expect(tokensOf("APPEND_SYSTEM.md")).toBeCloseTo(200, -1);
    expect(tokensOf("section.ts")).toBeCloseTo(305, -1);
    expect(tokensOf("message.ts")).toBe(100);
    expect(tokensOf("payload.ts")).toBeCloseTo(400, -1);
    expect(
      shown.context
        .filter(({ kind }) => kind === "skill")
        .map(({ name, source }) => `${source}/${name}`)
        .sort(),
    ).toEqual(["kit/kit-a", "kit/kit-b", "project/ours", "user/mine"]);
    expect(shown.context.find(({ name }) => name === "AGENTS.md")).toMatchObject({
      kind: "instructions",
      file: box.path("project/AGENTS.md"),
    });

    const [{ system }] = (await runPi(box)).requests;
    const rows = shown.context.filter(({ isMessage }) => !isMessage).map(({ tokens }) => tokens);
    expect(sum([...rows, ...shown.tools.map(({ promptTokens }) => promptTokens)]) / (system.length / 4)).toBeCloseTo(
      1,
      2,
    );
    expect((await toolscope(box, ["check", "--max-tokens", "5000", "--", "-p"])).stdout).toContain("over --max-tokens");
    const limited = await toolscope(box, ["check", "--max-tokens", "8000", "--max-total-tokens", "8000", "--", "-p"]);
    expect([limited.status, limited.stdout.match(/over --\S+/g)]).toEqual([1, ["over --max-total-tokens"]]);

    await toolscope(box, ["export", "out.html"]);
    expect(box.read("project/out.html")).toContain("kit-a");
    expect(box.read("project/out.html")).not.toMatch(/a{99}|b{99}|c{99}|d{99}|e{99}|Use this for/);
  });

  test("a project turns off its own, the user's and a package's skill, and on restores the files", async () => {
    await using box = await createSandbox(SET_UP);
    const off = await set(box, "skill:mine skill:ours skill:kit-a off --scope project");
    expect(off.stdout).toContain("confirms it");
    expect((await sent(box)).skills).toEqual(["kit-b"]);
    expect(box.read("agent/settings.json")).toBe(USER);
    expect(box.json("project/.pi/settings.json").packages).toEqual([
      { source: "~/kit", autoload: false, skills: ["-skills/kit-a/SKILL.md"] },
    ]);
    expect((await showJson(box)).context.find(({ name }) => name === "mine")).toMatchObject({
      tokens: 0,
      state: "off",
      source: "user",
    });
    expect((await set(box, "skill:* on --scope project")).status).toBe(0);
    expect(box.json("project/.pi/settings.json")).toEqual({});
  });

  test("a source's skills go off with those that it adds later, and undo brings them back", async () => {
    await using box = await createSandbox(SET_UP);
    await set(box, "skills:kit skills:user off --scope user");
    box.write(skill("home/kit/skills", "kit-later"));
    expect(await sent(box)).toEqual({ skills: ["ours"], tools: ["read", "bash", "edit", "write", "kit_run"] });
    expect((await toolscope(box, ["undo"])).stdout).toContain("skill:mine");
    expect(box.read("agent/settings.json")).toBe(USER);
  });

  test.for(["user", "project"])(
    "a package that is not loaded in the %s scope takes its commands, skills and providers",
    async (scope) => {
      await using box = await createSandbox(SET_UP);
      const { stdout } = await set(box, `package:kit off --scope ${scope}`);
      expect(stdout.replaceAll("`", "")).toMatch(
        /confirms it[\s\S]*commands \/kit and \/kit-review; the skills kit-a and kit-b; the provider kit-cloud/,
      );
      expect(await sent(box)).toEqual({ skills: ["mine", "ours"], tools: ["read", "bash", "edit", "write"] });
      expect((await set(box, `package:kit on --scope ${scope}`)).stdout).toContain("confirms it: 5 tools");
      expect(box.read("agent/settings.json")).toBe(USER);
      expect((await sent(box)).skills).toEqual(ALL);
    },
  );

  test("a filter loads nothing that the manifest leaves out, and outlasts a worker thread", async () => {
    await using box = await createSandbox({
      ...SET_UP,
      "home/kit/package.json": { name: "kit", pi: { skills: ["skills"] } },
      "home/kit/extensions/x.js": extension(["danger"]),
      "agent/extensions/worker.js": `import { Worker } from "node:worker_threads";
        export default () => new Promise((done, fail) => new Worker("1", { eval: true }).on("exit", done).on("error", fail));`,
    });
    expect((await set(box, "skill:kit-a off --scope user")).status).toBe(0);
    expect(await sent(box)).toEqual({ skills: ["kit-b", "mine", "ours"], tools: ["read", "bash", "edit", "write"] });
    await set(box, "skill:kit-a on --scope user");
    expect(box.read("agent/settings.json")).toBe(USER);
  });

  test("text that extensions replace, send or add has its cause", async () => {
    await using box = await createSandbox({
      "project/AGENTS.md": "Rhyme, please.",
      ...skill("home/more", "added"),
      "agent/extensions/adder/index.ts": extension(
        [],
        'pi.on("resources_discover", () => ({ skillPaths: ["$ROOT/home/more"] }));',
      ),
      "agent/extensions/editor.ts": extension(
        [],
        'pi.on("before_agent_start", ({ systemPrompt }) => ({ systemPrompt: systemPrompt.replace("please", "now") }));',
      ),
      "agent/extensions/sender.ts": extension(
        [],
        'pi.on("session_start", () => pi.sendMessage({ customType: "m", content: "Hello there" }));',
      ),
    });
    const rows = (await showJson(box)).context.map(({ name, source, state }) => `${name} ${source} ${state}`);
    expect(rows).toEqual(
      expect.arrayContaining([
        "AGENTS.md project left-out",
        "added adder sent",
        "editor.ts editor.ts sent",
        "sender.ts sender.ts sent",
      ]),
    );
  });

  test("side effects on skills are said", async () => {
    await using box = await createSandbox(SET_UP);
    expect((await set(box, "read bash off --scope user --dry-run")).stdout).toContain("leaves every skill out");
    expect((await set(box, "kit off --scope user --dry-run --install-companion")).stdout).toContain(
      "still advertises the skills `kit-a` and `kit-b`",
    );
  });

  test("a Pi that cannot be shown the draft from its start is asked after the save", async () => {
    await using box = await createSandbox(SET_UP);
    box.write({ "bin/plain": `#!/bin/sh\nunset NODE_OPTIONS\nexec node ${PI} "$@"\n` });
    chmodSync(box.path("bin/plain"), 0o755);
    const { stdout, status } = await toolscope(box, [
      "--pi",
      box.path("bin/plain"),
      "set",
      "package:kit",
      "off",
      "--scope",
      "user",
    ]);
    expect(stdout).toMatch(/only once it is saved[\s\S]*Saved[\s\S]*offered 4 tools[\s\S]*Confirmed by Pi/);
    expect(status).toBe(0);
  });
});
