export type {
  Admission,
  Asking,
  ChangeReport,
  FieldDifference,
  FileDiff,
  PiInstall,
  ProjectSnapshot,
  Reads,
  Replies,
  Review,
  ScriptedCall,
  SessionSummary,
  Sessions,
  SessionTimeline,
  Stage,
  ToolChange,
  TourStop,
} from "./api.ts";
export { applyChange, changeBetween, type SnapshotChange, SOCKET_PROTOCOL } from "./changes.ts";
export { jsonLine, jsonlReader } from "./jsonl.ts";
export type { LiveAddress, LiveCommand, LiveState, LiveTool } from "./live.ts";
export type { EarlyOverlay, ShownRequest } from "./probe.ts";
export {
  DATA_FILE,
  EARLY_VARIABLE,
  type FilesUsed,
  type Overlay,
  PROBE_PROMPT,
  PROBE_RECORD,
  PROBE_VARIABLE,
  type ProbeMessage,
  type ProbeOptions,
  type ProbeOrder,
  type ProbeReport,
  type SentRequest,
} from "./probe.ts";
