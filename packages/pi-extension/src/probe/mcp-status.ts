// Asks built-in MCP about its servers, through its `/mcp` command.

import { setTimeout as sleep } from "node:timers/promises";
import { type AgentSession, type ExtensionAPI, getAgentDir } from "@earendil-works/pi-coding-agent";
import { configPaths, readConfig } from "@toolscope/config-files";
import {
  BUILTIN_MCP,
  type CatalogServer,
  getIn,
  type Json,
  type JsonObject,
  listNames,
  parseObject,
  variablesOf,
} from "@toolscope/resolver";

/** A server's own error text can hold its secrets, so only the kind of failure leaves Pi. */
const REASONS: [RegExp, string][] = [
  [/^failed: Failed to resolve .* from shell command/, "a `!command` in its entry gave no value"],
  [/ENOENT|not found|not recognized/i, "its command or folder was not found"],
  [/EACCES|permission denied/i, "its command may not be run"],
  [/ECONNREFUSED|ENOTFOUND|EAI_AGAIN|fetch failed/i, "its address cannot be reached"],
  [/timed? ?out/i, "it did not answer in time"],
  [/\b40[13]\b/, "it refused the credentials"],
  [/HTTP|\b[45]\d\d\b/, "it answered with an HTTP error"],
  [/closed|exit|EPIPE/i, "it stopped while starting"],
  [/environment|resolve/i, "a value in its entry could not be resolved"],
];

/** The entries that may define a server, with the one that takes precedence first. */
function entriesFor(pi: ExtensionAPI, name: string): (Json | undefined)[] {
  const paths = configPaths(getAgentDir(), process.cwd());
  const saved = (["project-mcp", "user-mcp"] as const).map((id) =>
    getIn(parseObject(readConfig(id, paths[id]).text ?? ""), ["mcpServers", name]),
  );
  return [...saved, pi.getMcpServers?.().find((server) => server.name === name)?.config as Json | undefined];
}

/** Pi reports only the first value that it cannot fill in, so the names come from the entry that has that value. */
function lacksVariables(pi: ExtensionAPI, name: string, reported: string[]): CatalogServer {
  const candidates = entriesFor(pi, name).map(variablesOf);
  const variables = candidates.find((names) => names.some((one) => reported.includes(one))) ?? [];
  const unset = variables.filter((variable) => !process.env[variable]);
  const reason =
    unset.length > 0
      ? `${listNames(unset, unset.length)} ${unset.length > 1 ? "are" : "is"} not set`
      : "Pi takes a `$` in its entry for a variable that is not set";
  return { name, state: "failed", reason, unset };
}

function serverOf(pi: ExtensionAPI, name: string, status: string): CatalogServer {
  if (status.startsWith("connected")) return { name, state: "connected", resources: /resources?$/.test(status) };
  if (status.startsWith("needs sign-in")) return { name, state: "needs-sign-in" };
  if (/^(connecting|starting)/.test(status)) return { name, state: "connecting" };
  const reported = /^failed: Failed to resolve .* from environment variables?: ([\w, ]+)$/.exec(status)?.[1];
  if (reported) return lacksVariables(pi, name, reported.split(", "));
  return {
    name,
    state: "failed",
    reason: REASONS.find(([pattern]) => pattern.test(status))?.[1] ?? "it could not be started",
  };
}

/** Waits for the servers that the first request did not wait for, so that their tools are listed too. */
export async function serverStates(
  pi: ExtensionAPI,
  session: AgentSession,
  patienceMs: number,
): Promise<CatalogServer[]> {
  const runner = session.extensionRunner;
  const command = runner.getCommand("mcp");
  if (command?.sourceInfo.path !== BUILTIN_MCP) return [];
  const context = runner.createCommandContext();
  // In the interactive mode the command opens a menu, and does not wait for the servers.
  const quiet = Object.create(context, { mode: { value: "rpc" }, ui: { value: { ...context.ui, notify: () => {} } } });
  await Promise.race([command.handler("", quiet), sleep(patienceMs, undefined, { ref: false })]);

  const items = (await command.getArgumentCompletions?.("reconnect ")) ?? [];
  const servers = new Map(items.map(({ label, description = "" }) => [label, serverOf(pi, label, description)]));
  for (const { name, config, extensionPath } of pi.getMcpServers?.() ?? []) {
    const { enabled, exposure, toolExposure } = config;
    const registered = { extension: extensionPath, config: { enabled, exposure, toolExposure } as JsonObject };
    servers.set(name, { name, state: "connecting", ...servers.get(name), registered });
  }
  return [...servers.values()];
}
