// What the server and the probe say to each other, beside Pi's own RPC records.
import type { Catalog, Json, ModelInfo, Scope } from "@toolscope/resolver";

/** The environment variable that carries `ProbeOptions`. */
export const PROBE_VARIABLE = "TOOLSCOPE_PROBE";

export interface ProbeOptions {
  /** Load the extensions, and only then wait for the start order. */
  hold: boolean;
  /** How long one handler of an extension, or the wait for MCP servers, may take. */
  patienceMs: number;
  /** The working folder is a temporary one, to be removed. */
  scratch: boolean;
}

export interface Overlay {
  /** The text that reading a path gives, in place of the file's. */
  files: Record<string, string>;
  /** The paths of the settings files, which Pi has read before the probe loads. */
  settings: Record<Scope, string>;
}

export type ProbeOrder = { type: "toolscope_start"; overlay?: Overlay } | { type: "toolscope_report" };

export interface SentRequest {
  tools: { name: string; tokens: number; declaration: Json }[];
  systemPrompt: string;
  /** False where the API's own payload could not be read, so the declarations are those that Pi hands to it. */
  fromPayload: boolean;
}

/** What Pi and its extensions read or looked for, beside code and installed packages. */
export interface FilesUsed {
  files: string[];
  /** The folders that were listed. */
  folders: string[];
}

export interface ProbeReport {
  used: FilesUsed;
  /** This start made a file that it had looked for, such as a cache, so the next start may differ. */
  firstStart: boolean;
  catalog: Catalog;
  /** Missing where no prompt could be sent. */
  request?: SentRequest;
  active: string[];
  model?: ModelInfo;
  /** The models that the user can choose from. */
  models: string[];
}

export type ProbeMessage =
  | { stage: "started"; version: string }
  /** The extensions have loaded, and it is too late to show them a draft of the files that they `read`. */
  | { stage: "loaded"; read: string[] }
  /** Sent before Pi or an extension changes a file. */
  | { stage: "writing"; path: string }
  /** Sent where an extension failed to load, just before Pi stops. */
  | { stage: "load-failed"; catalog: Catalog; used: FilesUsed }
  | { stage: "ready"; canPrompt: boolean }
  | { stage: "request" }
  | { stage: "report"; report: ProbeReport };

export const PROBE_RECORD = "toolscope_probe";

/** The files that may hold an extension's settings, or a part of the prompt. */
export const DATA_FILE = /\.(jsonc?|ya?ml|toml|md|txt)$/i;
