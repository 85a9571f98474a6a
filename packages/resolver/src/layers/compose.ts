import { activateProfile, applyCompanion, refusesProfile } from "./companion.ts";
import type { Cost } from "./cost.ts";
import { pricer, sentTokens } from "./cost.ts";
import { extensionFlagError } from "./extension-flags.ts";
import { applyExtensions } from "./extensions.ts";
import { applyFlags, type Gate } from "./flags.ts";
import type { Input } from "./input.ts";
import { loadFailures } from "./loading.ts";
import { applyMcp, turnOnGateways } from "./mcp.ts";
import { type McpConfig, readMcpConfig } from "./mcp-servers.ts";
import { addAdapterTools } from "./pi-mcp-adapter.ts";
import { beginPiStart, LAYERS, type PiStart, type Step, stepOf } from "./pi-start.ts";
import { hideForScripts } from "./reach.ts";
import type { Registration } from "./registration.ts";
import { buildRegistry, carrierOf, sourceOf } from "./registry.ts";
import { declaredUnder, routeFinder } from "./routes.ts";
import { applyDisableTools, replayActive, replayRequest } from "./runtime.ts";
import { applySelection } from "./selection.ts";

export const TOOL_STATES = ["declared", "on-demand", "off"] as const;
export type ToolState = (typeof TOOL_STATES)[number];

export interface Tool extends Cost {
  name: string;
  state: ToolState;
  /** `builtin`, an extension's short name, or `mcp:` and a server's name. */
  source: string;
  carrier?: string;
  steps: Step[];
  active: boolean;
  /** The tool through which the model reaches it, where it is on demand. */
  via?: string;
  registration: Registration;
}

export interface Composition {
  tools: Map<string, Tool>;
  /** The names in the request, in order. */
  declared: string[];
  /** What the tools add to the request, their parts of the system prompt included. */
  tokens: number;
  /** Pi's own message, where it would refuse to start. */
  refusal?: string;
  /** The names that `defaultTools` selects. */
  selection: string[];
  /** The names that the companion keeps off. */
  keptOff: Set<string>;
  run: PiStart;
  mcp: McpConfig;
  gate: Gate;
}

function refusalOf(run: PiStart): string | undefined {
  const [failure] = loadFailures(run);
  const { fault, path } = run.files.trust;
  if (run.flags.error) return run.flags.error;
  if (refusesProfile(run)) return "Unknown option: --tool-profile";
  if (fault && !run.trust.chosen) return `Failed to read trust store ${path}`;
  return failure && `Failed to load extension "${failure.path}": ${failure.message}`;
}

const NEVER_NAMED = stepOf("defaults", "off", "Pi has it, but leaves it off until a list names it.");
const byLayer = (a: Step, b: Step): number => LAYERS.indexOf(a.layer) - LAYERS.indexOf(b.layer);

/** Takes every tool through the layers, in the order in which Pi applies them. */
export function compose(input: Input): Composition {
  const run = beginPiStart(input);
  run.flags.error ??= extensionFlagError(run);
  const mcp = readMcpConfig(run);
  const registry = buildRegistry(run, mcp);

  const selection = applySelection(run, registry);
  const gate = applyFlags(run, registry, selection);
  applyExtensions(run, registry, gate);
  applyMcp(run, registry, mcp, gate);
  activateProfile(run, registry, gate);
  replayActive(run, registry, gate, "active");
  turnOnGateways(run, registry, mcp, "runtime");
  replayActive(run, registry, gate, "selection");
  addAdapterTools(run, registry, mcp.servers);
  applyDisableTools(run);
  const enforced = applyCompanion(run, registry, gate);

  const declared = declaredUnder(run, enforced);
  const inPrompt = hideForScripts(run, registry, declared);
  replayRequest(run, registry, declared);

  const routeTo = routeFinder(run, registry, enforced, declared);
  const price = pricer(run);
  const tools = new Map<string, Tool>();
  let tokens = 0;
  for (const [name, registration] of registry) {
    const isDeclared = declared.has(name);
    const via = isDeclared ? undefined : routeTo(registration);
    const state = isDeclared ? "declared" : via ? "on-demand" : "off";
    const steps = run.steps.get(name) ?? [NEVER_NAMED];
    const view: Tool = {
      name,
      state,
      source: sourceOf(registration),
      carrier: carrierOf(registration),
      ...price(registration.tool, state, inPrompt.has(name)),
      steps: steps.length > 1 ? steps.sort(byLayer) : steps,
      active: run.active.has(name),
      via,
      registration,
    };
    tools.set(name, view);
    tokens += sentTokens(view);
  }

  return {
    tools,
    declared: [...declared],
    tokens,
    refusal: refusalOf(run),
    selection,
    keptOff: enforced.off,
    run,
    mcp,
    gate,
  };
}

/** The step that settles a tool's state. */
export function decidingStep(tool: Tool): Step {
  return tool.steps.findLast((step) => step.effect !== "none") ?? NEVER_NAMED;
}

export interface Difference {
  name: string;
  from: ToolState;
  to: ToolState;
}

/** A tool that one side lacks is off there. */
export function differences(before: Composition, after: Composition): Difference[] {
  const found: Difference[] = [];
  for (const [name, { state: from }] of before.tools) {
    const to = after.tools.get(name)?.state ?? "off";
    if (from !== to) found.push({ name, from, to });
  }
  for (const [name, { state: to }] of after.tools) {
    if (to !== "off" && !before.tools.has(name)) found.push({ name, from: "off", to });
  }
  return found;
}
