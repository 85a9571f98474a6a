// What the page and the server say to each other.

import type { Answer, FileId, Save, Scenario, Snapshot } from "@toolscope/resolver";
import type { RecordChange, RecordField } from "@toolscope/resolver/present";
import type { RecordedTools, TimelineEvent, Usage } from "@toolscope/resolver/sessions";
import type { LiveState } from "./live.ts";
import type { ShownRequest } from "./probe.ts";

export interface PiInstall {
  source: "option" | "path" | "embedded";
  path: string;
  /** Known before Pi starts only where its package is beside it. */
  version?: string;
}

export type Stage = "starting" | "servers" | "listing";

/** A question that Pi is being asked. */
export interface Asking {
  scenario: Scenario;
  stage: Stage;
}

export interface SessionSummary {
  id: string;
  open: boolean;
  /** Known only while it is open. */
  mode?: string;
  pid?: number;
  provider?: string;
  model?: string;
  profile?: string;
  /** Missing while it has no file. */
  recorded?: RecordedTools;
  startedAt: number;
  updatedAt: number;
  declared: string[] | null;
  requests: number;
  calls: number;
}

export interface Sessions {
  /** The newest, open ones first. */
  recent: SessionSummary[];
  total: number;
  usage: Usage;
  /** The share of the session files' bytes that has been read. */
  progress: number;
}

export interface SessionTimeline {
  events: TimelineEvent[];
  /** How many earlier events were left out. */
  earlier: number;
}

export interface TourStop {
  /** The numbered step that it belongs to. */
  step: number;
  title: string;
  text: string;
  /** What the page does on arriving. */
  view: {
    scope?: "user" | "project";
    command?: string;
    version?: string;
    tool?: string;
    row?: string;
    folded?: string;
  };
  /** Commands whose tokens are set side by side. */
  contrast?: { label: string; command: string }[];
  /** It runs the scripted model. */
  call?: boolean;
}

export interface ScriptedCall {
  declared: string[];
  result: string;
  isError: boolean;
  /** The file that the command would have made exists. */
  ran: boolean;
}

/** One field of a tool, word by word. A long stretch that stayed the same is cut short. */
export interface FieldDifference {
  field: RecordField;
  parts: { kind: "same" | "added" | "removed"; text: string }[];
}

export interface ToolChange extends Pick<RecordChange, "id" | "kind" | "source"> {
  /** Names what the tool is now, so that only this is marked as seen. */
  version: string;
  differences: FieldDifference[];
}

/** What has changed since the user last looked. */
export interface ChangeReport {
  changes: ToolChange[];
  /** The baseline's ISO time. Missing where nothing was compared. */
  since?: string;
  /** Why the baseline cannot be used. */
  error?: string;
}

/** Everything that a tab knows about a project. */
export interface ProjectSnapshot extends Snapshot {
  pi: PiInstall;
  notices: string[];
  /** The whole cache, oldest first. `evaluate()` picks from it. */
  answers: Answer[];
  asking: Asking[];
  /** The saves that bear on this project, newest first. */
  history: Save[];
  /** Missing in an export and in the demo. */
  changeReport?: ChangeReport;
  sessions: Sessions | null;
  live: LiveState[];
  tour: TourStop[] | null;
}

export interface FileDiff {
  id: FileId;
  path: string;
  created: boolean;
  readOnly: boolean;
  /** Lines that start with a space, `+` or `-`. Private settings are masked. */
  hunks: { line: number; lines: string[] }[];
}

export interface Review {
  files: FileDiff[];
  /** Where the companion would be installed. */
  companion?: string;
  projectCompanion?: string;
}

/** What `/api/enter` gives for the code that the browser was opened with. */
export interface Admission {
  secret: string;
}

/** The routes that change nothing. Each also takes the `project`. */
export interface Reads {
  "/api/request": { query: { answer: string }; reply: ShownRequest };
  "/api/projects": { query: object; reply: string[] };
  "/api/export": { query: object; reply: { html: string } };
  "/api/timeline": { query: { session: string }; reply: SessionTimeline };
}

/** What the routes that take a body reply. `schemas.ts` has the bodies. */
export interface Replies {
  /** Writes nothing, but a draft can be too long for an address. */
  "/api/review": Review;
  /** There is no `id` where nothing changed, or the history could not be written. */
  "/api/save": { id?: string };
  "/api/open": { project: string };
  "/api/demo/start": { url: string };
  "/api/demo/go": { staged: boolean };
  "/api/demo/call": ScriptedCall;
}
