// What the children of pi-subagents can reach.

import { restricts, ruleJudge, turnsOff } from "../config/rules.ts";
import { proxyName } from "../model/pi-mcp-adapter.ts";
import {
  type CatalogAgent,
  CHILD_ONLY_TOOLS,
  CHILDREN_FORMAT,
  HOST_POWERS,
  SUBAGENT_ENABLER,
  SUBAGENT_TOOL,
} from "../model/pi-subagents.ts";
import { isCompanionLoaded, keepsServerOff, readableFormat, ruleSources } from "./companion.ts";
import type { Composition, Tool } from "./compose.ts";
import { namePrefixOf } from "./mcp-servers.ts";
import type { PiStart } from "./pi-start.ts";
import { isBehind, offerToChildren, opensServer } from "./pi-subagents-offer.ts";
import type { Server } from "./server.ts";

export interface ChildAgent {
  agent: CatalogAgent;
  /** The model can start it, as long as it can reach `subagent`. */
  startable: boolean;
  /** The tools that it would get. */
  tools: string[];
  /** The other tools that it can call, through the gateways among those. */
  behindGateways: string[];
  /** The tools that it asks for, and that the companion keeps off. */
  keptOff: string[];
  /** The names in its list that no tool has. */
  missing: string[];
  /** Why it may be able to do more than `tools` says. */
  unknown?: string;
}

export const rulesReachChildren = (run: PiStart): boolean =>
  isCompanionLoaded(run) && readableFormat(run) >= CHILDREN_FORMAT;

/** Whether the model can call the package's `subagent`, at once or after enabling it. */
export function canStartChildren({ run, tools, keptOff, gate }: Composition): boolean {
  const tool = tools.get(SUBAGENT_TOOL);
  if (!tool || tool.registration.tool.owner !== run.catalog.children?.owner) return false;
  if (tool.state !== "off") return true;
  const canEnable = (tools.get(SUBAGENT_ENABLER)?.state ?? "off") !== "off";
  return canEnable && !keptOff.has(SUBAGENT_TOOL) && !gate.blocks(SUBAGENT_TOOL);
}

const fold = (name: string): string => name.replaceAll("-", "_");
const namesServer = (selector: string, server: string): boolean => fold(selector.split("/")[0] ?? "") === fold(server);

function isSelectedBy(selector: string, { registration }: Tool): boolean {
  const { mcp } = registration.tool;
  const [, ...rest] = selector.split("/");
  return mcp !== undefined && namesServer(selector, mcp.server) && ["", mcp.tool].includes(rest.join("/"));
}

function namesWantedBy(agent: CatalogAgent, now: Composition): string[] {
  const { run, selection } = now;
  const grantable = [...offerToChildren(now).tools.values()];
  const isDefault = ({ name, registration: { tool, extension, exposure } }: Tool): boolean =>
    selection.includes(name) ||
    (extension !== undefined &&
      tool.owner !== run.catalog.children?.owner &&
      tool.defaultActive &&
      exposure === "direct");
  const listed = agent.tools ?? grantable.filter(isDefault).map(({ name }) => name);
  const fromServers = grantable.filter((tool) => agent.mcp.some((selector) => isSelectedBy(selector, tool)));
  const names = new Set([...listed, ...fromServers.map(({ name }) => name)]);
  return [...names].filter((name) => !agent.excluded.includes(name));
}

const RUNNERS: Record<NonNullable<CatalogAgent["runner"]>["kind"], string> = {
  command: "runs the program",
  job: "runs as a job of",
  machine: "runs on the machine",
  launcher: "starts through the launcher",
};

export function runnerText({ runner }: CatalogAgent): string | undefined {
  return runner && `${RUNNERS[runner.kind]} \`${runner.name}\``;
}

/** Each of the package's agents, whether or not the model can reach `subagent`. */
export function childAgents(now: Composition): ChildAgent[] {
  const sources = rulesReachChildren(now.run) ? ruleSources(now.run) : {};
  const judge = ruleJudge(sources);
  const isKeptOff = (name: string): boolean => turnsOff(judge(now.tools.get(name) ?? { name, source: "" }));
  const exists = (name: string): boolean => now.tools.has(name) || CHILD_ONLY_TOOLS.includes(name);
  const { agents = [], blocked = false } = now.run.catalog.children ?? {};
  const isRuled = restricts(sources);

  return agents.map((agent): ChildAgent => {
    const { runner, ownExtensions } = agent;
    // Under rules, the package refuses every runner that would not load the companion.
    const isRefused = isRuled && (blocked || (runner !== undefined && runner.kind !== "launcher"));
    const isPi = runner?.kind !== "command" && runner?.kind !== "job";
    const wanted = isPi ? namesWantedBy(agent, now) : [];
    const missing = ownExtensions ? [] : wanted.filter((name) => !exists(name));
    const present = wanted.filter((name) => !missing.includes(name));
    const tools = present.filter((name) => !isKeptOff(name));
    const offered = offerToChildren(now).tools;
    const own = tools.flatMap((name) => offered.get(name) ?? []);
    const behindGateways = [...offered.values()]
      .filter((tool) => own.some((gateway) => isBehind(gateway, tool)))
      .flatMap(({ name }) => (tools.includes(name) || isKeptOff(name) ? [] : [name]));
    const hasUnseenTools = ownExtensions && (agent.tools === undefined || !tools.every(exists));
    const unknown = runner
      ? `${runnerText(agent)}, which Toolscope cannot see into`
      : hasUnseenTools
        ? "loads extensions of its own, whose tools are not listed"
        : undefined;
    const keptOff = present.filter(isKeptOff);
    return { agent, startable: !agent.unavailable && !isRefused, tools, behindGateways, keptOff, missing, unknown };
  });
}

/** The tools that are off for the model, and that it reaches through children all the same, with their agents. */
export function reachedByChildren(now: Composition): Map<string, string[]> {
  const reached = new Map<string, string[]>();
  if (!canStartChildren(now)) return reached;
  const isOff = (name: string): boolean => now.tools.get(name)?.state === "off";
  for (const { agent, startable, tools, behindGateways } of childAgents(now)) {
    for (const name of startable ? [...tools, ...behindGateways].filter(isOff) : [])
      reached.set(name, [...(reached.get(name) ?? []), agent.name]);
  }
  for (const name of HOST_POWERS) {
    const isGuarded = now.keptOff.has(name) && rulesReachChildren(now.run);
    if (isOff(name) && !isGuarded && !reached.has(name)) reached.set(name, []);
  }
  return reached;
}

/** The servers that the project stops, and that a child in another folder can call all the same. */
export function serversReachedByChildren(now: Composition): Server[] {
  if (!canStartChildren(now)) return [];
  const { tools: offered, revived } = offerToChildren(now);
  const reaches = ({ agent, startable, tools }: ChildAgent, server: Server): boolean =>
    startable &&
    (agent.mcp.some((selector) => namesServer(selector, server.name)) ||
      agent.tools?.some((name) => name === proxyName(server.name) || name.startsWith(namePrefixOf(server))) ||
      tools.flatMap((name) => offered.get(name) ?? []).some((tool) => opensServer(tool, server)));
  return revived
    .filter((server) => !(rulesReachChildren(now.run) && keepsServerOff(now.run, server)))
    .filter((server) => childAgents(now).some((child) => reaches(child, server)));
}
