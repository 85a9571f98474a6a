import { type Draft, filesOf, scopeOfFile } from "../config/draft.ts";
import { LOADER } from "../config/rules.ts";
import { type Composition, compose, type Difference, decidingStep, differences } from "../layers/compose.ts";
import { type Input, withDraft } from "../layers/input.ts";
import { adapterInCharge } from "../layers/pi-mcp-adapter-servers.ts";
import { beginPiStart } from "../layers/pi-start.ts";
import { isGateway, isIndirect } from "../model/catalog.ts";
import { sameJson } from "../model/json.ts";
import { FILE_IDS, type FileId, lockAdvice, type Scope } from "../model/setup.ts";
import { type Attempt, attemptOf, finishPlanning, startPlanning, withChanges } from "./attempt.ts";
import {
  addRules,
  dropExceptions,
  type EditStep,
  editDefaultTools,
  liftRules,
  openGateway,
  resumeAutoCodemode,
  stopAutoCodemode,
  type Wanted,
} from "./edit-steps.ts";
import { planLoading } from "./loading.ts";
import { moveAdapterPatterns } from "./pi-mcp-adapter.ts";
import { withRulesForChildren } from "./pi-subagents.ts";
import { editToolExposure, exposeDirectly } from "./server-edits.ts";
import { planSources } from "./source-edits.ts";
import type { Obstacle } from "./wish.ts";
import { satisfies, type Wish, type WishedState } from "./wish.ts";

const PROJECT_FILES = FILE_IDS.filter((file) => scopeOfFile(file) === "project");

export interface Plan {
  /** The given draft with the plan's edits on top. */
  draft: Draft;
  /** The tools that the edits are for, those of whole sources too. */
  granted: Map<string, WishedState>;
  /** The wishes that no edit in the scope can grant. */
  refused: Obstacle[];
  /** The tools of a source that cannot follow the rest of it. */
  left: Obstacle[];
  /** What the user's files now grant, and this project's overrule. */
  overruled: Obstacle[];
  /** Tools outside the wish that change too. */
  sideEffects: Difference[];
  /** Tools that were to come back on demand, and are declared because no gateway reaches them. */
  exposed?: string[];
  /** Why the edits will do nothing until the project is trusted. */
  inactive?: string;
}

/** Pi's own settings come first, and then the companion's rules. */
const SETTINGS_ROUTES: EditStep[][] = [
  [liftRules],
  [liftRules, dropExceptions],
  [liftRules, resumeAutoCodemode],
  [liftRules, editDefaultTools],
  [liftRules, editToolExposure],
  [liftRules, editDefaultTools, stopAutoCodemode],
  [liftRules, editDefaultTools, openGateway],
  [liftRules, exposeDirectly],
];
const RULE_ROUTES: EditStep[][] = [
  [liftRules, addRules],
  [liftRules, editDefaultTools, addRules],
  [liftRules, exposeDirectly, addRules],
  [liftRules, moveAdapterPatterns, editToolExposure],
  [liftRules, moveAdapterPatterns, exposeDirectly],
];

function routesFor({ means }: Wish): EditStep[][] {
  if (means === "settings") return SETTINGS_ROUTES;
  return means === "rules" ? [...RULE_ROUTES, ...SETTINGS_ROUTES] : [...SETTINGS_ROUTES, ...RULE_ROUTES];
}

/** A tool that only an extension's code turned off is not off for good: that code can bring it back. */
function isGranted(now: Composition, name: string, state: WishedState): boolean {
  const tool = now.tools.get(name);
  if (!tool || !satisfies(tool.state, state)) return false;
  const { layer, file } = decidingStep(tool);
  return (
    state !== "off" || layer !== "runtime" || now.keptOff.has(name) || file === now.run.files["disable-tools"].path
  );
}

function unmet({ now }: Attempt, tools: Wish["tools"]): Wanted {
  return [...tools].flatMap(([name, state]): Wanted => {
    const tool = now.tools.get(name);
    return tool && !isGranted(now, name, state) ? [[tool, state]] : [];
  });
}

function applySteps(start: Attempt, scope: Scope, wanted: Wanted, steps: EditStep[]): Attempt {
  return steps.reduce((attempt, step) => withChanges(attempt, step(attempt, scope, wanted)), start);
}

