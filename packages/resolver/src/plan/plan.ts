import { type Change, type Draft, filesOf, revise } from "../config/draft.ts";
import { LOADER } from "../config/rules.ts";
import { isCompanionLoaded } from "../layers/companion.ts";
import {
  type Composition,
  compose,
  type Difference,
  decidingStep,
  differences,
  type ToolState,
} from "../layers/compose.ts";
import { type Input, withDraft } from "../layers/input.ts";
import { beginPiStart } from "../layers/pi-start.ts";
import { isIndirect } from "../model/catalog.ts";
import { sameJson } from "../model/json.ts";
import type { Scope } from "../model/setup.ts";
import { lockAdvice } from "../model/setup.ts";
import {
  addRules,
  type EditStep,
  editDefaultTools,
  editToolExposure,
  exposeDirectly,
  exposureFor,
  liftRules,
  openGateway,
  setServerKey,
  stopAutoCodemode,
  type Wanted,
} from "./edit-steps.ts";

export interface Wish {
  scope: Scope;
  tools: Map<string, ToolState>;
  /** Whole MCP servers, which also covers the tools that they have not listed yet. */
  servers?: Map<string, ToolState>;
  /** Leave a tool as it is where only the companion could change it. */
  withoutCompanion?: boolean;
}

export interface Plan {
  /** The given draft with the plan's edits on top. */
  draft: Draft;
  /** The wishes that no edit can grant. */
  refused: { name: string; reason: string }[];
  /** Tools outside the wish that change too. */
  sideEffects: Difference[];
  /** Why the edits will do nothing until the project is trusted. */
  inactive?: string;
}

/** Pi's own settings first, then the companion's rules. */
const NATIVE_ROUTES: EditStep[][] = [
  [liftRules],
  [liftRules, editDefaultTools],
  [liftRules, editToolExposure],
  [liftRules, editDefaultTools, stopAutoCodemode],
  [liftRules, editDefaultTools, openGateway],
];
const COMPANION_ROUTES: EditStep[][] = [
  [liftRules, addRules],
  [liftRules, editDefaultTools, addRules],
  [liftRules, exposeDirectly, addRules],
];

interface Attempt {
  draft: Draft;
  now: Composition;
}

/** A project's files are planned as Pi will read them once it trusts the project. */
export function asPlanned(input: Input, scope: Scope): Input {
  return scope === "project" ? { ...input, trust: "trusted" } : input;
}

export function attemptOf(input: Input, draft: Draft): Attempt {
  return { draft, now: compose(withDraft(input, draft)) };
}

export function withChanges(input: Input, attempt: Attempt, changes: Change[]): Attempt {
  const { run } = attempt.now;
  const writable = changes.filter(({ file }) => !run.setup.files[file].fault && !run.setup.locks?.[file]);
  const draft = revise(input.setup, attempt.draft, writable);
  if (sameJson(draft, attempt.draft)) return attempt;
  return attemptOf(input, { ...draft, installCompanion: wantsCompanion(input, attempt, draft) });
}

const editsRules = ({ edits }: Draft): boolean => edits.some(({ path }) => path[0] === "toolscope");

/** The companion joins a draft with its first rule, and leaves with its last. */
function wantsCompanion({ setup }: Input, before: Attempt, draft: Draft): boolean {
  if (draft.installCompanion) return editsRules(draft) || !editsRules(before.draft);
  const writesRule = draft.edits.some(({ path, value }) => path[0] === "toolscope" && value !== undefined);
  return writesRule && setup.companion === "absent" && !isCompanionLoaded(before.now.run);
}

/** A tool that only an extension's code turned off is not off for good: that code can bring it back. */
function isGranted(now: Composition, name: string, state: ToolState): boolean {
  const tool = now.tools.get(name);
  if (tool?.state !== state) return false;
  const { layer, file } = decidingStep(tool);
  return (
    state !== "off" || layer !== "runtime" || now.keptOff.has(name) || file === now.run.files["disable-tools"].path
  );
}

