import { execFileSync } from "node:child_process";
import { parseArgs } from "@earendil-works/pi-coding-agent";
import { runs } from "@toolscope/testkit";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { matchesPattern } from "../model/patterns.ts";
import { featuresOf } from "../model/versions.ts";
import { readCommand } from "./command.ts";
import { parseFlags } from "./parse-flags.ts";
import { pastedLine } from "./pasted-line.ts";
import { shownArgs } from "./safe-launch.ts";
import { shellQuote, shellWords } from "./shell-words.ts";
import { usedLine } from "./used-line.ts";

test("a pasted line gives its tool flags and variables, and says what it left out", () => {
  const command = readCommand(
    `$ PI_MODE=loader-only PATH=/x PI_PACKAGE_DIR=x /usr/bin/pi -c --tools 'read,mcp__x__*' \\\n -e ./a.ts -a --api-key KEY --model "a/b" -p "hi"`,
  );
  expect(command).toMatchObject({
    args: ["--tools", "read,mcp__x__*", "--model", "a/b", "-p"],
    env: { PI_MODE: "loader-only" },
  });
  expect(command.notices.join()).toMatch(/--continue.*`PATH` and `PI_PACKAGE_DIR`.*--extension.*--approve.*--api-key/);
  expect(command.notices.join()).not.toContain("KEY");
});

test.each([
  ["pi --tools 'read", "closing '"],
  ["pi --tools read\u00a0--no-mcp", "U+00A0"],
  ["pi -t ${a", "closing }"],
  ["(pi)", "belong to the shell"],
  [`pi -t ${"a*".repeat(300)}`, "pattern is longer"],
  ["x".repeat(100_001), "line is longer"],
])("a line that cannot be read is refused: %#", (line, error) => {
  expect(readCommand(line)).toMatchObject({ args: [], error: expect.stringContaining(error) });
});

test("an API key is never among the shown flags", () => {
  expect(shownArgs(["--api-key", "--tools", "--system-prompt", "x", "-t", "read"])).toEqual(["-t", "read"]);
});

test("quoted words come back the same from our reader and from a real shell", async () => {
  const lists = await fc.sample(
    fc.array(fc.string({ unit: fc.constantFrom(..."a'\" \\$*;`é\n-") }), { minLength: 1 }),
    { seed: 7, numRuns: 300 },
  );
  const lines = lists.map((words) => words.map(shellQuote).join(" "));
  expect(lines.map((line) => shellWords(line).words)).toEqual(lists);
  expect(
    execFileSync("sh", { input: `printf '%s\\0' ${lines.join(" ")}`, encoding: "utf8" })
      .split("\0")
      .slice(0, -1),
  ).toEqual(lists.flat());
});

const word = fc.constantFrom(
  ...`--tools -t -xt --exclude-tools -nt -nbt -ne --no-mcp -a -na -e --extension --model --api-key --agent-dir -- --plan --x=1 read read,grep +grep,-bash read,+ls -web_* @f ' " \\ PI_A=b A=b pi`.split(
    " ",
  ),
);

test("flags are read as Pi's own parser reads them", async () => {
  const property = fc.property(fc.array(word.filter((one) => one !== "--agent-dir")), (args) => {
    const [ours, theirs] = [parseFlags(args, featuresOf("1.11.0")), parseArgs(args)];
    const error = theirs.diagnostics.find(({ type }) => type === "error");
    if (error) expect(ours.error).toBeDefined();
    if (ours.error) return;
    const { tools, excludeTools, noTools, noExtensions, projectTrustOverride, extensions = [] } = theirs;
    expect([ours.tools, ours.exclude, ours.noTools, ours.noExtensions, ours.approve, ours.extensions]).toEqual([
      tools,
      excludeTools,
      noTools,
      noExtensions,
      projectTrustOverride,
      extensions,
    ]);
  });
  await fc.assert(property, { seed: 8, numRuns: runs(3000, 100_000) });
});

test("no line makes the page pass a flag that runs code or grants trust", async () => {
  const property = fc.property(fc.array(word), (words) => {
    const { args } = readCommand(words.join(" "));
    const parsed = parseArgs(args);
    expect([parsed.extensions, parsed.apiKey, parsed.projectTrustOverride || undefined]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
    expect(args).not.toContain("--agent-dir");
  });
  await fc.assert(property, { seed: 9, numRuns: runs(3000, 100_000) });
});

test("patterns match as a regular expression would", async () => {
  const text = (letters: string) => fc.string({ unit: fc.constantFrom(...letters), maxLength: 7 });
  const property = fc.property(text("ab*"), text("ab"), (pattern, name) => {
    expect(matchesPattern(pattern, name)).toBe(new RegExp(`^${pattern.replaceAll("*", ".*")}$`).test(name));
  });
  await fc.assert(property, { seed: 10, numRuns: 3000 });
});

test.for([
  ["pi —tools read", /long dash/],
  ["pi > --tools read", /take it for a file/],
])("%s is not read as a plain pi", ([line, reason]) => {
  expect(readCommand(line).error).toMatch(reason);
});

test("a terminal's continuation prompts, earlier commands and keys with any name are dealt with", () => {
  expect(readCommand(pastedLine("$ pi \\\n> --tools read \\\n> --no-mcp")).args).toEqual([
    "--tools",
    "read",
    "--no-mcp",
  ]);
  expect(readCommand("git checkout other && pi").leftOut).toEqual(["an earlier command"]);
  expect(usedLine("PI_API_KEY_2=sk-ant-123456 pi")).not.toContain("sk-ant");
});

test.for([`pi -t {read,"bash"}`, "pi -xt mcp__s{1..3}__x", `pi -t $"read"`])("%s is left to the shell", (line) => {
  expect(readCommand(line)).toMatchObject({ args: [], leftOut: [expect.stringMatching(/tools$/)] });
});

test("what quotes protect is plain text", () => {
  expect(readCommand(`pi -p "<(x\u00a0y" -t '{a,b}'`)).toMatchObject({ args: ["-p", "-t", "{a,b}"], leftOut: [] });
});
