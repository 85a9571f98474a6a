import { BUILTIN, BUILTIN_MCP, extensionLabel } from "../model/catalog.ts";
import type { Gate } from "./flags.ts";
import { type PiStart, record, type Step, stepOf, turn } from "./pi-start.ts";
import type { Registration, Registry } from "./registration.ts";
import { activatesItself, isDeclarable, rivalExtensions } from "./registry.ts";

function registrationStep(run: PiStart, registration: Registration, gate: Gate): Step | undefined {
  const { tool, extension, exposure, rivals } = registration;
  const who = extension ? `\`${extensionLabel(extension)}\`` : "Pi";
  const verb = rivals.includes(BUILTIN) ? "replaces the built-in tool" : "registers it";
  const registers = `${who} ${verb}${tool.late ? ` at \`${tool.late}\`` : ""}`;
  const step = (effect: Step["effect"], text: string): Step =>
    stepOf("extensions", effect, text, extension && { file: extension.path });

  if (tool.injected) return undefined;
  if (tool.tooLate) return step("off", `${who} registers it only after the first request.`);
  if (exposure === "hidden") return step("off", `${registers} with \`hidden\` exposure, so nothing can turn it on.`);
  // With an allowlist, being named takes the place of `defaultActive`.
  const starts = gate.allows ? gate.allows(tool.name) && isDeclarable(exposure) : activatesItself(registration);
  if (starts && (extension || !run.active.has(tool.name))) {
    return step("on", run.active.has(tool.name) ? `${registers}.` : `${registers}, which turns it on.`);
  }
  if (run.active.has(tool.name) || !extension) return undefined;
  return isDeclarable(exposure) ? step("off", `${registers} as inactive, until a list names it.`) : undefined;
}

/** Registering a tool turns it on, whatever `defaultTools` says. */
export function applyExtensions(run: PiStart, registry: Registry, gate: Gate): void {
  const registered = [...registry.values()].filter(
    ({ tool, absent }) => !absent && tool.owner !== BUILTIN && tool.owner !== BUILTIN_MCP,
  );
  // Pi activates in the order of registration, in which an override does not take its built-in's place.
  registered.sort((a, b) => Number(Boolean(a.tool.late)) - Number(Boolean(b.tool.late)) || a.order - b.order);
  for (const registration of registered) {
    const step = registrationStep(run, registration, gate);
    if (step) turn(run, registration.tool.name, step);
    for (const rival of rivalExtensions(run, registration)) {
      const outcome = registration.clashes ? "so Pi stops at start" : "but Pi uses only the one that loads first";
      const text = `\`${extensionLabel(rival)}\` registers it too, ${outcome}.`;
      record(run, registration.tool.name, stepOf("extensions", "none", text, { file: rival.path }));
    }
  }
}
