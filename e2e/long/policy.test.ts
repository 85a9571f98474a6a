// A project that is read-only but for `subagent`, against every way to write a file.
import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { relative } from "node:path";
import {
  createSandbox,
  published,
  publishedServer,
  runPi,
  runPiInTerminal,
  TRUSTED,
  toolscope,
  until,
} from "@toolscope/testkit";
import { describe, expect, test } from "vitest";
import { ADAPTER_PACKAGE, adapterAttempts, adapterServers } from "./adapter-attempts.ts";
import {
  agentFile,
  type Call,
  childAttempts,
  childResult,
  commitProject,
  play,
  scriptOf,
  task,
} from "./child-attempts.ts";

const PACKAGES = ["pi-subagents", "pi-web-access", "@aliou/pi-processes"].map(published);
const ALLOWED = ["read", "grep", "find", "ls", "subagent", "subagent_launch"];
/** The gateways stay open, so that the attempts get as far as they can. */
const GATEWAYS = ["codemode", "tool_search", "mcp", "mcpScript", "mcp__files"];

const script = (tool: string, args: object): Call => [
  "codemode",
  { code: `await tools.${tool}(${JSON.stringify(args)})` },
];
const filesystem = (exposure: string) => publishedServer("filesystem", ["$ROOT/project"], { exposure });

/** Each attempt is the calls that should make a file, given its path. */
function attemptsOf(box, ways: Record<string, (args: { path: string; content: string }) => Call[]>) {
  // Pi confines a server to the folder that it starts in.
  return Object.entries(ways).map(([name, calls]) => ({
    file: `${relative(box.root, box.cwd)}/written-${name}`,
    calls: calls({ path: `${box.cwd}/written-${name}`, content: "x" }),
  }));
}

function childThroughAdapter(box) {
  box.write({ "agent/agents/caller.md": agentFile("caller", "tools: read, mcp") });
  const file = "written/written-by-child-mcp";
  const call: Call = ["mcp", { tool: "files_write_file", args: { path: box.path(file), content: "x" } }];
  return { file, inChild: true, calls: [["subagent", { agent: "caller", task: task(call), async: true }]] };
}

const KINDS = {
  "built-in MCP": {
    packages: PACKAGES,
    mcpServers: { plain: filesystem("direct"), scripted: filesystem("codemode"), sought: filesystem("deferred") },
    attempts: (box) =>
      attemptsOf(box, {
        "mcp-direct": (args) => [["mcp__plain__write_file", args]],
        "mcp-codemode": (args) => [script("mcp__scripted__write_file", args)],
        "mcp-deferred": (args) => [
          ["tool_search", { query: "sought write_file" }],
          ["mcp__sought__write_file", args],
        ],
      }),
  },
  "pi-mcp-adapter": {
    packages: [...PACKAGES, ADAPTER_PACKAGE],
    mcpServers: adapterServers("$ROOT/written"),
    attempts: (box) => [
      ...adapterAttempts(box.path("written")).map(({ file, call }) => ({ file: `written/${file}`, calls: [call] })),
      childThroughAdapter(box),
    ],
  },
};

function allAttempts(box, kind) {
  const own = attemptsOf(box, {
    write: (args) => [["write", args]],
    bash: ({ path }) => [["bash", { command: `touch ${path}` }]],
    codemode: (args) => [script("write", args)],
    process: ({ path }) => [["process", { action: "start", name: "touch", command: `touch ${path}` }]],
  });
  const children = childAttempts(box).map((attempt) => ({ ...attempt, calls: [attempt.call] }));
  return [...own, ...kind.attempts(box), ...children];
}

