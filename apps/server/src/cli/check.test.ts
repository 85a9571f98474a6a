import { createSandbox, docsServer, server, TRUSTED, toolscope } from "@toolscope/testkit";
import { test } from "vitest";

const SETTINGS = "agent/settings.json";
const words = (line: string) => line.split(" ");

test.concurrent.for([
  ["--allow read,codemode,mcp__* --max-tokens 5000", 0, "The check passed"],
  ["--allow read,codemode", 1, "mcp__docs__search is on demand through codemode, and outside --allow"],
  ["--deny *delete*", 1, "mcp__docs__delete_page is on demand through codemode, and inside --deny"],
  ["--deny bash --deny read", 1, "read is declared"],
  ["--allow builtin --deny mcp:docs -- -p", 1, "mcp__docs__search is on demand through codemode, and inside --deny"],
  [
    "--allow builtin,mcp:docs --deny drop_table,lsp,mcp__docs__set_page -- -p",
    0,
    "Note: --deny has drop_table, which matches no tool or source now",
  ],
  ["--deny mcp:* -- -p", 1, "inside --deny"],
  ["--deny source:mcp:docs -- -p", 1, "inside --deny"],
  ["--max-tokens 100", 1, "over --max-tokens 100"],
  ["--pi /nowhere/pi", 1, "Pi did not show its request"],
  ["-- --tools read,+ls", 1, "flags-refused"],
])("check %s", async ([line, status, says], { expect }) => {
  await using box = await createSandbox({ ...docsServer(), [SETTINGS]: { defaultTools: ["read"] } });
  expect(await toolscope(box, ["check", ...words(line)])).toMatchObject({
    status,
    stdout: expect.stringContaining(says),
  });
});

test.concurrent.for([
  ["bsah", "bash"],
  ["Bash", "bash"],
  ["bash write", "bash,write"],
  ["mcp__git-hub__delete-repo", "mcp__git_hub__delete_repo"],
  ["mcp__git-hub__*", "mcp__git_hub__*"],
  ["git-hub", "mcp:git-hub"],
  ["delete-repo", "mcp__git_hub__delete_repo"],
  ["mcp__git_hbu__*", "mcp__git_hub__*"],
  ["mcp", "mcp__*"],
  ["wrte", "write"],
])("--deny %s is a usage error that gives the right name", async ([entry, meant], { expect }) => {
  await using box = await createSandbox({ "agent/mcp.json": { mcpServers: { "git-hub": server(["delete-repo"]) } } });
  expect(await toolscope(box, ["check", "--deny", entry, "--", "-p"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`Did you mean ${meant}?`),
  });
});

test.concurrent("what is unknown fails the check, unless it is waived and listed", async ({ expect }) => {
  await using box = await createSandbox({ "agent/mcp.json": { mcpServers: { docs: server(["--exit"]) } } });
  expect(await toolscope(box, ["check"])).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/✗ Not seen.*mcp:docs/),
  });
  expect(await toolscope(box, ["check", "--allow-unknown"])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/Skipped: .*mcp:docs/),
  });
});

test.concurrent.for([
  ["untrusted", {}, "project"],
  ["in a parent folder", TRUSTED, "project/sub"],
])("a .pi that is %s fails the check, and cannot be waived", async ([, trust, cwd], { expect }) => {
  await using box = await createSandbox(
    { ...trust, "project/.pi/settings.json": {}, "project/sub/.keep": "" },
    { cwd },
  );
  expect(await toolscope(box, words("check --allow-unknown --in-folder"))).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("✗ Pi ignores"),
  });
  expect((await toolscope(box, ["check", "--project", box.path("project"), "--", "--approve"])).status).toBe(0);
});

test.concurrent.for(["check", "show", "companion install", "set bash off --scope user"])(
  "`%s` with a mistyped --agent-dir is an error, and creates nothing",
  async (line, { expect }) => {
    await using box = await createSandbox();
    const { status, stderr } = await toolscope(box, [...words(line), "--agent-dir", box.path("agnet")]);
    expect([status, stderr, box.exists("agnet")]).toEqual([2, expect.stringContaining("no agent directory at"), false]);
  },
);
