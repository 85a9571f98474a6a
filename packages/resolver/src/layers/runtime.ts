// Extension code cannot be predicted, so this replays what it was last seen to do.
import { type CatalogExtension, extensionLabel, type SeenChange } from "../model/catalog.ts";
import { stringsIn } from "../model/json.ts";
import { placeOf } from "../model/setup.ts";
import type { Gate } from "./flags.ts";
import { whyNotLoaded } from "./loading.ts";
import { type PiStart, record, type Step, stepOf, turn } from "./pi-start.ts";
import type { Registry } from "./registration.ts";

/** The event of a change that only says that a server missed Pi's wait. */
export const SLOW_SERVER = "slow-server";

export function loadedWithRole(run: PiStart, role: CatalogExtension["role"]): boolean {
  return run.catalog.extensions.some((extension) => extension.role === role && !whyNotLoaded(run, extension));
}

function changeStep(change: SeenChange, extension: CatalogExtension | undefined, effect: "on" | "off"): Step {
  const step = (text: string): Step =>
    stepOf("runtime", effect, text, change.place ?? (extension && { file: extension.path }));
  if (change.event === SLOW_SERVER) return step("Its server had not connected when Pi's 10-second wait ended.");
  if (!extension) return step(`Pi's request ${effect === "on" ? "has" : "lacks"} it. The cause is unattributed.`);
  const [who, when] = [`\`${extensionLabel(extension)}\``, `at \`${change.event}\``];
  if (effect === "on" && change.via === "request") return step(`${who} puts it in the request ${when}.`);
  if (effect === "on") return step(`${who} turns it on ${when}.`);
  if (change.via === "request") return step(`${who} takes it out of the request ${when}.`);
  return step(`${who} turns it off ${when}. Extension code can bring it back.`);
}

/** The changes of the extensions that this run loads. pi-disable-tools is left out: its list is a rule. */
function changesOf(run: PiStart, via: SeenChange["via"]): [SeenChange, CatalogExtension | undefined][] {
  return run.catalog.changes.flatMap((change) => {
    const extension = run.catalog.extensions.find(({ path }) => path === change.extension);
    const skipped = extension && (extension.role === "disable-tools" || whyNotLoaded(run, extension));
    return change.via === via && !skipped ? [[change, extension]] : [];
  });
}

export function replayActive(run: PiStart, registry: Registry, gate: Gate, via: "active" | "selection"): void {
  for (const [change, extension] of changesOf(run, via)) {
    for (const name of change.removed) {
      if (run.active.has(name)) turn(run, name, changeStep(change, extension, "off"));
    }
    for (const name of change.added) {
      const registration = registry.get(name);
      if (registration && gate.canActivate(registration) && !run.active.has(name)) {
        turn(run, name, changeStep(change, extension, "on"));
      }
    }
  }
}

export function applyDisableTools(run: PiStart): void {
  if (!loadedWithRole(run, "disable-tools")) return;
  const file = run.files["disable-tools"];
  for (const [index, name] of stringsIn(file.data.disabled).entries()) {
    const place = placeOf(file, ["disabled", String(index)]);
    turn(run, name, stepOf("runtime", "off", "`pi-disable-tools` lists it as disabled.", place));
  }
}

/** Changes made to the request itself, which leave the active set alone. */
export function replayRequest(run: PiStart, registry: Registry, declared: Set<string>): void {
  for (const [change, extension] of changesOf(run, "request")) {
    for (const name of change.removed) {
      if (declared.delete(name)) record(run, name, changeStep(change, extension, "off"));
    }
    for (const name of change.added) {
      if (declared.has(name) || !registry.has(name)) continue;
      declared.add(name);
      record(run, name, changeStep(change, extension, "on"));
    }
  }
}
