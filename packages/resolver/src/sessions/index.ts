export { type Drift, judgeSession, neededModes, type SessionVerdict } from "./drift.ts";
export { SESSION_ENTRY, type SessionRecord } from "./session-record.ts";
export { suggest } from "./suggestion.ts";
export { type Call, type Fact, factOf, type Timeline, type TimelineEvent, timelineOf } from "./timeline.ts";
export { type ToolUse, type Usage, unusedTools } from "./usage.ts";
