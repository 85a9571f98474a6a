import { execFileSync } from "node:child_process";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { readCommand } from "./command.ts";
import { withFlag, withMode } from "./edit-line.ts";
import { pastedLine } from "./pasted-line.ts";
import { isSafeLaunch, shownArgs } from "./safe-launch.ts";
import { usedLine } from "./used-line.ts";

const flags = [
  { name: "--plan", type: "boolean" },
  ...["--preset", "--mcp-config", "--ssh", "--my-token"].map((name) => ({ name, type: "string" })),
];
const HERE = { project: "/home/me/app", home: "/home/me", version: "1.11.0", flags, hasAllFlags: true };

test.for([
  ["pi \\\n  --tools read,grep \\\r\n  --no-mcp\n", "--tools read,grep --no-mcp", ""],
  ["pi \\   --tools read,grep\\   --no-mcp \\ -ns", "--tools read,grep --no-mcp -ns", ""],
  ["pi -t read,\\\ngrep", "-t read,grep", ""],
  ["# don't write\n$ pi -t read # -t bash\n# done", "-t read", ""],
  ["pi -t 'a#b' \"one\ntwo\"", "-t a#b", ""],
  ["pi --provider a --model b -nc", "--provider a --model b -nc", ""],
  ["pi --provider a --model $M", "", "--model"],
  ["pi -t $TOOLS -nbt", "-nbt", "--tools"],
  ['pi -t "read,$(cat "a b" | head)" -xt `cat c`', "", "--tools --exclude-tools"],
  ["pi -t '$TOOLS'", "-t $TOOLS", ""],
  ['pi $FLAGS "$@"', "", "$… $…"],
  ['pi -p "$(cat task)" -t read', "-p -t read", ""],
  ["git diff |\n pi -t read", "-p -t read", ""],
  ["pi --mode json hi | jq .", "--mode json", ""],
  ["pi -t read >out 2>&1", "-p -t read", ""],
  ["pi 2>/dev/null -t read", "-t read", ""],
  ["pi -t read <<EOF\nit's pi -nt\nEOF\necho done", "-p -t read", ""],
  ["cd ~/app/ && time env npx -y @earendil-works/pi-coding-agent -nt; ls", "-nt", ""],
  ["cd app\npi", "", "cd"],
  ["npx @earendil-works/pi-coding-agent@1.0.3", "", "npx"],
  ["source .env && pi --foo", "", "an earlier command --foo"],
  ["pi --agent-dir other", "", "--agent-dir"],
  ["pi --plan 'a prompt' --preset research", "--plan --preset research", ""],
  ["pi --preset ./a --mcp-config a --ssh a --my-token a", "", "--preset --mcp-config --ssh --my-token"],
  ["pi --tool read", "--tool …", ""],
  ["pi -e a.ts --its-flag", "", "--extension --its-flag"],
])("%j is read the same typed, pasted and from the address", ([text, args, leftOut]) => {
  const pasted = pastedLine(text);
  expect(pasted).not.toMatch(/[\r\n]/);
  for (const line of [text, pasted, usedLine(pasted, HERE)]) {
    const command = readCommand(line, HERE);
    expect([command.error, command.args.join(" ")], line).toEqual([undefined, args]);
    expect(new Set(command.leftOut.flatMap((what) => what.split(" "))), line).toEqual(
      new Set(leftOut.split(" ").filter(Boolean)),
    );
  }
});

test.for([
  ["cd ../other && pi", "starts Pi in `../other`"],
  ["cd src; pi", "starts Pi in `src`"],
  ["pi -p a | pi -p b", "more than once"],
  ["ssh host pi -nt", "No command"],
  ["env -i pi", "No command"],
  ["out=$(pi -p hi)", "No command"],
  ["pi \\\n  -nbt # why \\\n  -t read", "must end in"],
  ["pi install npm:a", "starts no session"],
  ["# it's\npi -t 'read\n", "closing '"],
])("%j is not previewed as another line", ([text, error]) => {
  for (const line of [text, pastedLine(text)])
    expect(readCommand(line, HERE)).toMatchObject({ args: [], error: expect.stringContaining(error) });
});

test("exported variables reach Pi", () => {
  expect(readCommand(pastedLine("export PI_A=1\nPI_B=2 pi")).env).toEqual({ PI_A: "1", PI_B: "2" });
});

test("a pasted line gives a real shell the same arguments as the text", async () => {
  const gap = fc.constantFrom(" ", " \\\n", " \\\n\t ");
  const word = fc.constantFrom("-t", "a,b", "'c #d'", '"e\\"f"', "g#h", "i\\\nj", "k\\ l", '"m\\\nn"', "'\\'");
  const edge = fc.constantFrom("", "\n", "\n# it's\n", " # a \\\n", " &&\n true\n");
  const texts = (await fc.sample(fc.tuple(fc.array(fc.tuple(gap, word)), edge), { seed: 11, numRuns: 300 })).map(
    ([words, end]) => `# first\ntrue\npi${words.flat().join("")}${end}`,
  );
  const run = (lines) =>
    execFileSync("sh", { input: `pi() { printf '[%s]' "$@"; echo; }\n${lines.join("\n")}`, encoding: "utf8" });
  expect(run(texts.map(pastedLine))).toBe(run(texts));
});

test("any text is read without throwing", async () => {
  const text = fc.string({ unit: fc.constantFrom("pi", "-t", ..." \n\r\\'\"`$(){},<>|&;#=a") });
  for (const line of await fc.sample(text, { seed: 12, numRuns: 3000 })) {
    expect(pastedLine(line)).not.toMatch(/[\r\n]/);
    expect(readCommand(usedLine(withFlag(line, "--model", "a"))).error).toBeUndefined();
  }
});

test.for([
  ["", "pi --model a/b"],
  ["PI_A=1", "PI_A=1 pi --model a/b"],
  ["pi -t read # --model x", "pi -t read --model a/b # --model x"],
  ["x --model y | pi --provider p --model 'm n' >out | tee", "x --model y | pi --model a/b >out | tee"],
  ["pi -- --model x", "pi --model a/b -- --model x"],
  ["pi --tools", "pi --model a/b --tools"],
  ["pi -t 'read", "pi -t 'read"],
])("choosing a model edits the `pi` command of %j", ([line, edited]) => {
  expect(withFlag(line, "--model", "a/b")).toBe(edited);
});

test("a mode or a profile is taken out of the `pi` command alone", () => {
  expect(withMode("mkdir -p a && pi -p 'use -p' # -p", "json", "tui")).toBe(
    "mkdir -p a && pi 'use -p' --mode json # -p",
  );
  expect(withMode("pi --mode rpc", "tui", "tui")).toBe("");
  expect(withFlag("pi --tool-profile=a -nt", "--tool-profile", undefined)).toBe("pi -nt");
});

test("only the flags that extensions register are passed, and only plain values are shown", () => {
  const lines = ["--plan", "--preset a", "--preset=a", "--plan a", "--preset a.ts", "--preset=/a", "--ssh a", "--new"];
  expect(lines.filter((line) => isSafeLaunch(line.split(" "), {}, flags))).toEqual(lines.slice(0, 3));
  expect(shownArgs("--plan --preset=a --my-token b --x /c".split(" ")).join(" ")).toBe(
    "--plan --preset a --my-token … --x …",
  );
});
