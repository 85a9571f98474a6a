// What the page and the server say to each other.
import type { Answer, Draft, FileId, Setup } from "@toolscope/resolver";
import type { TimelineEvent, Usage } from "@toolscope/resolver/sessions";
import type { LiveCommand, LiveState } from "./live.ts";
import type { SentRequest } from "./probe.ts";

export interface PiInstall {
  source: "option" | "path" | "embedded";
  path: string;
  /** Known before Pi starts only where its package is beside it. */
  version?: string;
}

export interface Status {
  stage: "idle" | "starting" | "servers" | "listing";
  /** The answer belongs to the files as they are now. */
  current: boolean;
  /** The files change whenever Pi starts, so it is no longer run unasked. */
  restless: boolean;
}

export interface SessionSummary {
  id: string;
  open: boolean;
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
  view: { scope?: "user" | "project"; command?: string; version?: string; tool?: string; folded?: string };
  /** Commands whose tokens are set side by side. */
  contrast?: { label: string; command: string }[];
  /** It offers to run the scripted model. */
  call?: boolean;
}

export interface ScriptedCall {
  declared: string[];
  result: string;
  isError: boolean;
  /** The file that the command would have made exists. */
  ran: boolean;
}

/** The event stream sends this once, and then the keys that change. */
export interface Snapshot {
  setup: Setup;
  pi: PiInstall;
  /** The flags from Toolscope's command line that bear on tools. */
  args: string[];
  notices: string[];
  status: Status;
  /** The latest answer for the saved files, which may have changed since. */
  answer: Answer | null;
  /** Differs whenever anything that bears on tools does. */
  stamp: string;
  sessions: Sessions | null;
  live: LiveState[];
  tour: TourStop[] | null;
}

/** A draft and a typed `pi …` line for Pi to run. */
export interface Question {
  draft: Draft;
  command: string;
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
}

export interface Api {
  "/api/ask": { body: Question; reply: { answer: Answer; stamp: string } };
  "/api/warm": { body: Question; reply: null };
  "/api/refresh": { body: { inFolder?: boolean }; reply: null };
  "/api/request": { body: { answer: string }; reply: SentRequest | null };
  "/api/review": { body: { draft: Draft }; reply: Review };
  "/api/save": { body: { draft: Draft }; reply: { receipt: string } };
  "/api/undo": { body: { receipt: string }; reply: null };
  "/api/companion": { body: { installed: boolean }; reply: null };
  "/api/projects": { body: object; reply: string[] };
  "/api/open": { body: { path: string }; reply: Snapshot };
  "/api/export": { body: object; reply: { html: string } };
  "/api/timeline": { body: { session: string }; reply: SessionTimeline };
  "/api/steer": { body: { session: string; command: LiveCommand }; reply: null };
  "/api/demo/start": { body: object; reply: { url: string } };
  "/api/demo/go": { body: { index: number }; reply: null };
  "/api/demo/call": { body: object; reply: ScriptedCall };
}
