// Finds the flags that give a selection of tools, and proves them by resolving them against the saved files.

import { LOADER } from "../config/rules.ts";
import { splitFlags } from "../flags/parse-flags.ts";
import { type Composition, compose, type Tool, type ToolState } from "../layers/compose.ts";
import type { Input } from "../layers/input.ts";
import { BUILTIN_MCP } from "../model/catalog.ts";
import { TOOL_SEARCH } from "../model/tool-search.ts";

export interface ToolLists {
  /** Missing where the saved selection stands. */
  tools?: string[];
  exclude: string[];
}

/** A tool that a snippet gives another state than it has on screen. */
export interface Miss {
  name: string;
  wanted: ToolState;
  given: ToolState;
}

export interface Proof {
  lists: ToolLists;
  /** All of Pi's flags, those of the lists too. */
  args: string[];
  misses: Miss[];
  refusal?: string;
}

const LIST_FLAGS = ["--tools", "--exclude-tools", "--no-tools", "--no-builtin-tools"];

const without = (args: string[], names: string[]): string[] =>
  splitFlags(args).flatMap(({ name, words }) => (names.includes(name) ? [] : words));

/** The flags that say how Pi starts, and not which tools it has. */
export const launchFlags = (args: string[]): string[] => without(args, LIST_FLAGS);

/** Those of the tools that are not off, and every tool through which the model reaches them. */
export function withGateways({ tools }: Composition, shown: Tool[]): Tool[] {
  const needed = new Set(shown.filter(({ state }) => state !== "off"));
  for (const { via, active } of needed) {
    // The loader finds an inactive tool only in place of `tool_search`.
    for (const name of via === LOADER && !active ? [via, TOOL_SEARCH] : [via]) {
      const gateway = tools.get(name ?? "");
      if (gateway) needed.add(gateway);
    }
  }
  return [...tools.values()].filter((tool) => needed.has(tool));
}

export function missesOf(chosen: Tool[], { tools }: Composition): Miss[] {
  const states = new Map(chosen.map(({ name, state }) => [name, state]));
  return [...new Set([...states.keys(), ...tools.keys()])]
    .map((name) => ({ name, wanted: states.get(name) ?? "off", given: tools.get(name)?.state ?? "off" }))
    .filter(({ wanted, given }) => wanted !== given);
}

/** An allowlist for these tools. Naming an extension's indirect tool would declare it, so a pattern keeps it. */
function allowlist({ tools, run }: Composition, chosen: Tool[]): ToolLists {
  const names = chosen.map(({ name, active, registration }) =>
    active || registration.tool.owner === BUILTIN_MCP || !run.features.flagPatterns ? name : `${name}*`,
  );
  // Pi keeps every MCP tool unless the list names one.
  const keepsMcp = names.length > 0 && !names.some((name) => name.startsWith("mcp__"));
  const hasMcp = [...tools.values()].some(({ registration }) => registration.tool.owner === BUILTIN_MCP);
  return { tools: names, exclude: keepsMcp && hasMcp && run.features.allowlistKeepsMcp ? ["mcp__*"] : [] };
}

function argsFor({ tools, exclude }: ToolLists): string[] {
  const listed = tools?.length ? ["--tools", tools.join(",")] : tools ? ["--no-tools"] : [];
  return exclude.length > 0 ? [...listed, "--exclude-tools", exclude.join(",")] : listed;
}

/** Resolves the lists, and again with whatever they let through excluded. */
function prove(chosen: Tool[], saved: Input, launch: string[], first: ToolLists): Proof {
  const attempt = (lists: ToolLists): Proof => {
    const args = [...launch, ...argsFor(lists)];
    const result = compose({ ...saved, args });
    return { lists, args, misses: missesOf(chosen, result), refusal: result.refusal };
  };
  const proof = attempt(first);
  const extra = proof.misses.filter(({ wanted }) => wanted === "off").map(({ name }) => name);
  return extra.length > 0 ? best([proof, attempt({ ...first, exclude: [...first.exclude, ...extra] })]) : proof;
}

/** A tool that should be off and is not weighs most. Of equals, the first wins. */
function best(proofs: Proof[]): Proof {
  const outweighing = 1 + Math.max(...proofs.map(({ misses }) => misses.length));
  const faults = ({ misses, refusal }: Proof): number =>
    refusal
      ? Number.MAX_SAFE_INTEGER
      : misses.reduce((sum, { wanted }) => sum + (wanted === "off" ? outweighing : 1), 0);
  return proofs.reduce((chosen, proof) => (faults(proof) < faults(chosen) ? proof : chosen));
}

/** An allowlist with no other flag, as the SDK takes it. */
export const provenAllowlist = (now: Composition, chosen: Tool[], saved: Input): Proof =>
  prove(chosen, saved, [], allowlist(now, chosen));

/** The flags that come closest to the chosen tools: an allowlist, or else the launch's own lists or none, with exclusions. */
export function provenFlags(now: Composition, chosen: Tool[], saved: Input): Proof {
  const { tools, exclude = [] } = now.run.flags;
  const launch = launchFlags(saved.args);
  // A profile may be only in the draft, or keep off what the draft turns on.
  const launches = now.run.flags.profile === undefined ? [launch] : [launch, without(launch, ["--tool-profile"])];
  const proofs: Proof[] = [];
  for (const lists of [allowlist(now, chosen), { tools, exclude }, { exclude: [] }]) {
    for (const flags of launches) {
      const proof = prove(chosen, saved, flags, lists);
      if (proof.misses.length === 0 && !proof.refusal) return proof;
      proofs.push(proof);
    }
  }
  return best(proofs);
}
