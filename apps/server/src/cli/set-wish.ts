// What the words of `set` ask for.

import { Refusal } from "@toolscope/config-files";
import type { LoadingWish, Resolution, Scope, ToolState, Wish, WishedState } from "@toolscope/resolver";
import { LOADER, listNames, matcher, nearest, packagesOf, select, skillId, TOOL_SEARCH } from "@toolscope/resolver";
import { UsageError } from "./options.ts";
import { noSuchTool } from "./why.ts";

function loadingNames({ context, run }: Resolution, kind: LoadingWish["kind"]): string[] {
  if (kind === "package") return packagesOf(run).map(({ label }) => label);
  const skills = context.filter((row) => row.kind === "skill");
  return [...new Set(skills.map((skill) => (kind === "skill" ? skill.name : skill.source)))];
}

function loadingWishes(now: Resolution, word: string, state: ToolState): LoadingWish[] {
  const [, prefix, pattern = ""] = /^(skills?|package):(.*)$/.exec(word) ?? [];
  if (!prefix) return [];
  if (state === "on-demand") throw new UsageError(`${word} is on or off. Only a tool can be on demand.`);
  const kind = prefix as LoadingWish["kind"];
  const known = loadingNames(now, kind);
  const names = known.filter(matcher([pattern.replace(/^npm:/, "")]));
  if (names.length > 0) return names.map((name) => ({ kind, name, on: state !== "off" }));
  const meant = nearest(pattern, known);
  const missing = { skill: "No skill is named", skills: "No skill comes from", package: "No package is named" }[kind];
  throw new Refusal(
    `${missing} ${pattern}. ${meant ? `Did you mean ${kind}:${meant}?` : `Pi has ${listNames(known, 12)}.`}`,
  );
}

export function wishOf(now: Resolution, words: string[], state: ToolState, scope: Scope): Wish {
  const wish = {
    scope,
    tools: new Map<string, WishedState>(),
    sources: new Map<string, ToolState>(),
    loading: [] as LoadingWish[],
  };
  // Beside the loader, `tool_search` is on without being declared.
  const defers = [...now.tools.values()].some((one) => one.active && one.via === LOADER && one.name !== TOOL_SEARCH);
  const stateOf = (name: string): WishedState =>
    defers && name === TOOL_SEARCH && state === "declared" ? "on" : state;
  for (const word of words) {
    const { tools = [], group } = select(now, word) ?? {};
    const names = tools.map(({ name }) => name).filter((name) => name !== LOADER || name === word);
    const loading = group || names.length > 0 ? [] : loadingWishes(now, word, state);
    if (group?.isShut && state !== "off")
      throw new Refusal(`Pi does not load ${group.source}. Turn package:${group.source} on first.`);
    if (group) wish.sources.set(group.source, state);
    else if (names.length > 0) for (const name of names) wish.tools.set(name, stateOf(name));
    else if (loading.length > 0) wish.loading.push(...loading);
    else if (now.groups.some(({ isShut }) => isShut) && !word.includes("*")) {
      const shut = now.groups.flatMap(({ isShut, source }) => (isShut ? [`package:${source}`] : []));
      throw new Refusal(`${noSuchTool(word, [...now.tools.keys()])} It may come from what is off: ${listNames(shut)}.`);
    } else
      throw new Refusal(
        word.includes("*")
          ? `No tool matches ${word}.`
          : noSuchTool(word, [...now.tools.keys(), ...loadingNames(now, "skill").map(skillId)]),
      );
  }
  return wish;
}
