// The words for the request beyond its tools, and for what an edit does to it.

import { isLocalSource } from "../config/packages.ts";
import type { Resolution } from "../evaluation/resolve.ts";
import { changesBetween } from "../evaluation/resolve.ts";
import type { ContextRow } from "../layers/context.ts";
import { tokensIn } from "../layers/context.ts";
import type { Group } from "../layers/groups.ts";
import type { Package } from "../layers/packages.ts";
import { blocksAll, isUnloaded, packageOf, packagesOf } from "../layers/packages.ts";
import { NO_READER, skillSource } from "../layers/skills.ts";
import type { CatalogExtension } from "../model/catalog.ts";
import { sameJson, stringsIn } from "../model/json.ts";
import type { CatalogResource, ContextState } from "../model/prompt.ts";
import { baseName, count, listNames } from "../model/words.ts";
import type { Query } from "./query.ts";

export const CONTEXT_STATE_LABELS: Record<ContextState, string> = {
  sent: "Sent",
  "by-command": "By command",
  "left-out": "Left out",
  off: "Off",
};

export interface ContextGroup {
  /** It stands where a tool group has its source. */
  source: string;
  label: string;
  rows: ContextRow[];
  tokens: number;
}

const LABELS: Record<ContextRow["kind"], string> = {
  instructions: "Instructions",
  skill: "Skills",
  extension: "Extensions' text",
  pi: "Pi's text",
};

export function contextGroups(rows: ContextRow[]): ContextGroup[] {
  return [...Map.groupBy(rows, ({ kind }) => kind)].map(([kind, own]) => ({
    source: `context:${kind}`,
    label: LABELS[kind],
    rows: own,
    tokens: tokensIn(own),
  }));
}

/** A filter that only a tool can pass leaves no row. */
export function filterContext(
  rows: ContextRow[],
  { words = "", state, activity, exposure, source }: Query,
): ContextRow[] {
  if (activity || exposure || state === "on-demand") return [];
  const needles = words.toLowerCase().split(/\s+/).filter(Boolean);
  return rows.filter(
    (row) =>
      (!state || (row.state === "sent") === (state === "declared")) &&
      (!source || row.source === source || `context:${row.kind}` === source) &&
      needles.every((needle) =>
        `${row.kind}:${row.name}\n${row.source}\n${baseName(row.file ?? "")}`.toLowerCase().includes(needle),
      ),
  );
}

const sentSkills = ({ context }: Resolution): ContextRow[] =>
  context.filter(({ kind, state }) => kind === "skill" && state === "sent");
const namesIn = (rows: { name: string }[]): string[] => rows.map(({ name }) => name);

function lostReader(before: Resolution, after: Resolution): string[] {
  const sent = new Set(namesIn(sentSkills(before)));
  const lost = after.context.filter(({ name, step }) => step.text === NO_READER && sent.has(name));
  return lost.length > 0
    ? [`Without \`read\` and \`bash\`, Pi leaves every skill out of the prompt: ${listNames(namesIn(lost))}.`]
    : [];
}

function stillAdvertised(before: Resolution, after: Resolution): string[] {
  const isAllOff = ({ tools }: Group): boolean => tools.length > 0 && tools.every(({ state }) => state === "off");
  return after.groups.flatMap((group) => {
    const skills = sentSkills(after).filter(({ source }) => source === group.source);
    const was = before.groups.find(({ source }) => source === group.source);
    return skills.length > 0 && isAllOff(group) && was && !isAllOff(was)
      ? [
          `\`${group.source}\` has no tool on, but the prompt still advertises ${named("skill", namesIn(skills))}, for ${count(tokensIn(skills), "token")}.`,
        ]
      : [];
  });
}

const named = (noun: string, names: string[]): string =>
  `the ${noun}${names.length > 1 ? "s" : ""} ${listNames(names, 30)}`;

