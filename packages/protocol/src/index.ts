export type {
  Api,
  FileDiff,
  PiInstall,
  Question,
  Review,
  ScriptedCall,
  SessionSummary,
  Sessions,
  SessionTimeline,
  Snapshot,
  Status,
  TourStop,
} from "./api.ts";
export { jsonLine, jsonlReader } from "./jsonl.ts";
export type { LiveAddress, LiveCommand, LiveState, LiveTool } from "./live.ts";
export {
  type Overlay,
  PROBE_RECORD,
  PROBE_VARIABLE,
  type ProbeMessage,
  type ProbeOptions,
  type ProbeOrder,
  type ProbeReport,
  type SentRequest,
} from "./probe.ts";
