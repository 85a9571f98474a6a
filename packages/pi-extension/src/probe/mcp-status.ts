// Asks built-in MCP about its servers, through its `/mcp` command.
import { setTimeout as sleep } from "node:timers/promises";
import type { AgentSession, ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { BUILTIN_MCP, type CatalogServer, type JsonObject } from "@toolscope/resolver";

/** A server's own error text can hold its secrets, so only the kind of failure leaves Pi. */
const REASONS: [RegExp, string][] = [
  [/ENOENT|not found|not recognized/i, "its command or folder was not found"],
  [/EACCES|permission denied/i, "its command may not be run"],
  [/ECONNREFUSED|ENOTFOUND|EAI_AGAIN|fetch failed/i, "its address cannot be reached"],
  [/timed? ?out/i, "it did not answer in time"],
  [/\b40[13]\b/, "it refused the credentials"],
  [/HTTP|\b[45]\d\d\b/, "it answered with an HTTP error"],
  [/closed|exit|EPIPE/i, "it stopped while starting"],
  [/environment|resolve/i, "a value in its entry could not be resolved"],
];

function serverOf(name: string, status: string): CatalogServer {
  if (status.startsWith("connected")) return { name, state: "connected", resources: /resources?$/.test(status) };
  if (status.startsWith("needs sign-in")) return { name, state: "needs-sign-in" };
  if (/^(connecting|starting)/.test(status)) return { name, state: "connecting" };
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
  const servers = new Map(items.map(({ label, description = "" }) => [label, serverOf(label, description)]));
  for (const { name, config, extensionPath } of pi.getMcpServers?.() ?? []) {
    const { enabled, exposure, toolExposure } = config;
    const registered = { extension: extensionPath, config: { enabled, exposure, toolExposure } as JsonObject };
    servers.set(name, { name, state: "connecting", ...servers.get(name), registered });
  }
  return [...servers.values()];
}
