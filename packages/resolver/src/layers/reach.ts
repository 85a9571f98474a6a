// Which tools the model can reach although they are not declared.
import { BUILTIN_MCP, extensionLabel, GATEWAYS, isIndirect } from "../model/catalog.ts";
import { getIn, isRecord, type Json } from "../model/json.ts";
import { type Place, placeOf } from "../model/setup.ts";
import { isSearchable } from "../model/tool-search.ts";
import { exposureCause } from "./mcp.ts";
import { type PiStart, record, stepOf } from "./pi-start.ts";
import type { Registration, Registry } from "./registration.ts";

export type Gateway = keyof typeof GATEWAYS;

export function codemodeMode({ files }: PiStart): { mode: Json | undefined; place: Place } {
  const project = files["project-settings"].data.codemode;
  const overrides = project !== undefined && (!isRecord(project) || project.mode !== undefined);
  const file = files[overrides ? "project-settings" : "user-settings"];
  return { mode: getIn(file.data, ["codemode", "mode"]), place: placeOf(file, ["codemode", "mode"]) };
}

export function isScriptsOnly(run: PiStart, registry: Registry): boolean {
  const builtin = registry.get("codemode")?.tool.owner === GATEWAYS.codemode;
  return builtin && run.active.has("codemode") && codemodeMode(run).mode === "only";
}

/** In its "only" mode, `codemode` takes the direct tools out of the request. Returns those. */
export function hideForScripts(run: PiStart, registry: Registry, declared: Set<string>): Set<string> {
  if (!isScriptsOnly(run, registry)) return new Set();
  const direct = [...declared].filter((name) => registry.get(name)?.exposure === "direct");
  const isUnlisted = (name: string): boolean =>
    run.features.scriptsListFirst && registry.get(name)?.tool.owner === BUILTIN_MCP;
  const late =
    'The "only" mode of `codemode` hides it from prompts sent after its server has connected, but not from a first one sent at once.';
  for (const name of direct.filter(isUnlisted))
    record(run, name, stepOf("runtime", "none", late, codemodeMode(run).place));
  const hidden = direct.filter((name) => !isUnlisted(name));
  const text = '`codemode.mode` is "only", so it moves to the system prompt and only scripts call it.';
  const step = stepOf("runtime", "on-demand", text, codemodeMode(run).place);
  for (const name of hidden) {
    declared.delete(name);
    record(run, name, step);
  }
  return new Set(hidden);
}

/** The gateway through which the model reaches an undeclared tool, given those that it has. */
export function gatewayTo(run: PiStart, registration: Registration, open: Set<string>): Gateway | undefined {
  const { tool, exposure, configured, absent } = registration;
  if (absent) return undefined;
  const indirect = isIndirect(exposure);
  const byScript = open.has("codemode") && (indirect || (exposure === "direct" && run.active.has(tool.name)));
  const bySearch = open.has("tool_search") && isSearchable(exposure, tool.undeclarable, run.features);
  if (bySearch && (configured === "deferred" || !byScript)) return "tool_search";
  return byScript ? "codemode" : undefined;
}

/** Explains a tool whose exposure keeps it out of the request. */
export function explainReach(run: PiStart, registration: Registration, gateway: string | undefined): void {
  const { tool, extension, exposure, absent } = registration;
  const last = run.steps.get(tool.name)?.findLast((step) => step.effect !== "none");
  if (absent || last?.effect === "on-demand") return;
  const how = gateway === "codemode" ? "`codemode` scripts can call it" : `\`${gateway}\` can load it`;
  if (last?.layer === "runtime") {
    if (gateway) record(run, tool.name, stepOf("runtime", "on-demand", `${how} all the same.`));
  } else if (isIndirect(exposure)) {
    const isMcp = tool.owner === BUILTIN_MCP;
    const registers = `\`${extension ? extensionLabel(extension) : "Pi"}\` registers it with \`${exposure}\` exposure`;
    const { text, place } = isMcp
      ? exposureCause(registration)
      : { text: registers, place: extension && { file: extension.path } };
    const ending = gateway ? `, and ${how}` : ", but no active `codemode` or `tool_search` reaches it";
    record(
      run,
      tool.name,
      stepOf(isMcp ? "mcp" : "extensions", gateway ? "on-demand" : "off", `${text}${ending}.`, place),
    );
  }
}
