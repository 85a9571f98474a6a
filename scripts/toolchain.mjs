// Finds or installs the programs that the project needs, in the ignored folder `.tools`. Runs on Node 20.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
const tools = join(root, ".tools");

const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const windows = process.platform === "win32";
const exe = windows ? ".exe" : "";
const NODE_MAJOR = 24;
/** The oldest Firefox that the page supports, as conda-forge names it. */
const FIREFOX = "128.0esr";

/** Runs a set-up step. Its output goes to stderr, which leaves stdout to the product. */
export function step(command, args, options = {}) {
  return spawnSync(command, args, { cwd: root, stdio: ["ignore", 2, 2], ...options }).status === 0;
}

export function fail(message) {
  console.error(message);
  process.exit(1);
}

function onPath(name) {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, name + exe))
    .find((file) => existsSync(file));
}

/** Installs npm packages in a folder of their own, whatever flags the npm that called us was given. */
function npmInstall(name, ...words) {
  const folder = join(tools, name);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), "{}");
  const args = ["install", "--prefix=.", "--global=false", "--dry-run=false", "--no-audit", "--no-fund", ...words];
  return step("npm", args, { cwd: folder, shell: windows });
}

function condaInstall(name, spec) {
  const create = ["create", "-qy", "-p", join(tools, name), "--override-channels", "-c", "conda-forge"];
  return Boolean(onPath("micromamba")) && step("micromamba", [...create, spec]);
}

/** The only install that is system-wide, so it says so first. Does nothing without apt or without root. */
function aptInstall(name) {
  if (!onPath("apt-get") || process.getuid() !== 0) return;
  console.error(
    `About to install system-wide, with apt-get: ${name} and the packages that it depends on.\n` +
      `To avoid that, put your own ${name} on PATH.`,
  );
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  step("apt-get", ["update", "-qq"], { env });
  // With one -q, apt lists every package before it fetches any.
  step("apt-get", ["install", "-qy", "--no-install-recommends", name], { env });
}

/** Packages that only the long tests and the benchmarks need. Returns their `node_modules`. */
export function ensurePackages(name, ...specs) {
  const modules = join(tools, name, "node_modules");
  if (
    !existsSync(join(modules, ".package-lock.json")) &&
    !npmInstall(name, "--ignore-scripts", "--legacy-peer-deps", ...specs)
  ) {
    fail(`Could not install ${specs.join(", ")}.`);
  }
  return modules;
}

function isNewEnough(version) {
  const least = manifest.engines.node.replace(">=", "");
  return version.localeCompare(least, "en", { numeric: true }) >= 0;
}

/** A Node that Pi runs on: this one, else one from conda-forge, else one from npm. */
export function ensureNode() {
  if (isNewEnough(process.versions.node)) return process.execPath;
  const conda = join(tools, "node", windows ? "node.exe" : "bin/node");
  const npm = join(tools, "node-npm/node_modules/node/bin", `node${exe}`);
  const installed = () => [conda, npm].find((file) => existsSync(file));
  if (installed()) return installed();

  console.error(
    `Pi needs Node ${manifest.engines.node}. Installing Node ${NODE_MAJOR} in .tools, for this project only.`,
  );
  if (!condaInstall("node", `nodejs=${NODE_MAJOR}`)) {
    npmInstall("node-npm", `node@${NODE_MAJOR}`, "--ignore-scripts=false");
  }
  return installed() ?? fail(`Could not install Node. Install Node ${manifest.engines.node} and try again.`);
}

export function putFirstOnPath(node) {
  process.env.PATH = dirname(node) + delimiter + process.env.PATH;
}

/** The pnpm that `packageManager` pins. */
export function ensurePnpm() {
  const folder = manifest.packageManager.replace("@", "-");
  const platform = `${process.platform}-${process.arch}`;
  const installed = () =>
    [platform, `${platform}-musl`]
      .map((name) => join(tools, folder, "node_modules/@pnpm", `exe.${name}`, `pnpm${exe}`))
      .find((file) => existsSync(file));
  if (!installed()) npmInstall(folder, manifest.packageManager, "--ignore-scripts", "--include=optional");
  return installed() ?? fail(`Could not install ${manifest.packageManager}.`);
}

/** The Chromium on PATH, else Debian's, else Playwright's own (for which this returns nothing). */
export function ensureChromium(playwright) {
  const find = () => ["chromium", "chromium-browser", "google-chrome"].map(onPath).find(Boolean);
  if (!find()) aptInstall("chromium");
  if (find()) return find();
  console.error("No Chromium on PATH. Using Playwright's, which it downloads to its cache in your home folder.");
  if (!playwright("install", "chromium")) fail("Could not install Chromium. Put one on PATH and try again.");
  return undefined;
}

/** The oldest supported Firefox from conda-forge, else the one on PATH, else Debian's. */
export function ensureFirefox() {
  const conda = join(tools, "firefox/bin/firefox");
  if (!existsSync(conda) && onPath("micromamba")) {
    console.error(`Installing Firefox ${FIREFOX} in .tools, for this project only.`);
    condaInstall("firefox", `firefox=${FIREFOX}`);
  }
  // conda-forge's build starts only where the system has GTK, which Debian's package brings.
  const starts = (file) => file && step(file, ["--version"], { stdio: "ignore" });
  const find = () => [conda, onPath("firefox-esr"), onPath("firefox")].find(starts);
  if (!find()) aptInstall("firefox-esr");
  return find() ?? fail("Could not install Firefox. Put one on PATH and try again.");
}