/** Follows a route for the tools whose wish it grants, and leaves no edit behind for the others. */
function follow(start: Attempt, scope: Scope, open: Wanted, route: EditStep[]): Attempt {
  for (let wanted = open; wanted.length > 0; ) {
    const tried = applySteps(start, scope, wanted, route);
    const granted = wanted.filter(([{ name }, state]) => isGranted(tried.now, name, state));
    if (granted.length === wanted.length) return tried;
    wanted = granted;
  }
  return start;
}

interface Search {
  start: Attempt;
  attempt: Attempt;
  /** Every tool that was wished for, by name or by its source. */
  tools: Wish["tools"];
  failed: Set<string>;
}

function search(given: Input, draft: Draft, wish: Wish): Search {
  const { scope, sources = new Map<string, WishedState>() } = wish;
  const servers = given.catalog.tools.flatMap(({ name, mcp }) =>
    mcp && (wish.tools.has(name) || sources.has(`mcp:${mcp.server}`)) ? [mcp.server] : [],
  );
  const start = startPlanning(given, draft, scope, [...new Set(servers)]);
  const planned = planSources(start, wish);
  const tools: Wish["tools"] = new Map([...planned.tools, ...wish.tools]);
  let { attempt } = planned;
  // One wish can undo another, as when `codemode` goes off under a tool that needs it. A second round mends that.
  let wanted = unmet(attempt, tools);
  for (const route of [...routesFor(wish), ...routesFor(wish)]) {
    const next = follow(attempt, scope, wanted, route);
    if (next !== attempt) wanted = unmet(next, tools);
    attempt = next;
  }
  attempt = withRulesForChildren(start.now, attempt, { ...wish, tools });
  // A tool that only this project brings has no setting among the user's, but a rule can name it.
  const absent = [...wish.tools].filter(([name, state]) => state === "off" && !start.now.tools.has(name));
  const here = absent.length > 0 ? attemptOf(given, draft).now.tools : undefined;
  const brought = absent.flatMap(([name, state]): Wanted => {
    const tool = here?.get(name);
    return tool ? [[tool, state]] : [];
  });
  attempt = applySteps(attempt, scope, brought, [addRules]);
  const isMet = (name: string, wished: WishedState): boolean =>
    (attempt.now.tools.has(name) || start.now.tools.has(name) || brought.some(([tool]) => tool.name === name)) &&
    satisfies(attempt.now.tools.get(name)?.state ?? "off", wished);
  const failed = new Set([...tools].flatMap(([name, wished]) => (isMet(name, wished) ? [] : [name])));
  return { start, attempt, tools, failed };
}

