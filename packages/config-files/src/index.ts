export { historyDir, readHistory, recordSave, type SaveNote } from "./history.ts";
export { keepLastRules, readLastRules, rememberRules } from "./last-rules.ts";
export { manifestIn } from "./manifest.ts";
export { hasEnded } from "./owner.ts";
export {
  type ConfigPaths,
  companionDir,
  configPaths,
  defaultAgentDir,
  expandHome,
  foldersAbove,
  liveDir,
  projectCompanionDir,
} from "./paths.ts";
export { readSharedMcp, sharedMcpPaths } from "./pi-mcp-adapter.ts";
export { causeOf, errorCode, type ReadFile, Refusal, readConfig } from "./read.ts";
export { type Rewrite, rewritesFor, rewritesToUndo } from "./rewrite.ts";
export { saveDraft, writeConfigFiles } from "./write.ts";