/** What a package brings beside its tools, as far as a Pi that loaded it has shown. */
function broughtBy({ run }: Resolution, of: Package): string[] {
  const isOwn = (resource: CatalogExtension | CatalogResource): boolean => packageOf(run, resource)?.id === of.id;
  const extensions = run.catalog.extensions.filter(isOwn);
  const commands = [
    ...extensions.flatMap((one) => one.commands ?? []),
    ...namesIn(run.catalog.templates?.filter(isOwn) ?? []),
  ];
  const skills = (run.catalog.skills ?? []).filter((skill) =>
    isOwn(skill) ? blocksAll(of, "skills") : skillSource(run, skill) === of.label,
  );
  const lists = {
    command: commands.map((name) => `/${name}`),
    skill: namesIn(skills),
    provider: extensions.flatMap((one) => one.providers ?? []),
  };
  return Object.entries(lists).flatMap(([noun, names]) => (names.length > 0 ? [named(noun, names)] : []));
}

function packageNotes(before: Resolution, after: Resolution): string[] {
  return packagesOf(after.run).flatMap((now) => {
    const was = packagesOf(before.run).find(({ id }) => id === now.id);
    if (!was) return [];
    const brought = broughtBy(before, now);
    const isShut = (one: Package): boolean => blocksAll(one, "extensions") && blocksAll(one, "prompts");
    const goes = brought.length > 0 ? `With it go ${brought.join("; ")}.` : "It brings no command, skill or provider.";
    return [
      ...((isShut(now) && !isShut(was)) || (isUnloaded(now) && !isUnloaded(was))
        ? [`Pi no longer loads ${isUnloaded(now) ? "" : "the extensions of "}\`${now.label}\`. ${goes}`]
        : []),
      ...(now.project && !was.project && !isLocalSource(now.project.source)
        ? [`The project's settings now name \`${now.project.source}\`, so Pi downloads it for a teammate who lacks it.`]
        : []),
    ];
  });
}

function onlyHere(before: Resolution, after: Resolution): string[] {
  const [was, is] = [before, after].map(({ run }) => run.setup.files["project-settings"].data);
  const added = stringsIn(is?.skills).filter((entry) => !stringsIn(was?.skills).includes(entry));
  const isNarrower = tokensIn(after.context) < tokensIn(before.context) || after.tokens < before.tokens;
  if (!isNarrower || (added.length === 0 && sameJson(was?.packages, is?.packages))) return [];
  const path = added.find((entry) => /^(\/|[a-z]:)/i.test(entry));
  return [
    "Pi keeps to a project's skill and package filters only when it starts in that very folder and trusts it.",
    ...(path ? [`The project's settings now hold \`${path}\`, which is a path of this machine.`] : []),
  ];
}

/** What an edit does beyond the tools and skills that it names. */
export function contextNotes(before: Resolution, after: Resolution): string[] {
  return [lostReader, stillAdvertised, packageNotes, onlyHere].flatMap((find) => find(before, after));
}

export function suggestionText({ names, sessions }: { names: string[]; sessions?: number }): string {
  const tools = count(names.length, "tool");
  return sessions
    ? `Load ${tools} only when the model asks. ${names.length > 1 ? "They were" : "It was"} rarely called in this project's ${count(sessions, "session")}.`
    : `Load ${tools} of extensions and MCP servers only when the model asks.`;
}

export function sortContext(rows: ContextRow[], sort: Query["sort"]): ContextRow[] {
  if (sort === "name") return rows.toSorted((a, b) => (a.name < b.name ? -1 : 1));
  return sort === "tokens" ? rows.toSorted((a, b) => b.size - a.size) : rows;
}

/** A sentence for each skill that a draft switches, and that Pi does not. */
export function skillDisagreements(saved: Resolution, preview: Resolution, actual: Resolution): string[] {
  return changesBetween(saved, preview).flatMap(({ name, to }) => {
    const row = actual.context.find(({ id }) => id === name);
    return row && (row.state === "off") !== (to === "off")
      ? [`\`${name}\` is ${CONTEXT_STATE_LABELS[row.state].toLowerCase()}. ${row.step.text}`]
      : [];
  });
}
