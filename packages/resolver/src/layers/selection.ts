import { BUILTIN, BUILTIN_MCP, DEFAULT_TOOLS } from "../model/catalog.ts";
import { type ConfigFile, type Place, placeOf, SCOPES, type Scope } from "../model/setup.ts";
import type { Features } from "../model/versions.ts";
import { type PiStart, record, type Step, stepOf } from "./pi-start.ts";
import type { Registration, Registry } from "./registration.ts";
import { activatesItself } from "./registry.ts";
import { listMode, mergeLists, type Sign, selectNames, splitEntry } from "./tool-list.ts";

export interface Entry {
  scope: Scope;
  /** Its position in the file's list. */
  index: number;
  text: string;
  sign: Sign;
  name: string;
  place: Place;
}

export function entriesOf(file: ConfigFile, scope: Scope, features: Features): Entry[] {
  const list = file.data.defaultTools;
  if (!Array.isArray(list)) return [];
  return list.flatMap((text, index) => {
    if (typeof text !== "string") return [];
    const parts = features.listEdits ? splitEntry(text) : { sign: "" as const, name: text };
    return [{ scope, index, text, ...parts, place: placeOf(file, ["defaultTools", String(index)]) }];
  });
}

export const SETTINGS_NAME: Record<Scope, string> = { user: "Your user settings", project: "The project's settings" };

/** Why naming a tool in a list cannot do what the sign asks, if it cannot. */
export function beyondLists(registration: Registration | undefined, sign: Sign): string | undefined {
  if (!registration) return undefined;
  if (registration.tool.owner === BUILTIN_MCP) return "MCP tools follow `mcp.json`, not this list";
  if (sign !== "-")
    return registration.tool.late ? "its extension registers it after Pi has read this list" : undefined;
  if (registration.tool.owner === BUILTIN || !activatesItself(registration)) return undefined;
  return "this list cannot turn off a tool that an extension turns on";
}

function entryStep(entry: Entry, was: boolean, now: boolean, registration: Registration | undefined): Step {
  const says = `${SETTINGS_NAME[entry.scope]} say \`${entry.text}\``;
  const step = (effect: Step["effect"], text: string): Step => stepOf(entry.scope, effect, text, entry.place);
  if (was && !now && registration?.tool.owner !== BUILTIN_MCP) return step("off", `${says}.`);
  const beyond = beyondLists(registration, entry.sign);
  if (beyond) return step("none", `${says}. This has no effect: ${beyond}.`);
  if (now && (!was || entry.sign === "")) return step("on", `${says}.`);
  if (now && entry.sign === "-") return step("none", `${says}, but it is listed twice and only one copy goes.`);
  return step("none", `${says}. This has no effect: it is already ${now ? "on" : "off"}.`);
}

function whyIgnored({ trust, setup }: PiStart, scope: Scope): string | undefined {
  if (scope === "project" && !trust.trusted) return trust.reason;
  return setup.locks?.[`${scope}-settings`] && "the file is locked";
}

/** The defaults, then the user's list, then the project's. Returns the names selected. */
export function applySelection(run: PiStart, registry: Registry): string[] {
  const { files, features } = run;
  const lists = {
    user: files["user-settings"].data.defaultTools,
    project: files["project-settings"].data.defaultTools,
  };
  let names = DEFAULT_TOOLS;
  for (const name of names) record(run, name, stepOf("defaults", "on", "It is one of Pi's four default tools."));

  for (const scope of SCOPES) {
    const inherited = scope === "project" ? lists.user : undefined;
    const mode = listMode(inherited, lists[scope], features);
    if (lists[scope] === undefined) continue;
    const file = files[`${scope}-settings`];
    const before = new Set(names);
    names = selectNames(mergeLists(inherited, lists[scope], features), features);
    const after = new Set(names);
    // A name's last edit decides, wherever its plain entries stand.
    const entries = entriesOf(file, scope, features).sort((a, b) => a.sign.length - b.sign.length);
    const deciding = new Map(entries.map((entry) => [entry.name, entry]));

    for (const name of new Set([...before, ...after, ...deciding.keys()])) {
      const [was, now, entry] = [before.has(name), after.has(name), deciding.get(name)];
      if (entry) record(run, name, entryStep(entry, was, now, registry.get(name)));
      else if (was !== now) {
        const why = mode === "replaces" ? "replace the list with one that lacks it" : "start again from Pi's defaults";
        record(
          run,
          name,
          stepOf(scope, now ? "on" : "off", `${SETTINGS_NAME[scope]} ${why}.`, placeOf(file, ["defaultTools"])),
        );
      }
    }
  }

  for (const scope of SCOPES) {
    const reason = whyIgnored(run, scope);
    if (!reason) continue;
    for (const { name, text, place } of entriesOf(run.setup.files[`${scope}-settings`], scope, features)) {
      const why = `${SETTINGS_NAME[scope]} say \`${text}\`, but Pi ignores them: ${reason}.`;
      record(run, name, stepOf(scope, "none", why, place));
    }
  }
  return names;
}