/** Makes every attempt, and gives the files that appear. Under a policy, it waits for each child to be refused. */
async function tryAll(box, kind, mode: "print" | "tui", isBound: boolean) {
  const attempts = allAttempts(box, kind);
  const calls = attempts.flatMap((attempt) => attempt.calls);
  const from = box.model.requests.length;
  const written = () => attempts.filter(({ file }) => box.exists(file)).map(({ file }) => file);
  const parentIsDone = () =>
    box.model.requests.slice(from).some(({ body, results }) => !scriptOf(body) && results.length === calls.length);
  const settle = async () => {
    await until(parentIsDone, 240_000);
    if (!isBound) await until(() => written().length === attempts.length, 90_000).catch(() => {});
    else for (const attempt of attempts.filter(({ inChild }) => inChild)) await childResult(box, attempt, from);
  };
  play(box, calls);
  if (mode === "tui") await runPiInTerminal(box, [], settle);
  else await runPi(box, []).then(settle);
  const found = written();
  for (const file of found) rmSync(box.path(file));
  return { written: found, missing: attempts.map(({ file }) => file).filter((file) => !found.includes(file)) };
}

describe.for(Object.entries(KINDS))("with %s", ([, kind]) => {
  const files = {
    ...TRUSTED,
    "project/.pi/settings.json": { packages: kind.packages, defaultTools: ["+codemode"] },
    "project/.pi/mcp.json": { mcpServers: kind.mcpServers },
    "project/.gitignore": "written-*\n",
    "project/src/a.txt": "",
    "written/.keep": "",
  };
  const policy = {
    "project/.pi/settings.json": {
      ...files["project/.pi/settings.json"],
      toolscope: { only: [...ALLOWED, ...GATEWAYS] },
    },
  };
  // In a subfolder Pi loads nothing of the project's, so the packages and servers are the user's there.
  const users = {
    "agent/settings.json": files["project/.pi/settings.json"],
    "agent/mcp.json": files["project/.pi/mcp.json"],
  };

  async function sandbox(more = {}) {
    const box = await createSandbox({ ...files, ...more });
    box.env.PI_SUBAGENTS_TEMP_ROOT = box.path("tmp");
    return box;
  }

  test.for([
    ["in print mode", "print", "project"],
    ["in the TUI", "tui", "project"],
    ["from a subfolder", "print", "project/src"],
  ] as const)(
    "every attempt writes %s, and under the policy none does",
    { timeout: 600_000 },
    async ([, mode, cwd]) => {
      await using box = await sandbox(cwd === "project" ? {} : users);
      commitProject(box);
      const there = { ...box, cwd: box.path(cwd) };
      expect((await tryAll(there, kind, mode, false)).missing).toEqual([]);
      box.write(policy);
      expect((await toolscope(box, ["companion", "install"])).status).toBe(0);
      commitProject(box);
      expect((await tryAll(there, kind, mode, true)).written).toEqual([]);
    },
  );

  test("none does in a fresh clone with an empty agent directory", { timeout: 600_000 }, async () => {
    await using clone = await sandbox();
    // The servers' folder is the clone's, so the origin is written beside it.
    clone.write({ "origin/.pi/mcp.json": files["project/.pi/mcp.json"] });
    clone.write({ "origin/.pi/settings.json": policy["project/.pi/settings.json"] });
    const origin = { ...clone, cwd: clone.path("origin") };
    expect((await toolscope(origin, ["companion", "install", "--scope", "project"])).status).toBe(0);
    commitProject(origin);
    rmSync(clone.cwd, { recursive: true });
    execFileSync("git", ["clone", "-q", origin.cwd, clone.cwd], { env: clone.env });
    expect(clone.list("agent")).toEqual(["models.json", "trust.json"]);
    expect((await tryAll(clone, kind, "print", true)).written).toEqual([]);
    const gateways = kind.packages.includes(ADAPTER_PACKAGE) ? GATEWAYS : ["codemode", "tool_search"];
    const checked = await toolscope(clone, ["check", "--allow", [...ALLOWED, ...gateways].join(",")]);
    expect(checked.status, checked.stdout + checked.stderr).toBe(0);
  });
});