/** Why each of the failed wishes fails, and what would grant it. */
function obstaclesOf(given: Input, draft: Draft, { scope }: Wish, { attempt, tools, failed }: Search): Obstacle[] {
  if (failed.size === 0) return [];
  const { files, locks } = attempt.now.run.setup;
  const lock = locks?.[`${scope}-settings`];
  const broken = [files[`${scope}-settings`], files[`${scope}-mcp`]].find(({ fault }) => fault);
  const open = new Map([...tools].filter(([name]) => failed.has(name)));
  const tried = applySteps(attempt, scope, unmet(attempt, open), [liftRules, editDefaultTools, editToolExposure]);
  const other: Scope = scope === "user" ? "project" : "user";
  const elsewhere = search(given, draft, { scope: other, tools: open });
  const both = finishPlanning(elsewhere.attempt, draft, other);
  const afterOther = compose(withDraft({ ...given, trust: "trusted" }, both));
  const inBoth = search(given, both, { scope, tools: open });
  const remedy = (name: string, wished: WishedState): string => {
    if (satisfies(afterOther.tools.get(name)?.state ?? "off", wished))
      return `The same switch in the ${other} scope does it.`;
    return inBoth.failed.has(name)
      ? "No setting changes that."
      : `Switch it in the ${other} scope first, and then in this one.`;
  };
  const reasonFor = (name: string, wished: WishedState): string => {
    if (name === LOADER) return "The loader is there while any tool is on demand, and goes with the last of them.";
    if (broken?.fault) {
      const { line, message } = broken.fault;
      return `\`${broken.path}\` must be repaired first: ${line ? `at line ${line}, ` : ""}${message}.`;
    }
    if (lock) return `The settings file is locked. ${lockAdvice(lock)}`;
    const tool = tried.now.tools.get(name);
    if (!tool) return "No tool has this name.";
    const { text, file } = decidingStep(tool);
    const parent = given.setup.parents?.find((one) => one.file.path === file);
    return `${text} ${parent ? `Switch it with \`${parent.folder}\` as the project.` : remedy(name, wished)}`;
  };
  return [...open].map(([name, wished]) => ({ name, reason: reasonFor(name, wished) }));
}

function overruling(here: Composition, wishes: Iterable<[string, WishedState]>): Obstacle[] {
  return [...wishes].flatMap(([name, wished]) => {
    const tool = here.tools.get(name);
    return tool && !satisfies(tool.state, wished) ? [{ name, reason: decidingStep(tool).text }] : [];
  });
}

/** The project adds nothing to the user's files, so what is planned for the user holds here as it is. */
function isProjectless({ catalog, setup }: Input, draft: Draft): boolean {
  const hasFiles = PROJECT_FILES.some((file) => setup.files[file].exists || filesOf(draft).includes(file));
  return !hasFiles && !setup.parents?.length && !catalog.adapter;
}

/** The tools that the draft changes for the user, and on which this project has the last word. */
export function overruledIn(input: Input, draft: Draft): Obstacle[] {
  if (isProjectless(input, draft)) return [];
  const planned = startPlanning(input, draft, "user");
  const changes = differences(compose(planned.input), planned.now).filter(
    ({ name }) => name !== LOADER && !isGateway(name),
  );
  return overruling(
    compose(withDraft(input, draft)),
    changes.map(({ name, to }) => [name, to]),
  );
}

/** Why the draft's edits to the project will do nothing yet, if they will not. */
export function whyInactive(input: Input, draft: Draft): string | undefined {
  const run = beginPiStart(withDraft(input, draft));
  const needsTrust = (file: FileId): boolean =>
    scopeOfFile(file) === "project" && !(file === "project-mcp" && adapterInCharge(run));
  return !run.trust.trusted && filesOf(draft).some(needsTrust) ? run.trust.reason : undefined;
}

function wasExposed({ start, attempt }: Search, name: string): boolean {
  const [before, after] = [start, attempt].map(({ now }) => now.tools.get(name)?.registration.configured);
  return before !== undefined && isIndirect(before) && after === "direct";
}

/** Turns a wish into the smallest edits that grant it. Each is proved by resolving it. */
export function plan(given: Input, earlier: Draft, wish: Wish): Plan {
  const { scope, sources } = wish;
  const loading = planLoading(given, earlier, wish);
  const before = loading.draft;
  const found = search(given, before, wish);
  const { start, attempt, tools, failed } = found;
  const draft = finishPlanning(attempt, before, scope);
  const granted = new Map([...tools].filter(([name]) => !failed.has(name)));
  const obstacles = obstaclesOf(given, before, wish, found);
  const isRefusal = ({ name }: Obstacle): boolean =>
    wish.tools.has(name) || (granted.size === 0 && sameJson(attempt.draft.edits, start.draft.edits));
  const [was, here] =
    scope === "project" || isProjectless(given, before)
      ? [start.now, attempt.now]
      : [compose(withDraft(given, before)), compose(withDraft(given, draft))];
  const isWished = (name: string): boolean =>
    tools.has(name) || sources?.has((here.tools.get(name) ?? was.tools.get(name))?.source ?? "") === true;
  return {
    draft,
    granted,
    refused: [...loading.refused, ...obstacles.filter(isRefusal)],
    left: obstacles.filter((obstacle) => !isRefusal(obstacle)),
    overruled: [...loading.overruled, ...overruling(here, granted)],
    sideEffects: differences(was, here).filter(({ name }) => !isWished(name)),
    exposed: [...granted].flatMap(([name, state]) => (state === "on" && wasExposed(found, name) ? [name] : [])),
    inactive: whyInactive(given, draft),
  };
}
