// The channel between the dashboard and the companion of an open Pi. It carries these records and no others.
import type { CatalogExtension, CatalogTool } from "@toolscope/resolver";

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

export interface LiveTool {
  tool: CatalogTool;
  extension?: CatalogExtension;
  active: boolean;
  /** Active, and in the next request. */
  declared: boolean;
  /** A rule or the profile keeps it off, so no switch can turn it on. */
  keptOff: boolean;
}

export interface LiveState {
  id: string;
  mode: string;
  startedAt: number;
  tools: LiveTool[];
  profile?: string;
  /** The profiles that it can use. Missing for a companion that has none. */
  profiles?: string[];
  /** Commands that wait for the end of the running turn. */
  waiting: LiveCommand[];
}
