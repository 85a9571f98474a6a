import type { Json, JsonObject, Path } from "./json.ts";

export const SCOPES = ["user", "project"] as const;
export type Scope = (typeof SCOPES)[number];

export const FILE_IDS = [
  "user-settings",
  "project-settings",
  "user-mcp",
  "project-mcp",
  "disable-tools",
  "trust",
] as const;
export type FileId = (typeof FILE_IDS)[number];

/** The part of a file that bears on tools. It holds no secret, so it may go to the browser. */
export interface Contents {
  data: JsonObject;
  /** The line of each key and list entry, by `lineKey`. */
  lines: Record<string, number>;
  /** Keys that Pi ignores and that look like one that it reads. */
  misspelt: { path: string[]; meant: string }[];
  /** Keys given twice. Pi reads the last. */
  repeated: string[][];
}

export interface Fault {
  kind: "syntax" | "unreadable" | "limit";
  message: string;
  line?: number;
  column?: number;
  /** What the file holds once its comments and trailing commas are gone, where that is all that is wrong. */
  repaired?: Contents;
  /** The lines of those contents before the repair. */
  linesAsWritten?: Contents["lines"];
}

export interface ConfigFile extends Contents {
  path: string;
  exists: boolean;
  readOnly: boolean;
  bom: boolean;
  fault?: Fault;
}

export type Files = Record<FileId, ConfigFile>;

/** A lock that keeps Pi from reading a settings file. */
export interface Lock {
  path: string;
  /** Pi clears it once its holder stops renewing it. Any other stays until someone deletes it. */
  expires: boolean;
}

export interface ParentSettings {
  folder: string;
  file: ConfigFile;
  /** What the companion last read from it, if it is broken. */
  lastRules?: Json;
}

/** Everything on disk that the rules depend on. */
export interface Setup {
  /** The real path of the folder that Pi starts in. */
  project: string;
  agentDir: string;
  home: string;
  platform: string;
  files: Files;
  /** The files that pi-mcp-adapter shares with other programs, by their paths in the home folder or the project. */
  sharedMcp?: Record<string, ConfigFile>;
  /** Only settings files are listed. */
  locks?: Partial<Record<FileId, Lock>>;
  /** Extensions, skills, prompts or the like, which make Pi ask for trust just as the project's two files do. */
  hasProjectResources: boolean;
  /** The nearest `.pi` with settings in a folder above the project. */
  parentConfig?: string;
  /** The settings of the folders above, up to the repository's root. Pi ignores them, but the companion does not. */
  parents?: ParentSettings[];
  /** The copy of the companion in the project's `.pi`. */
  projectCompanion?: Setup["companion"];
  /** The copy of the companion in the agent directory. */
  companion: "absent" | "installed" | "outdated";
  /** The format of rules that an outdated copy can read. */
  companionFormat?: number;
  /** The `toolscope` value that the companion last read from each settings file, which it uses if that file breaks. */
  lastRules: Partial<Record<Scope, Json>>;
}

export interface Place {
  file: string;
  line?: number;
}

export const NO_CONTENTS: Contents = { data: {}, lines: {}, misspelt: [], repeated: [] };

export function lockAdvice({ path, expires }: Lock): string {
  return expires
    ? `Another program holds \`${path}\`. If that program has crashed, the lock expires within 10 seconds.`
    : `Pi cannot clear \`${path}\` by itself. Delete it.`;
}

export const lineKey = (path: readonly (string | number)[]): string => path.join("\n");

/** Where a value is, or else the nearest parent that is saved. */
export function placeOf(file: ConfigFile, path: Path): Place {
  for (let length = path.length; length > 0; length--) {
    const key = lineKey(path.slice(0, length));
    if (Object.hasOwn(file.lines, key)) return { file: file.path, line: file.lines[key] };
  }
  return { file: file.path };
}
