import { isListEdit } from "../flags/parse-flags.ts";
import { BUILTIN_MCP, isMcpName } from "../model/catalog.ts";
import { type Matcher, matcher } from "../model/patterns.ts";
import { type PiStart, record, type Step, stepOf, turn } from "./pi-start.ts";
import type { Registration, Registry } from "./registration.ts";
import { isDeclarable } from "./registry.ts";
import { beyondLists } from "./selection.ts";
import { applyListEdits, splitEntry } from "./tool-list.ts";

/** What the flags let later layers do. */
export interface Gate {
  /** Set where `--tools` or `--no-tools` gives the only names allowed. */
  allows?: Matcher;
  /** Why the flags keep a name out of Pi's registry. */
  blocks: (name: string) => Step | undefined;
  /** An allowlist keeps unnamed MCP tools registered, but does not let direct ones be declared. */
  canActivate: (registration: Registration) => boolean;
}

const off = (text: string): Step => stepOf("flags", "off", text);

function gateOf(run: PiStart, registry: Registry, allowed: string[] | undefined): Gate {
  const { flags, features } = run;
  const match = (entries: string[]): Matcher =>
    features.flagPatterns ? matcher(entries) : Set.prototype.has.bind(new Set(entries));
  const allows = allowed && match(allowed);
  const excludes = match(flags.exclude ?? []);
  const keepsMcp = features.allowlistKeepsMcp && allowed?.length && !allowed.some((entry) => entry.startsWith("mcp__"));
  const excluded = off("`--exclude-tools` removes it, and nothing can bring it back.");
  const unlisted = off(flags.tools ? "`--tools` does not list it." : "`--no-tools` removes every tool.");
  const blocks: Gate["blocks"] = (name) => {
    if (excludes(name)) return excluded;
    return !allows || allows(name) || (keepsMcp && isMcpName(name)) ? undefined : unlisted;
  };
  const canActivate: Gate["canActivate"] = ({ tool: { name }, exposure, absent }) => {
    if (absent || exposure === "hidden") return false;
    if (!allows || allows(name)) return true;
    return exposure !== "direct" && registry.has("tool_search") && !registry.get("tool_search")?.absent;
  };
  return { allows, blocks, canActivate };
}

/** Turns the selection into Pi's first active set, and marks what the flags keep out of the registry. */
export function applyFlags(run: PiStart, registry: Registry, selection: string[]): Gate {
  const { flags, features } = run;
  const edits = features.flagEdits && flags.tools?.some(isListEdit) ? flags.tools : undefined;
  const base = flags.noTools || flags.noBuiltinTools ? [] : selection;
  const selected = edits ? applyListEdits(base, edits) : (flags.tools ?? base);
  const gate = gateOf(run, registry, (flags.tools && !edits) || flags.noTools ? selected : undefined);

  const [before, after] = [new Set(selection), new Set(selected)];
  const editOf = new Map(edits?.map((entry) => [splitEntry(entry).name, entry]));
  const loadsNow = ({ tool }: Registration): boolean => tool.owner !== BUILTIN_MCP && !tool.late;

  for (const [name, registration] of registry) {
    const blocked = gate.blocks(name);
    const edit = editOf.get(name);
    const beyond = edit && !gate.allows && beyondLists(registration, splitEntry(edit).sign);
    if (blocked) {
      record(run, name, blocked);
      registration.absent = blocked;
    } else if (beyond) {
      record(run, name, stepOf("flags", "none", `\`--tools ${edit}\` has no effect: ${beyond}.`));
    } else if (
      gate.allows?.(name) &&
      loadsNow(registration) &&
      (after.has(name) || isDeclarable(registration.exposure))
    ) {
      record(run, name, stepOf("flags", "on", "`--tools` lists it."));
    } else if (edit) {
      const effect = after.has(name) ? "on" : before.has(name) ? "off" : "none";
      record(run, name, stepOf("flags", effect, `\`--tools\` says \`${edit}\`.`));
    } else if (before.has(name) && !after.has(name) && !gate.allows) {
      record(run, name, off("`--no-builtin-tools` empties the selection."));
    }
  }

  const matched = gate.allows
    ? [...registry.values()].filter(({ tool, exposure }) => gate.allows?.(tool.name) && isDeclarable(exposure))
    : [];
  for (const registration of [...selected.map((name) => registry.get(name)), ...matched]) {
    if (registration && loadsNow(registration) && gate.canActivate(registration))
      run.active.add(registration.tool.name);
  }
  // A tool that is not loaded at all goes off in the layer that keeps it out.
  for (const [name, { absent }] of registry) {
    if (absent && !gate.blocks(name)) turn(run, name, absent);
  }
  return gate;
}