function serverChanges({ now }: Attempt, { scope, servers }: Wish): Change[] {
  return [...(servers ?? [])].flatMap(([name, state]) => {
    const server = now.mcp.servers.get(name);
    if (!server) return [];
    if (state === "off") return setServerKey(now, scope, server, "enabled", false);
    const indirect = state === "on-demand" && isIndirect(server.exposure);
    return [
      ...setServerKey(now, scope, server, "enabled", true),
      ...(indirect ? [] : setServerKey(now, scope, server, "exposure", exposureFor(now, state))),
      ...setServerKey(now, scope, server, "toolExposure", {}),
    ];
  });
}

function unmet({ now }: Attempt, { tools }: Wish): Wanted {
  return [...tools].flatMap(([name, state]): Wanted => {
    const tool = now.tools.get(name);
    return tool && !isGranted(now, name, state) ? [[tool, state]] : [];
  });
}

function applyEditSteps(input: Input, start: Attempt, scope: Scope, wanted: Wanted, steps: EditStep[]): Attempt {
  return steps.reduce((attempt, step) => withChanges(input, attempt, step(attempt.now, scope, wanted)), start);
}

/** Follows a route for the tools whose wish it grants, and leaves no edit behind for the others. */
function follow(input: Input, start: Attempt, wish: Wish, route: EditStep[]): Attempt {
  const open = unmet(start, wish);
  for (let wanted = open; wanted.length > 0; ) {
    const tried = applyEditSteps(input, start, wish.scope, wanted, route);
    const granted = wanted.filter(([{ name }, state]) => isGranted(tried.now, name, state));
    if (granted.length === wanted.length) return tried;
    wanted = granted;
  }
  return start;
}

/** What still stands in the way once Pi's own settings ask for the wish. */
function obstacles(input: Input, attempt: Attempt, wish: Wish): (name: string) => string {
  const { files, locks } = attempt.now.run.setup;
  const lock = locks?.[`${wish.scope}-settings`];
  const broken = [files[`${wish.scope}-settings`], files[`${wish.scope}-mcp`]].find(({ fault }) => fault);
  let tried: Attempt | undefined;
  return (name) => {
    if (name === LOADER) return "The loader is there while any tool is on demand, and goes with the last of them.";
    if (broken) return `\`${broken.path}\` must be repaired first.`;
    if (lock) return `The settings file is locked. ${lockAdvice(lock)}`;
    tried ??= applyEditSteps(input, attempt, wish.scope, unmet(attempt, wish), [
      liftRules,
      editDefaultTools,
      editToolExposure,
    ]);
    const tool = tried.now.tools.get(name);
    return tool ? `No edit in this scope changes that. ${decidingStep(tool).text}` : "No tool has this name.";
  };
}

/** Turns a wish into the smallest edits that grant it. Each is proved by resolving it. */
export function plan(given: Input, draft: Draft, wish: Wish): Plan {
  const input = asPlanned(given, wish.scope);
  const start = attemptOf(input, draft);
  let attempt = withChanges(input, start, serverChanges(start, wish));
  const routes = wish.withoutCompanion ? NATIVE_ROUTES : [...NATIVE_ROUTES, ...COMPANION_ROUTES];
  // One wish can undo another, as when `codemode` goes off under a tool that needs it. A second round mends that.
  for (const route of [...routes, ...routes]) attempt = follow(input, attempt, wish, route);

  const reasonFor = obstacles(input, attempt, wish);
  const { trust } = beginPiStart(withDraft(given, attempt.draft));
  const touchesProject = filesOf(attempt.draft).some((id) => id.startsWith("project"));
  return {
    draft: attempt.draft,
    refused: [...wish.tools]
      .filter(
        ([name, state]) => (attempt.now.tools.get(name)?.state ?? (start.now.tools.has(name) ? "off" : "")) !== state,
      )
      .map(([name]) => ({ name, reason: reasonFor(name) })),
    sideEffects: differences(start.now, attempt.now).filter(({ name }) => !wish.tools.has(name)),
    inactive: touchesProject && !trust.trusted ? trust.reason : undefined,
  };
}

export function wishFor(scope: Scope, names: Iterable<string>, state: ToolState): Wish {
  return { scope, tools: new Map([...names].map((name) => [name, state])) };
}
