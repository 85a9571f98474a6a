// Has pi-subagents load the companion into every child, for as long as any tool is kept off.

import { createRequire } from "node:module";
import { join } from "node:path";
import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { restricts, SUBAGENT_TOOL, SUBAGENTS } from "@toolscope/resolver";
import { sourceOfTool } from "../../describe/describe-tool.ts";
import { CEILING_SOURCE, subagentsRoot } from "../../describe/pi-subagents.ts";
import { approvalFlag } from "../../describe/trust-facts.ts";
import type { Enforcer } from "../enforce.ts";
import { folderRuleReader, keepsBuiltinOff, rulesOfCall } from "./folder-rules.ts";
import { writeHandover } from "./handover.ts";
import { hostRefusal, LAUNCH_TOOL } from "./host-powers.ts";

interface Registered {
  dispose: () => void;
}

type Register = (request: object) => Registered;

/** The actions that start nothing, and so need no companion in a child. */
const PASSIVE_ACTIONS = ["list", "get", "models", "guide", "status", "children.list", "doctor", "interrupt", "stop"];

/** A function that the package exports, from the very copy that Pi loaded. */
async function exported(root: string, subpath: string, name: string): Promise<Register> {
  const file = createRequire(join(root, "package.json")).resolve(`${SUBAGENTS}/${subpath}`);
  return (await import(file))[name];
}

interface Options {
  agentDir: string;
  /** The companion's own file. */
  entry: string;
  /** A Pi that is only looked at starts no child, and must write nothing. */
  probing: boolean;
}

export function bindChildren(pi: ExtensionAPI, enforcer: Enforcer, { agentDir, entry, probing }: Options): void {
  const { policy } = enforcer;
  let session: ExtensionContext | undefined;
  let required: Registered | undefined;
  let ceiling: Registered | undefined;
  /** Why children would not follow the rules. */
  let obstacle: string | undefined;
  let handedOver = false;
  /** A call of this turn starts a child in a folder that has rules. */
  let isBoundThere = false;
  let known = "";
  let pending = Promise.resolve();

  const readFolder = folderRuleReader(agentDir, approvalFlag());
  const isRestricted = (): boolean => isBoundThere || policy.off.size > 0 || restricts(policy.sources);
  const signature = (): string => JSON.stringify([isRestricted(), policy.sources.profile?.tools, ...policy.off]);
  const packageRoot = (): string | undefined => {
    // Flags can leave out the tool, and the package's commands start children too.
    const offers = [...pi.getAllTools(), ...pi.getCommands()].filter(({ name }) => name.startsWith(SUBAGENT_TOOL));
    return [...new Set(offers.map(({ sourceInfo }) => sourceInfo.path))].map(subagentsRoot).find(Boolean);
  };

  const release = (): void => {
    required?.dispose();
    ceiling?.dispose();
    required = ceiling = obstacle = undefined;
  };

  const handOver = (context: ExtensionContext): string => {
    if (probing) return entry;
    handedOver = true;
    return writeHandover(agentDir, context.sessionManager.getSessionId(), entry, {
      cwd: context.cwd,
      trusted: context.isProjectTrusted(),
      approve: approvalFlag(),
      off: [...policy.off],
      profile: policy.sources.profile?.tools,
      sources: Object.fromEntries(enforcer.tools().map((tool) => [tool.name, sourceOfTool(tool)])),
    });
  };

  /** This also stops the launches that are no tool call: commands, schedules and other extensions' requests. */
  const forbidChildren = async ({ sessionManager }: ExtensionContext, root: string): Promise<void> => {
    const limit = await exported(root, "capability-ceiling", "registerSubagentCapabilityCeiling");
    const sessionId = sessionManager.getSessionId();
    ceiling ??= limit({ sessionId, source: CEILING_SOURCE, ceiling: { allowedAgents: [] } });
  };

  const register = async (context: ExtensionContext, root: string): Promise<void> => {
    const sessionId = context.sessionManager.getSessionId();
    try {
      const extensions = [{ id: "toolscope", path: handOver(context) }];
      const require = await exported(root, "required-child-extensions", "registerRequiredChildExtensions");
      required ??= require({ sessionId, extensions, requireForAllRunners: true });
      ceiling?.dispose();
      ceiling = obstacle = undefined;
    } catch (error) {
      obstacle = error instanceof Error ? error.message.split("\n")[0] : String(error);
      await forbidChildren(context, root);
    }
  };

  const update = async (): Promise<void> => {
    if (!session) return;
    if (isRestricted()) {
      const root = packageRoot();
      if (root) await register(session, root);
      return;
    }
    release();
    // Children that are running get their tools back too.
    if (handedOver) handOver(session);
  };

  /** Updates run one at a time. One that fails has left `obstacle` set, or had only tools to give back. */
  const sync = (): Promise<void> => {
    known = signature();
    pending = pending.then(update).catch(() => {});
    return pending;
  };

  // A schedule that is due could start a child before the rules are handed over.
  pi.on("session_start", async (_event, context) => {
    const root = isRestricted() && packageRoot();
    if (root) await forbidChildren(context, root).catch(() => {});
  });
  // This comes after every `session_start`. Only one extension may register, and another would fail if it came second.
  pi.on("resources_discover", async (_event, context) => {
    session = context;
    await sync();
  });
  enforcer.onApply(() => {
    if (known !== signature()) void sync();
  });
  // The calls of one turn run side by side, so none may release what another needs.
  pi.on("turn_end", () => {
    isBoundThere = false;
  });
  pi.on("session_shutdown", async () => {
    session = undefined;
    await pending;
    release();
  });

  pi.on("tool_call", async ({ toolName, input }, context) => {
    if (toolName !== SUBAGENT_TOOL && toolName !== LAUNCH_TOOL) return undefined;
    if (!packageRoot()) return undefined;
    session ??= context;
    const there = rulesOfCall(readFolder, context, input);
    isBoundThere ||= restricts(there);
    enforcer.refresh(context);
    await sync();
    const action = String(Reflect.get(input, "action")).trim();
    if (!isRestricted() || PASSIVE_ACTIONS.includes(action)) return undefined;
    const checksWorkflows = pi
      .getAllTools()
      .some(({ name, exposure }) => name === LAUNCH_TOOL && exposure !== "hidden");
    // A project pane is a Pi of its own, and no child.
    const why = action === "project.open" ? "It would be a Pi of its own." : obstacle;
    const reason = why
      ? `This cannot start, since the user's Toolscope rules would not hold in it. ${why}`
      : hostRefusal(input, (name) => policy.isOff(name) || keepsBuiltinOff(there, name), checksWorkflows);
    return reason ? { block: true, reason } : undefined;
  });
}
