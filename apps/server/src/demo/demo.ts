import { cpSync, mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { configPaths, hasEnded, Refusal } from "@toolscope/config-files";
import type { ScriptedCall, TourStop } from "@toolscope/protocol";
import { companionState, installCompanion, removeCompanion } from "../files/companion.ts";
import type { Context } from "../host/context.ts";
import { embeddedPi } from "../host/find-pi.ts";
import { shipped } from "../host/shipped.ts";
import { scriptedCall } from "./scripted-call.ts";
import { stageTexts } from "./texts.ts";
import { type Scene, TOUR } from "./tour.ts";

export interface Demo {
  context: Context;
  project: string;
  projects: string[];
  tour: TourStop[];
  /**
   * Puts the files as one stop of the tour has them, whatever the presenter has done to them, and says whether it did.
   * With `keep`, files that are at that stop already stay as they are.
   */
  go: (index: number, keep?: boolean) => boolean;
  call: () => Promise<ScriptedCall>;
  remove: () => void;
}

const PREFIX = "pi-toolscope-demo-";

/** Removes the folders of demos that were killed. */
function sweep(): void {
  for (const name of readdirSync(tmpdir())) {
    const [, pid] = new RegExp(`^${PREFIX}(\\d+)-`).exec(name) ?? [];
    if (pid && hasEnded(Number(pid))) void rm(join(tmpdir(), name), { recursive: true }).catch(() => {});
  }
}

function put(path: string, value: object | undefined): void {
  if (!value) {
    rmSync(path, { force: true });
    return;
  }
  mkdirSync(dirname(path), { recursive: true });
  // Lists stay on one line, as people write them.
  const text = JSON.stringify(value, null, 2).replace(
    /\[\s+([^[\]{}]*?)\s+\]/g,
    (_list, items: string) => `[${items.replace(/,\n\s+/g, ", ")}]`,
  );
  writeFileSync(path, `${text}\n`);
}

function stage(
  home: string,
  [project = "", other = ""]: string[],
  { user, project: own, untrusted, packages, servers, rules, hasTexts = false }: Scene,
): void {
  const agentDir = join(home, ".pi", "agent");
  const paths = configPaths(agentDir, project);
  if (rules && companionState({ agentDir, project }) !== "installed") installCompanion({ agentDir, project });
  if (!rules) removeCompanion({ agentDir, project });
  removeCompanion({ agentDir, project }, "project");
  stageTexts(agentDir, project, hasTexts);
  const mcpServers = Object.entries(servers ?? {}).map(([name, exposure]) => [
    name,
    { command: process.execPath, args: [join(home, "packages", "mcp-server.js"), name], exposure },
  ]);
  put(paths["user-settings"], {
    defaultProvider: "demo",
    defaultModel: "scripted",
    packages: packages?.map((name) => `../../packages/${name}`),
    defaultTools: user,
    toolscope: rules,
  });
  put(paths["user-mcp"], servers && { mcpServers: Object.fromEntries(mcpServers) });
  put(paths["project-settings"], own ? { defaultTools: own } : undefined);
  for (const folder of [project, other]) put(configPaths(agentDir, folder)["project-mcp"], undefined);
  put(paths.trust, { [other]: true, ...(untrusted ? {} : { [project]: true }) });
  put(configPaths(agentDir, other)["project-settings"], { defaultTools: ["read", "grep", "find", "ls"] });
}

/** A home folder of its own, so that neither Pi nor its extensions see the user's files or keys. */
export function createDemo(real: Context): Demo {
  sweep();
  const home = realpathSync(mkdtempSync(join(tmpdir(), `${PREFIX}${process.pid}-`)));
  const remove = (): void => rmSync(home, { recursive: true, force: true });
  process.on("exit", remove);
  const agentDir = join(home, ".pi", "agent");
  const projects = ["shop", "handbook"].map((name) => join(home, "work", name));
  const [project = ""] = projects;
  for (const folder of projects) mkdirSync(folder, { recursive: true });
  cpSync(shipped("demo"), join(home, "packages"), { recursive: true });
  const model = { id: "scripted", name: "Scripted model", contextWindow: 128_000 };
  put(join(agentDir, "models.json"), {
    providers: { demo: { api: "openai-completions", baseUrl: "http://127.0.0.1:1", apiKey: "demo", models: [model] } },
  });

  const system = Object.entries(real.env).filter(([name]) =>
    /^(PATH|PATHEXT|SYSTEMROOT|COMSPEC|TMPDIR|TEMP|TMP|LANG)$/i.test(name),
  );
  const embedded = embeddedPi();
  const context: Context = {
    ...real,
    home,
    agentDir,
    // The tour's words describe the embedded version.
    pi: real.pi.source === "option" || !embedded.version ? real.pi : embedded,
    args: [],
    mode: undefined,
    leftOut: [],
    sessionDir: undefined,
    notices: [],
    env: { ...Object.fromEntries(system), HOME: home, USERPROFILE: home, PI_CODING_AGENT_DIR: agentDir },
    inFolder: true,
  };
  let current = 0;
  const go = (index: number, keep = false): boolean => {
    const stop = TOUR[index];
    if (!stop) throw new Refusal("The tour has no such stop.");
    if (keep && index === current) return false;
    stage(home, projects, stop.scene);
    current = index;
    return true;
  };
  go(0);
  return {
    context,
    project,
    projects,
    tour: TOUR.map(({ scene: _scene, ...stop }) => stop),
    go,
    call: () => scriptedCall(context, project),
    remove,
  };
}
