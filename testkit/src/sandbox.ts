import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { FIXTURES } from "./cases.ts";
import { startModel } from "./model.ts";

export type Files = Record<string, unknown>;
export type Sandbox = Awaited<ReturnType<typeof createSandbox>>;

/** An object is written as JSON. `$ROOT` and `$FIXTURES` stand for those folders. */
export function fileText(content: unknown, root: string): string {
  const text = typeof content === "string" ? content : `${JSON.stringify(content, null, 2)}\n`;
  return text.replaceAll("$ROOT", root).replaceAll("$FIXTURES", FIXTURES);
}

/** A temporary home, agent directory and project, with a loopback model. Nothing of the real user is in it. */
export async function createSandbox(
  files: Files = {},
  { cwd = "project", env = {} }: { cwd?: string; env?: object } = {},
) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "ts-")));
  const model = await startModel();
  const children: ChildProcess[] = [];
  const path = (name: string) => join(root, name);
  const write = (more: Files) => {
    for (const [name, content] of Object.entries(more)) {
      mkdirSync(dirname(path(name)), { recursive: true });
      writeFileSync(path(name), Buffer.isBuffer(content) ? content : fileText(content, root));
    }
  };
  for (const folder of ["agent", "project", "home", "tmp", "bin"]) mkdirSync(path(folder));
  // Pi's caches of compiled code are shared between sandboxes, which saves a second in each.
  const caches = join(tmpdir(), "toolscope-test-caches");
  mkdirSync(caches, { recursive: true });
  const local = {
    api: "openai-completions",
    baseUrl: model.url,
    apiKey: "test",
    models: [{ id: "gpt-test" }, { id: "gpt-other" }],
  };
  write({ "agent/models.json": { providers: { local } }, ...files });
  const read = (name: string) => readFileSync(path(name), "utf8");
  return {
    root,
    model,
    cwd: path(cwd),
    env: {
      PATH: [path("bin"), dirname(process.execPath), "/usr/bin", "/bin"].join(":"),
      HOME: path("home"),
      TMPDIR: caches,
      PI_OFFLINE: "1",
      PI_CODING_AGENT_DIR: path("agent"),
      ...env,
    } as Record<string, string>,
    children,
    path,
    write,
    read,
    json: (name: string) => JSON.parse(read(name)),
    exists: (name: string) => existsSync(path(name)),
    lines: (name: string) => (existsSync(path(name)) ? read(name).trim().split("\n") : []),
    list: (folder = "") => readdirSync(path(folder), { recursive: true }).map(String).sort(),
    async [Symbol.asyncDispose]() {
      const alive = children.filter((child) => child.exitCode === null && child.signalCode === null);
      await Promise.all(alive.map((child) => child.kill() && once(child, "exit")));
      model.close();
      rmSync(root, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}

/** What the server's classes are given, for tests that run them in this process. No Pi can be started with it. */
export function contextOf(box: Sandbox) {
  const pi = { source: "option", path: "/nowhere/pi", words: ["/nowhere/pi"] };
  return {
    agentDir: box.path("agent"),
    home: box.path("home"),
    pi,
    args: [],
    leftOut: [],
    env: box.env,
    notices: [],
    timeoutMs: 5000,
    inFolder: false,
  };
}
