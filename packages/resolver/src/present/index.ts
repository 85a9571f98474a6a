export { type Baseline, changesSince, parseBaseline, takeBaseline, withFirstSights, withSeen } from "./baseline.ts";
export { agreementText, basisLabel, doubtsOf, toneOf, unknownText } from "./basis.ts";
export { checkAgainst, ignoredSettings, type Policy } from "./check.ts";
export { compareSides, hasNoTools, NO_COMPARISON, type Parting, statesByLayer } from "./compare.ts";
export type { ContextGroup } from "./context.ts";
export {
  CONTEXT_STATE_LABELS,
  contextGroups,
  contextNotes,
  filterContext,
  skillDisagreements,
  sortContext,
  suggestionText,
} from "./context.ts";
export {
  changedNames,
  gapText,
  LAYER_LABELS,
  launchText,
  MODE_LABELS,
  modeName,
  offeredText,
  plainText,
  STATE_LABELS,
  tokenDifference,
  withoutHome,
} from "./labels.ts";
export { heldBack, isLarge, stateOfAll, steadyGroups } from "./layout.ts";
export { agentText, childRouteText, childrenKeepText } from "./pi-subagents.ts";
export { countsOf, filterGroups, isNarrowing, type Query, SORTS, sortTools, toolFilter } from "./query.ts";
export { hasEditsElsewhere, revertHere, withCheckedUndo } from "./revert.ts";
export {
  conflictText,
  disagreements,
  editKey,
  effectsText,
  exposedText,
  leftText,
  newProblems,
  overruledText,
  savedMessage,
  saveSummary,
  shortfallOf,
} from "./save.ts";
export { entriesSetIn, entriesSummary, type SetEntry } from "./scope-settings.ts";
export { type SeenRecord, type Sighting, sightingOf, sourcesInDoubt } from "./sighting.ts";
export { copyOf, SNIPPET_LABELS, type SnippetKind } from "./snippets.ts";
export { STORED_FAULTS } from "./stored-format.ts";
export { FIELD_LABELS, type RecordChange, type RecordField, type ToolRecord, withSortedKeys } from "./tool-record.ts";
export {
  cloneErrors,
  type LockedTool,
  lockDifferences,
  lockedTools,
  lockText,
  parseLock,
  USUAL_MODES,
} from "./tools-lock.ts";
export { type Risk, reachableWriters, writersOf } from "./writers.ts";
