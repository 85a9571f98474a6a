// What the server and the probe say to each other, beside Pi's own RPC records.

import type { Catalog, Json, Mode, ModelInfo, PromptOrigins, PromptPart, Scope, SentText } from "@toolscope/resolver";

/** The environment variable that carries `ProbeOptions`. */
export const PROBE_VARIABLE = "TOOLSCOPE_PROBE";

export interface ProbeOptions {
  /** Only say where Pi keeps its settings, and stop. */
  locate?: boolean;
  /** The mode that extensions are told of. Pi itself runs in RPC mode. */
  mode: Mode;
  /** The command line that extensions see. */
  argv: string[];
  /** A project that Pi is told not to trust, although an extension may. */
  asksTrustFor?: string;
  /** Load the extensions, and only then wait for the start order. */
  hold: boolean;
  /** How long one handler of an extension, or the wait for MCP servers, may take. */
  patienceMs: number;
  /** A temporary folder for this run, to be removed. Pi's working folder may be in it. */
  scratch: string;
}

export interface Overlay {
  /** The text that reading a path gives, in place of the file's. */
  files: Record<string, string>;
  /** The paths of the settings files, which Pi has read before the probe loads. Empty for one that is locked. */
  settings: Record<Scope, string>;
  /** It changes what Pi loads, so Pi must see it from its very start. */
  isEarly: boolean;
}

/** The environment variable that names the file of an `EarlyOverlay`. */
export const EARLY_VARIABLE = "TOOLSCOPE_EARLY";

export interface EarlyOverlay extends Pick<Overlay, "files"> {
  scratch: string;
  /** The user's own `NODE_OPTIONS`. */
  nodeOptions?: string;
}

/** What the probe has Pi answer. */
export const PROBE_PROMPT = "hi";

export type ProbeOrder = { type: "toolscope_start"; overlay?: Overlay } | { type: "toolscope_report" };

export interface SentRequest {
  /** `sentAs` is the name that an extension put in the place of the tool's own. */
  tools: { name: string; sentAs?: string; tokens: number; declaration: Json }[];
  systemPrompt: string;
  /** The text that extensions put before the user's first words. */
  messages: string;
  /** False where the API's own payload could not be read, so the declarations are those that Pi hands to it. */
  fromPayload: boolean;
}

/** A request as the page gets it: scrubbed, and with its text in parts. */
export type ShownRequest = SentRequest & { parts: Record<keyof SentText, PromptPart[]> };

/** What Pi and its extensions read or looked for, beside installed packages. */
export interface FilesUsed {
  files: string[];
  /** The folders that were listed. */
  folders: string[];
}

export interface ProbeReport {
  used: FilesUsed;
  catalog: Catalog;
  /** Missing where no prompt could be sent. */
  request?: SentRequest;
  origins: PromptOrigins;
  active: string[];
  model?: ModelInfo;
  /** The models that the user can choose from. */
  models: string[];
}

export type ProbeMessage =
  | { stage: "started"; version: string; agentDir: string; argv: string[] }
  /** An extension trusts the project, so this Pi, which was told not to, stops. */
  | { stage: "trusted" }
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
