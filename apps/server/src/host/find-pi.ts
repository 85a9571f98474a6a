import { existsSync, realpathSync, statSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import { expandHome, manifestIn } from "@toolscope/config-files";
import type { PiInstall } from "@toolscope/protocol";
import { ancestors } from "./folders.ts";
import { shipped } from "./shipped.ts";

export interface PiCommand extends PiInstall {
  /** The flags that a wrapper adds by itself. */
  args?: string[];
  /** The program and its first arguments. */
  words: [string, ...string[]];
}

const PACKAGE = "@earendil-works/pi-coding-agent";

function piManifestIn(folder: string): { version: string; bin: { pi: string } } | undefined {
  const manifest = manifestIn(folder);
  return manifest?.name === PACKAGE ? (manifest as { version: string; bin: { pi: string } }) : undefined;
}

function commandAt(path: string, source: PiInstall["source"]): PiCommand {
  if (!existsSync(path)) return { source, path, words: [path] };
  const real = realpathSync(path);
  const version = ancestors(dirname(real)).slice(0, 3).map(piManifestIn).find(Boolean)?.version;
  // The user's Pi finds its own Node, as in their shell. Their native modules are built for that one.
  const isProgram = source !== "embedded" && (statSync(real).mode & 0o111) !== 0;
  return { source, path, version, words: /\.[cm]?js$/.test(real) && !isProgram ? [process.execPath, real] : [path] };
}

export function embeddedPi(): PiCommand {
  for (const folder of ancestors(shipped())) {
    const root = join(folder, "node_modules", PACKAGE);
    const manifest = piManifestIn(root);
    if (manifest) return commandAt(join(root, manifest.bin.pi), "embedded");
  }
  return { source: "embedded", path: "pi", words: ["pi"] };
}

function onPath(name: string): string | undefined {
  // npm and npx put these first on PATH, and the Pi in them is the embedded one.
  const own = new Set(ancestors(shipped()).map((folder) => join(folder, "node_modules", ".bin")));
  const endings = process.platform === "win32" ? (process.env.PATHEXT ?? ".EXE;.CMD").split(";") : [""];
  return (process.env.PATH ?? "")
    .split(delimiter)
    .filter((folder) => folder !== "" && existsSync(folder) && !own.has(realpathSync(folder)))
    .flatMap((folder) => endings.map((ending) => resolve(folder, name + ending)))
    .find((path) => existsSync(path) && statSync(path).isFile());
}

/** The Pi that `--pi` names, else the user's own on PATH, else the embedded one. */
export function findPi(option: string | undefined): PiCommand {
  if (option !== undefined) {
    return commandAt((/[\\/]/.test(option) ? undefined : onPath(option)) ?? resolve(expandHome(option)), "option");
  }
  const path = onPath("pi");
  return path ? commandAt(path, "path") : embeddedPi();
}
