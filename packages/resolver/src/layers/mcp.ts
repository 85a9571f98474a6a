import { BUILTIN_MCP } from "../model/catalog.ts";
import type { Place } from "../model/setup.ts";
import type { Gate } from "./flags.ts";
import { whyBuiltinNotLoaded } from "./loading.ts";
import { exposureOf, type McpConfig } from "./mcp-servers.ts";
import { type Layer, type PiStart, stepOf, turn } from "./pi-start.ts";
import type { Registration, Registry } from "./registration.ts";
import type { McpExposure } from "./server.ts";

/** Says which setting gives an MCP tool its exposure. */
export function exposureCause({ tool, server, configured, exposure }: Registration): { text: string; place?: Place } {
  if (!server || !tool.mcp) {
    if (configured === "hidden") return { text: "No server offers resources" };
    return { text: `A server with resources has \`${configured}\` exposure` };
  }
  const { key } = exposureOf(server, tool.mcp.tool);
  const place = key === undefined ? server.exposurePlace : server.placeOf("toolExposure", key);
  if (configured === "direct" && exposure !== "direct") {
    return { text: "Providers refuse one of its parameter names, so Pi moves it from `direct` to `codemode`", place };
  }
  if (key === undefined) {
    const map = server.isMapReplaced ? ", and the project's `toolExposure` takes the place of yours" : "";
    return { text: `The server \`${server.name}\` has \`${configured}\` exposure${map}`, place };
  }
  return { text: `\`toolExposure\` maps \`${key}\` to \`${configured}\``, place };
}

function turnOnGateway(run: PiStart, registry: Registry, name: string, layer: Layer, why: string, place: Place): void {
  const gateway = registry.get(name);
  if (!gateway?.tool.reaches || gateway.absent || run.active.has(name)) return;
  turn(run, name, stepOf(layer, "on", `MCP turns it ${layer === "mcp" ? "on" : "back on"}, because ${why}.`, place));
}

/** MCP turns on `codemode` and `tool_search` from the configured exposures alone, whether or not a server connects. */
export function turnOnGateways(run: PiStart, registry: Registry, mcp: McpConfig, layer: Layer): void {
  if (whyBuiltinNotLoaded(run, BUILTIN_MCP)) return;
  const needs: [string, McpExposure][] = [["tool_search", "deferred"]];
  if (mcp.autoCodemode) needs.unshift(["codemode", "codemode"]);
  for (const [gateway, exposure] of needs) {
    for (const server of mcp.servers.values()) {
      const key = server.toolExposure.find((entry) => entry[1] === exposure)?.[0];
      if (!server.enabled || (server.exposure !== exposure && key === undefined)) continue;
      const place = server.exposure === exposure ? server.exposurePlace : server.placeOf("toolExposure", key ?? "");
      turnOnGateway(
        run,
        registry,
        gateway,
        layer,
        `the server \`${server.name}\` uses \`${exposure}\` exposure`,
        place,
      );
    }
  }
}

export function applyMcp(run: PiStart, registry: Registry, mcp: McpConfig, gate: Gate): void {
  turnOnGateways(run, registry, mcp, "mcp");
  let demoted: Registration | undefined;
  for (const [name, registration] of registry) {
    const { tool, configured, exposure, absent, server } = registration;
    if (tool.owner !== BUILTIN_MCP) continue;
    if (configured === "direct" && exposure !== "direct" && server?.enabled) demoted ??= registration;
    if (absent || (exposure !== "direct" && exposure !== "hidden")) continue;
    const { text, place } = exposureCause(registration);
    if (exposure === "hidden") turn(run, name, stepOf("mcp", "off", `${text}.`, place));
    else if (gate.canActivate(registration)) turn(run, name, stepOf("mcp", "on", `${text}.`, place));
    else
      turn(
        run,
        name,
        stepOf("flags", "off", "`--tools` does not list it, and scripts reach only undeclared MCP tools."),
      );
  }
  if (demoted?.server && mcp.autoCodemode && !whyBuiltinNotLoaded(run, BUILTIN_MCP)) {
    const why = `only scripts can call \`${demoted.tool.name}\``;
    turnOnGateway(run, registry, "codemode", "mcp", why, demoted.server.exposurePlace);
  }
}
