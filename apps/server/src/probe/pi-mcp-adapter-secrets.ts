// pi-mcp-adapter starts servers from more files than Pi does.

import { join, resolve } from "node:path";
import {
  ADAPTER_FILES,
  getIn,
  type JsonObject,
  type Named,
  parseLeniently,
  type Scope,
  serverValues,
  splitFlags,
} from "@toolscope/resolver";
import { readPrivateText } from "../files/private-text.ts";
import type { Context } from "../host/context.ts";
import { ancestors } from "../host/folders.ts";

const sharedIn = (wanted: Scope): string[] =>
  ADAPTER_FILES.flatMap(({ scope, shared }) => (scope === wanted && shared ? [shared] : []));
const IN_HOME = sharedIn("user");
const IN_FOLDERS = [...sharedIn("project"), ".pi/mcp.json"];

/** Other programs' files, which count only once the adapter is told to import. */
const IMPORTED_IN_HOME = [
  ".cursor/mcp.json",
  ".claude/mcp.json",
  ".claude.json",
  ".claude/claude_desktop_config.json",
  "Library/Application Support/Claude/claude_desktop_config.json",
  ".codex/config.json",
  ".config/opencode/opencode.json",
  ".windsurf/mcp.json",
];
const IMPORTED_IN_FOLDERS = ["opencode.json", ".vscode/mcp.json"];
const CODEX = ".codex/config.toml";

const imports = (file: JsonObject): boolean =>
  file.imports !== undefined || getIn(file, ["settings", "hostConfigDiscovery"]) === "on";

const parsed = new Map<string, { text: string; file: JsonObject }>();

/** Each change in an open session asks again, and a file may hold megabytes, so an unchanged one is not parsed twice. */
function read(path: string): JsonObject {
  const text = readPrivateText(path);
  const known = parsed.get(path);
  const file = known?.text === text ? known.file : parseLeniently(text);
  parsed.set(path, { text, file });
  return file;
}

/** The strings in the tables of servers, each under the key before it. */
function tomlValues(text: string): Named[] {
  const tables = text.split(/^(?=\[)/m).filter((table) => table.startsWith("[mcp_servers"));
  const strings = tables.join("").matchAll(/(?:(?<![\w-])([\w-]+) *= *)?(?:"((?:[^"\\\n]|\\.)*)"|'([^'\n]*)')/g);
  return Array.from(strings, ([, name = "", double, single]) => [name, double ?? single ?? ""]);
}

/** `piFiles` are Pi's two `mcp.json`, which may hold the adapter's settings. */
export function adapterValues({ home, args }: Context, project: string, piFiles: JsonObject[]): Named[] {
  const readAll = (inHome: string[], inFolders: string[]): JsonObject[] => [
    ...inHome.map((name) => read(join(home, name))),
    ...ancestors(project).flatMap((folder) => inFolders.map((name) => read(join(folder, name)))),
  ];
  const named = splitFlags(args).flatMap(({ words }) => /^--mcp-config=(.+)/.exec(words.join("="))?.[1] ?? []);
  const own = [...readAll(IN_HOME, IN_FOLDERS), ...named.map((path) => read(resolve(project, path)))];
  if (![...piFiles, ...own].some(imports)) return own.flatMap(serverValues);
  return [
    ...[...own, ...readAll(IMPORTED_IN_HOME, IMPORTED_IN_FOLDERS)].flatMap(serverValues),
    ...tomlValues(readPrivateText(join(home, CODEX))),
  ];
}
