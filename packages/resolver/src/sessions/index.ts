export { driftText } from "./drift-text.ts";
export { type Call, type Fact, factOf, LOADING_TOOLS } from "./fact.ts";
export { neededScenarios, sessionJudge } from "./judge.ts";
export { SESSION_ENTRY, type SessionRecord } from "./session-record.ts";
export { type OpenFacts, type OpenTool, openTools, type RecordedTools } from "./session-tools.ts";
export { suggest } from "./suggestion.ts";
export { type Timeline, type TimelineEvent, timelineOf } from "./timeline.ts";
export { type ToolUse, type Usage, unusedTools } from "./usage.ts";
export {
  type Comparison,
  type Drift,
  isAllClear,
  type SessionVerdict,
} from "./verdict.ts";
