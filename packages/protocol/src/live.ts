// The channel between the dashboard and the companion of an open Pi. It carries these records and no others.
import type { CatalogExtension } from "@toolscope/resolver";
import type { OpenFacts, OpenTool } from "@toolscope/resolver/sessions";

/** A file that only the user can read, which says how to reach one open session. */
export interface LiveAddress {
  pid: number;
  cwd: string;
  socket: string;
  token: string;
}

export type LiveCommand =
  | { type: "switch"; name: string; on: boolean }
  /** Without a name, the session leaves its profile. */
  | { type: "profile"; name?: string }
  /** Makes exactly these active, and forgets the session's own switches. */
  | { type: "apply"; active: string[] };

export interface LiveTool extends OpenTool {
  extension?: CatalogExtension;
}

export interface LiveState {
  id: string;
  mode: string;
  startedAt: number;
  /** The dashboard takes it from the address. */
  pid?: number;
  model?: string;
  /** With the saved rules applied, as they will be at the next request. */
  tools: LiveTool[];
  /** Missing for a companion that is too old to tell. */
  facts?: OpenFacts;
  profile?: string;
  /** The profiles that it can use. Missing for a companion that has none. */
  profiles?: string[];
  /** Commands that wait for the end of the running turn. */
  waiting: LiveCommand[];
}
