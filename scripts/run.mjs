// The entry of every npm script: installs and builds what is out of date, then runs the task. Runs on Node 20.
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import {
  ensureChromium,
  ensureFirefox,
  ensureNode,
  ensurePackages,
  ensurePnpm,
  fail,
  putFirstOnPath,
  root,
  step,
} from "./toolchain.mjs";

const [task, ...args] = process.argv.slice(2);
const node = ensureNode();
const usersPath = process.env.PATH;
putFirstOnPath(node);

const PI = "@earendil-works/pi-coding-agent";
const BIOME = "node_modules/@biomejs/biome/bin/biome";
const TSC = "node_modules/typescript/bin/tsc";
const VITEST = "node_modules/vitest/vitest.mjs";
const PLAYWRIGHT = "e2e/node_modules/@playwright/test/cli.js";

function filesIn(folder) {
  return readdirSync(join(root, folder), { withFileTypes: true })
    .filter((entry) => entry.name !== "node_modules" && !entry.name.endsWith(".test.ts"))
    .flatMap((entry) => (entry.isDirectory() ? filesIn(join(folder, entry.name)) : [join(folder, entry.name)]));
}

/** Does the work unless the stamp says that it was done for these very files. */
function once(stamp, files, work) {
  const hash = createHash("sha256");
  for (const file of files) hash.update(file).update(readFileSync(join(root, file)));
  const digest = hash.digest("hex");
  const path = join(root, stamp);
  if (existsSync(path) && readFileSync(path, "utf8") === digest) return;
  work();
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, digest);
}

function installAndBuild() {
  const locked = ["package.json", "pnpm-lock.yaml", "pnpm-workspace.yaml"];
  once("node_modules/.installed", locked, () => {
    const options = { env: { ...process.env, CI: "true" } };
    if (!step(ensurePnpm(), ["install", "--frozen-lockfile", "--ignore-scripts"], options)) fail("The install failed.");
  });
  once("dist/.built", [...locked, ...["apps", "packages", "scripts"].flatMap(filesIn)], () => {
    if (!step(node, ["scripts/build.ts"])) fail("The build failed.");
  });
}

function needBrowser() {
  const chromium = ensureChromium((...words) => step(node, [PLAYWRIGHT, ...words]));
  if (chromium) process.env.TOOLSCOPE_CHROMIUM = chromium;
}

/** Published extensions and servers, for the set-up in `testkit/src/published.ts`. */
function ensureRealPackages() {
  const servers = ["filesystem", "memory", "everything"].map((name) => `@modelcontextprotocol/server-${name}`);
  ensurePackages(
    "published",
    "pi-subagents",
    "pi-web-access",
    "@aliou/pi-processes",
    "pi-mcp-adapter",
    "@juicesharp/rpiv-ask-user-question",
    ...servers,
  );
}

/** Runs a script on the project's Node, passes signals on to it, and exits if it fails. */
function run(script, words = [], cwd = root) {
  const child = spawn(node, [join(root, script), ...words], { cwd, stdio: "inherit" });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => child.kill(signal));
  return new Promise((done) => child.on("exit", (code) => (code === 0 ? done() : process.exit(code ?? 1))));
}

const here = process.env.INIT_CWD ?? process.cwd();
const tasks = {
  build: () => {},
  start() {
    // The user's Pi runs on the Node that their shell would give it.
    process.env.PATH = usersPath;
    return run("dist/cli.js", args, here);
  },
  dev: () => run("scripts/dev.ts", args, here),
  format: () => run(BIOME, ["check", "--write"]),
  async test() {
    needBrowser();
    await run(BIOME, ["check", "--error-on-warnings"]);
    await run(TSC);
    await run(TSC, ["--project", "apps/web"]);
    await run(VITEST, ["run"]);
    await run(PLAYWRIGHT, ["test", "--config", "e2e"]);
  },
  /** With versions, only the tests that accept any Pi run, on each of them. */
  async long() {
    process.env.TOOLSCOPE_LONG = "1";
    if (args.length === 0) {
      process.env.TOOLSCOPE_FIREFOX = ensureFirefox();
      ensureRealPackages();
      ensurePackages("pi-0.86.1", `${PI}@0.86.1`);
      needBrowser();
      await run(PLAYWRIGHT, ["test", "--config", "e2e"]);
      await run(VITEST, ["run"]);
    }
    for (const version of args.length > 0 ? args : ["1.3.0", "1.0.3", "0.87.1"]) {
      const modules = ensurePackages(`pi-${version}`, `${PI}@${version}`);
      process.env.TOOLSCOPE_TEST_PI = join(modules, PI);
      await run(VITEST, ["run", "probe/cases.test.ts", ...(args.length > 0 ? ["layers/against-pi.test.ts"] : [])]);
    }
  },
  async bench() {
    needBrowser();
    ensurePackages("peer", "@eslint/config-inspector@3.5.0", "eslint@10", "gpt-tokenizer@4.1.2");
    ensureRealPackages();
    await run("bench/index.ts", args);
  },
  async screenshots() {
    needBrowser();
    await run("e2e/screenshots.ts");
  },
};

installAndBuild();
await tasks[task]();
