// The companion is installed as a copy, so that it needs no network and no npx cache. A project's copy only enforces.

import { cpSync, existsSync, readdirSync, renameSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { causeOf, companionDir, manifestIn, projectCompanionDir, Refusal } from "@toolscope/config-files";
import { getIn, type Scope, type Setup, setIn } from "@toolscope/resolver";
import { shipped } from "../host/shipped.ts";

type Home = Pick<Setup, "agentDir" | "project">;

const SHIPPED: Record<Scope, string> = { user: "companion", project: "project-companion" };

export const companionFolder = ({ agentDir, project }: Home, scope: Scope): string =>
  scope === "user" ? companionDir(agentDir) : projectCompanionDir(project);

const buildIn = (folder: string): unknown => getIn(manifestIn(folder), ["toolscope", "build"]);
const versionIn = (folder: string): string => String(manifestIn(folder)?.version ?? 0);

export function companionState(home: Home, scope: Scope = "user"): Setup["companion"] {
  const build = buildIn(companionFolder(home, scope));
  if (build === undefined) return "absent";
  return build === buildIn(shipped(SHIPPED[scope])) ? "installed" : "outdated";
}

export function companionFormat(agentDir: string): number | undefined {
  const format = getIn(manifestIn(companionDir(agentDir)), ["toolscope", "rulesFormat"]);
  return typeof format === "number" ? format : undefined;
}

function change(folder: string, verb: string, work: () => void): void {
  try {
    if (existsSync(folder) && buildIn(folder) === undefined) throw new Error("something else is there");
    work();
  } catch (error) {
    throw new Refusal(`Cannot ${verb} the companion at ${folder}: ${causeOf(error)}.`);
  }
}

function refuseDowngrade(folder: string, scope: Scope): void {
  const there = versionIn(folder);
  const own = versionIn(shipped(SHIPPED[scope]));
  if (buildIn(folder) === undefined || there.localeCompare(own, "en", { numeric: true }) <= 0) return;
  throw new Refusal(
    `The companion at ${folder} is version ${there}, which is newer than this Toolscope's ${own}. Update Toolscope, or first run \`pi-toolscope companion remove --scope ${scope}\`.`,
  );
}

export function installCompanion(home: Home, scope: Scope = "user"): void {
  const folder = companionFolder(home, scope);
  refuseDowngrade(folder, scope);
  change(folder, "install", () => {
    // Pi skips folders that start with a dot, so it never loads half a copy.
    const staged = join(dirname(folder), ".toolscope");
    try {
      cpSync(shipped(SHIPPED[scope]), staged, { recursive: true });
      // A project's copy is shared, so it names no path of this machine.
      const manifest = setIn(
        manifestIn(staged) ?? {},
        ["toolscope", "cli"],
        scope === "user" ? shipped("cli.js") : undefined,
      );
      writeFileSync(join(staged, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
      rmSync(folder, { recursive: true, force: true });
      renameSync(staged, folder);
    } finally {
      rmSync(staged, { recursive: true, force: true });
    }
  });
}

export function removeCompanion(home: Home, scope: Scope = "user"): void {
  const folder = companionFolder(home, scope);
  change(folder, "remove", () => {
    rmSync(folder, { recursive: true, force: true });
    // An empty folder of extensions would still make Pi ask for trust.
    if (scope === "project" && existsSync(dirname(folder)) && readdirSync(dirname(folder)).length === 0)
      rmdirSync(dirname(folder));
  });
}
