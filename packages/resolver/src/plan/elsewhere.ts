// The same project, where Pi starts otherwise. A policy is only as good as it is there.

import type { Draft } from "../config/draft.ts";
import { sourceEntry, withCover } from "../config/rule-entries.ts";
import { LOADER, setRules } from "../config/rules.ts";
import { isCompanionLoaded, keepsServerOff } from "../layers/companion.ts";
import { type Composition, compose, type Tool } from "../layers/compose.ts";
import { type Input, withDraft } from "../layers/input.ts";
import { beginPiStart } from "../layers/pi-start.ts";
import { reachedByChildren } from "../layers/pi-subagents.ts";
import { withoutProject } from "../layers/without-project.ts";
import { type CatalogExtension, isGateway } from "../model/catalog.ts";
import { startPlanning, withChanges } from "./attempt.ts";
import { rulesOf } from "./edit-steps.ts";
export const ELSEWHERE = ["untrusted", "subfolder", "clone"] as const;
export type Elsewhere = (typeof ELSEWHERE)[number];

function withCompanionsOf(input: Input, isKept: (extension: CatalogExtension) => boolean): Input {
  const extensions = input.catalog.extensions.filter(
    (extension) => extension.role !== "companion" || isKept(extension),
  );
  return { ...input, catalog: { ...input.catalog, extensions } };
}

/** Pi reads nothing of the project's `.pi` there. Only a companion of the user's own finds its rules. */
function inSubfolder(input: Input): Input {
  const { setup, catalog } = input;
  const own = new Set(catalog.extensions.flatMap(({ path, scope }) => (scope === "project" ? [path] : [])));
  const parent = { folder: setup.project, file: setup.files["project-settings"], lastRules: setup.lastRules.project };
  const below = withCompanionsOf(withoutProject(input), ({ scope }) => scope === "user");
  return {
    ...below,
    setup: { ...below.setup, parents: [parent, ...(setup.parents ?? [])], projectCompanion: "absent" },
    catalog: {
      ...below.catalog,
      extensions: below.catalog.extensions.filter(({ path }) => !own.has(path)),
      tools: catalog.tools.filter(({ owner }) => !own.has(owner)),
      changes: catalog.changes.filter(({ extension = "" }) => !own.has(extension)),
    },
  };
}

/** `input` has the draft applied. A clone's owner is taken to have the user's packages, but not the companion. */
export function elsewhere(input: Input, place: Elsewhere): Input {
  if (place === "untrusted") return { ...input, trust: "untrusted" };
  if (place === "subfolder") return inSubfolder(input);
  return withCompanionsOf(
    { ...input, setup: { ...input.setup, companion: "absent" } },
    ({ scope }) => scope === "project",
  );
}

export interface Gap {
  place: Elsewhere;
  /** The tools, and the servers as sources, that the project turns off and that are back there. */
  back: string[];
  /** The draft that closes the gap, if one does. */
  mended?: Draft;
}

function backIn(
  there: Composition,
  childrensHere: Map<string, string[]>,
  { tools, servers }: { tools: Tool[]; servers: string[] },
): { tools: Tool[]; servers: string[] } {
  const children = reachedByChildren(there);
  const running = servers.filter((name) => {
    const server = there.mcp.servers.get(name);
    return server?.enabled && !keepsServerOff(there.run, server);
  });
  const isBack = ({ name, registration: { server } }: Tool): boolean =>
    ((there.tools.get(name)?.state ?? "off") !== "off" || (children.has(name) && !childrensHere.has(name))) &&
    !running.includes(server?.name ?? "");
  return { tools: tools.filter(isBack), servers: running };
}

/** Where what the project turns off, with this draft, is not off. */
export function gapsOf(given: Input, draft: Draft): Gap[] {
  const attempt = startPlanning(given, draft, "project");
  const { now } = attempt;
  const input = withDraft(attempt.input, draft);
  const bare = compose(withoutProject(input));
  const off = {
    tools: [...now.tools.values()].filter(
      ({ name, state }) =>
        name !== LOADER && !isGateway(name) && state === "off" && (bare.tools.get(name)?.state ?? "declared") !== "off",
    ),
    servers: [...now.mcp.servers.values()].flatMap(({ name, enabled }) => (enabled ? [] : [name])),
  };
  const children = reachedByChildren(now);
  // That the project is untrusted now is said elsewhere.
  const places = ELSEWHERE.filter(
    (place) => place !== "untrusted" || beginPiStart(withDraft(given, draft)).trust.trusted,
  );
  return places.flatMap((place): Gap[] => {
    const { tools, servers } = backIn(compose(elsewhere(input, place)), children, off);
    const sources = servers.map((name) => `mcp:${name}`);
    if (tools.length + servers.length === 0) return [];
    let mended: Draft | undefined;
    if (place === "clone") mended = { ...draft, installProjectCompanion: true };
    else if (place === "subfolder") {
      const entries = [
        ...withCover(rulesOf(attempt, "project", "off") ?? [], tools, true),
        ...sources.map(sourceEntry),
      ];
      const ruled = withChanges(attempt, [setRules("project", "off", [...new Set(entries)])]).draft;
      mended = {
        ...ruled,
        installCompanion: ruled.installCompanion || !isCompanionLoaded(beginPiStart(elsewhere(input, place))),
      };
    }
    return [{ place, back: [...tools.map(({ name }) => name), ...sources], mended }];
  });
}
