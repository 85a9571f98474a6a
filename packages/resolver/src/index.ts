export {
  applyDraft,
  type Change,
  conflictsOf,
  type Draft,
  EDIT_MARKS,
  type Edit,
  filesOf,
  handSnippet,
  isEmptyDraft,
  keyOf,
  latestSteps,
  listChange,
  NO_DRAFT,
  partFor,
  pendingPart,
  rebase,
  revise,
  savedValue,
  scopeOfFile,
  withCompanions,
  withStandingSteps,
} from "./config/draft.ts";
export { editCommented } from "./config/edit-commented.ts";
export { editItem, editText } from "./config/edit-text.ts";
export {
  editsFor,
  HISTORY_FORMAT,
  revertOf,
  type Save,
  savesFor,
  undoneIds,
  withCurrentSteps,
  withDatedSteps,
} from "./config/history.ts";
export { maskText } from "./config/mask.ts";
export { variablesOf } from "./config/mcp-connection.ts";
export { joinDrafts, replay } from "./config/merge.ts";
export {
  changesLoading,
  entryWith,
  isIdleFilter,
  isPackagePath,
  packageId,
  packageIndex,
  packageSources,
  RESOURCE_KINDS,
  valueAt,
  withoutLoadingEdits,
} from "./config/packages.ts";
export { parseConfig, parseObject, withoutBom } from "./config/parse.ts";
export {
  type AdapterLayer,
  adapterLayers,
  definesServer,
  entryIn,
  mergedEntry,
  mergedSettings,
  takesEdit,
  toolKeysOf,
} from "./config/pi-mcp-adapter.ts";
export { authValues, modelValues, namedStrings, parseLeniently, serverValues } from "./config/private-values.ts";
export type { Profile, ScopedRules } from "./config/profiles.ts";
export {
  activator,
  isProfileEdit,
  isProfileName,
  PROFILE_FLAG,
  PROFILE_NAME_RULE,
  profileNamed,
  profilesIn,
  profilesOf,
  setProfile,
  whyUnusable,
} from "./config/profiles.ts";
export type { Subject } from "./config/rule-entries.ts";
export {
  allRules,
  hasRules,
  isDeferrable,
  LOADER,
  LOADER_MOST,
  LOADER_PARAMETERS,
  loaderDescription,
  RULES_FORMAT,
  type RuleSources,
  restricts,
  ruleJudge,
  ruleList,
  turnsOff,
  type Verdict,
  withProfile,
} from "./config/rules.ts";
export { type Named, type Secret, secretParts } from "./config/secret-parts.ts";
export { isEditable } from "./config/shape.ts";
export { repairText } from "./config/syntax.ts";
export { savedDecision, type TrustFacts, trustsFolder } from "./config/trust-store.ts";
export {
  type Answer,
  closestAnswer,
  exactAnswer,
  keepsChanging,
  type ModelInfo,
  type PiReply,
} from "./evaluation/answer.ts";
export { type Basis, type Evaluation, evaluate } from "./evaluation/evaluate.ts";
export { lineContextOf } from "./evaluation/line-context.ts";
export { needsPi } from "./evaluation/needs-pi.ts";
export { predict, reconcileWithRequest, unexplained, withRowsOfStoppedServers } from "./evaluation/reconcile.ts";
export type { SentText } from "./evaluation/reconcile-prompt.ts";
export { reconcileWithPrompt } from "./evaluation/reconcile-prompt.ts";
export { changesBetween, type Resolution, resolve, stateOfName } from "./evaluation/resolve.ts";
export {
  AS_SAVED,
  argsOf,
  inputOf,
  questionKey,
  questionOf,
  type Scenario,
  type Snapshot,
  scenarioOf,
  trustIn,
  whyNotRunnable,
} from "./evaluation/scenario.ts";
export type { PromptOrigins } from "./evaluation/split-prompt.ts";
export { bareLine } from "./evaluation/split-prompt.ts";
export {
  type Command,
  type LineContext,
  readCommand,
  sessionFlagsThatMatter,
  sessionNotice,
} from "./flags/command.ts";
export { withFlag, withMode } from "./flags/edit-line.ts";
export { choosesTools, modeOf, parseFlags, splitFlags } from "./flags/parse-flags.ts";
export { pastedLine } from "./flags/pasted-line.ts";
export { isSafeLaunch, shownArgs } from "./flags/safe-launch.ts";
export { shellQuote, shellWords } from "./flags/shell-words.ts";
export { usedLine } from "./flags/used-line.ts";
export { ruleSources } from "./layers/companion.ts";
export {
  type Composition,
  compose,
  type Difference,
  decidingStep,
  differences,
  TOOL_STATES,
  type Tool,
  type ToolState,
} from "./layers/compose.ts";
export type { ContextRow } from "./layers/context.ts";
export { tokensIn } from "./layers/context.ts";
export { sentTokens } from "./layers/cost.ts";
export { registeredFlags } from "./layers/extension-flags.ts";
export type { Group } from "./layers/groups.ts";
export { type Input, withDraft } from "./layers/input.ts";
export { namePrefixOf } from "./layers/mcp-servers.ts";
export { isUnloaded, packagesOf } from "./layers/packages.ts";
export { beginPiStart, LAYERS, type Layer, type Step } from "./layers/pi-start.ts";
export { canStartChildren, childAgents, reachedByChildren } from "./layers/pi-subagents.ts";
export { COMPANION } from "./layers/registry.ts";
export { beyondLists } from "./layers/selection.ts";
export { type ListMode, listMode, type Sign, splitEntry } from "./layers/tool-list.ts";
export type { Trust, TrustChoice } from "./layers/trust.ts";
export { type UnlistedSource, unlistedExtensions, unlistedServers } from "./layers/unlisted.ts";
export { withoutProject } from "./layers/without-project.ts";
export {
  BUILTIN,
  BUILTIN_MCP,
  BUILTIN_TOOLS,
  type Catalog,
  type CatalogExtension,
  type CatalogServer,
  type CatalogTool,
  EXPOSURES,
  estimateTokens,
  extensionLabel,
  GATEWAYS,
  HINTS,
  isGateway,
  isIndirect,
  isUndeclarable,
  type MissingPackage,
  NO_CATALOG,
  placeholderTool,
  publicSource,
  type SeenChange,
} from "./model/catalog.ts";
export {
  getIn,
  isRecord,
  type Json,
  type JsonObject,
  mapStrings,
  nestsTooDeep,
  parseJson,
  sameJson,
  setIn,
  stringsIn,
} from "./model/json.ts";
export { LIMITS } from "./model/limits.ts";
export { MODE_FLAGS, MODES, type Mode } from "./model/mode.ts";
export { nearest } from "./model/nearest.ts";
export { slashed } from "./model/paths.ts";
export { matcher, splitList } from "./model/patterns.ts";
export {
  ADAPTER,
  ADAPTER_FILES,
  ADAPTER_GATEWAYS,
  adapterName,
  filtersKey,
  isAdapterSource,
  PREFIX_STYLES,
  proxyName,
  resourceToolName,
  type SeenAdapter,
  type SeenAdapterServer,
  type SharedName,
} from "./model/pi-mcp-adapter.ts";
export {
  type CatalogAgent,
  type CatalogChildren,
  HOST_POWERS,
  type HostPower,
  SUBAGENT_TOOL,
  SUBAGENTS,
} from "./model/pi-subagents.ts";
export type { CatalogResource, CatalogSkill, PromptPart } from "./model/prompt.ts";
export { skillId } from "./model/prompt.ts";
export {
  type ConfigFile,
  FILE_IDS,
  type FileId,
  type Files,
  type Lock,
  lockAdvice,
  NO_CONTENTS,
  type ParentSettings,
  type Place,
  SCOPES,
  type Scope,
  type Setup,
} from "./model/setup.ts";
export { isReplaceableSearch, isSearchable, TOOL_SEARCH } from "./model/tool-search.ts";
export { featuresOf, KNOWN_VERSIONS, PINNED_VERSION } from "./model/versions.ts";
export { baseName, count, figure, listNames } from "./model/words.ts";
export { attemptOf, withChanges } from "./plan/attempt.ts";
export { type Elsewhere, type Gap, gapsOf } from "./plan/elsewhere.ts";
export { planFix } from "./plan/fix.ts";
export { whyUnmet } from "./plan/loading.ts";
export { withoutRulesForChildren } from "./plan/pi-subagents.ts";
export { type Plan, plan, whyInactive } from "./plan/plan.ts";
export { PRESETS, type PresetId, planPreset } from "./plan/presets.ts";
export { namesSavedProfile, planInProfile, planNewProfile, planRename, profileToCheck } from "./plan/profiles.ts";
export { nearMiss, select, selectWidely } from "./plan/select.ts";
export { isOrdinary } from "./plan/source-edits.ts";
export type { LoadingWish } from "./plan/wish.ts";
export {
  loadingWord,
  satisfies,
  type Wish,
  type WishedState,
  wishFor,
  wishForSources,
  wishToLoad,
} from "./plan/wish.ts";
export type { Fix, Problem } from "./problems/problem.ts";
