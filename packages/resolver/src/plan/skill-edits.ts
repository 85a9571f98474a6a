// Edits that turn skills on or off, through Pi's own settings.

import { type Change, keyOf } from "../config/draft.ts";
import { covers } from "../layers/filters.ts";
import type { Package } from "../layers/packages.ts";
import { packageOf } from "../layers/packages.ts";
import type { PiStart } from "../layers/pi-start.ts";
import { skillHome, skillVerdicts } from "../layers/skills.ts";
import { stringsIn } from "../model/json.ts";
import { folderOf, pathWithin, portablePath } from "../model/paths.ts";
import type { CatalogSkill } from "../model/prompt.ts";
import type { Scope } from "../model/setup.ts";
import { baseName } from "../model/words.ts";
import type { Attempt } from "./attempt.ts";
import { editsOfKey, withChanges } from "./attempt.ts";
import { filterOf, orNone } from "./package-edits.ts";
import type { LoadingWish } from "./wish.ts";

type Filter = Change & { value?: string[] };

function inPackage(attempt: Attempt, scope: Scope, from: Package, skill: CatalogSkill, on: boolean): Filter[] {
  const filter = filterOf(attempt, scope, from, "skills");
  const file = { path: skill.path, base: skill.baseDir ?? "", home: attempt.input.setup.home };
  const list = filter.value?.length === 0 && from[scope]?.loads ? ["!**"] : (filter.value ?? []);
  const rest = list.filter((entry) => !(entry.startsWith(on ? "-" : "+") && covers(entry, file)));
  const own = `${on ? "+" : "-"}${pathWithin(file.base, skill.path) ?? skill.path}`;
  // An entry that names its skills one by one would lose sight of this one.
  const isListed = from.user !== undefined || from[scope]?.loads;
  return [...(isListed ? [orNone(rest)] : []), [...rest, own]].map((value) => ({ ...filter, value }));
}

/** The folders that a scope's entries for a skill can be relative to. */
function basesOf(run: PiStart, scope: Scope, path: string): string[] {
  const found = skillHome(run, path);
  return [folderOf(run.files[`${scope}-settings`].path), ...(found?.scope === scope ? [found.base] : [])];
}

/** The scope's entries that name the skill with this sign. */
function signedEntries(run: PiStart, scope: Scope, path: string, sign: "+" | "-"): string[] {
  const bases = basesOf(run, scope, path);
  const folder = baseName(baseName(path) === "SKILL.md" ? folderOf(path) : path);
  return stringsIn(run.files[`${scope}-settings`].data.skills).filter(
    (entry) =>
      entry.startsWith(sign) &&
      entry.includes(folder) &&
      bases.some((base) => covers(entry, { path, base, home: run.setup.home })),
  );
}

/** Of a source's skills outside any package, those that went off together when the source last did. */
export function wentOffTogether(attempt: Attempt, scope: Scope, skills: CatalogSkill[]): CatalogSkill[] {
  const edits = editsOfKey(attempt, `${scope}-settings`, ["skills"]);
  const added = edits.map(({ base, value }) => new Set(stringsIn(value)).difference(new Set(stringsIn(base))));
  const places = skills.map(({ path }) => {
    const entries = signedEntries(attempt.now.run, scope, path, "-");
    return added.findIndex((own) => entries.some((entry) => own.has(entry)));
  });
  const last = Math.min(...places.filter((place) => edits[place]?.withSource));
  return skills.filter((_skill, at) => places[at] === last);
}

/** A scope's entries reach a skill that the other scope finds only if they also list it. */
function inSetting({ now: { run } }: Attempt, scope: Scope, { path }: CatalogSkill, on: boolean): Filter[] {
  const { home } = run.setup;
  const bases = basesOf(run, scope, path);
  const list = stringsIn(run.files[`${scope}-settings`].data.skills);
  const opposite = signedEntries(run, scope, path, on ? "-" : "+");
  const rest = list.filter((entry) => !opposite.includes(entry));
  const unlisted = rest.filter((entry) => !opposite.some((other) => other.slice(1) === entry));
  const near = bases.flatMap((base) => pathWithin(base, path) ?? []);
  const far =
    scope === "project" && pathWithin(run.setup.project, path)
      ? `../${pathWithin(run.setup.project, path)}`
      : portablePath(path, home);
  const sign = on ? "+" : "-";
  const mayList = !on || scope === "project";
  return [
    ...(opposite.length > 0 ? [unlisted, rest] : []),
    ...[...near, far].map((name) => [...rest, sign + name]),
    ...(mayList ? [[...rest, far, sign + far]] : []),
  ].map((value) => ({ file: `${scope}-settings`, path: ["skills"], value: orNone(value) }));
}

const isOn = ({ now: { run } }: Attempt, skill: CatalogSkill): boolean =>
  skillVerdicts({ ...run, catalog: { ...run.catalog, skills: [skill] } })[0]?.state !== "off";

/** The edits that may switch the skill, the smallest first. */
function editsToTry(attempt: Attempt, scope: Scope, skill: CatalogSkill, on: boolean): Filter[] {
  const from = packageOf(attempt.now.run, skill);
  if (from) return inPackage(attempt, scope, from, skill, on);
  return skill.origin === "package" ? [] : inSetting(attempt, scope, skill, on);
}

/** Each skill's edit is proved in turn. Together they are one step for each key, so that they are taken back as one. */
export function switchEach(start: Attempt, scope: Scope, skills: CatalogSkill[], { on, kind }: LoadingWish): Attempt {
  const changes = new Map<string, Change>();
  let attempt = start;
  for (const skill of skills) {
    for (const change of isOn(attempt, skill) === on ? [] : editsToTry(attempt, scope, skill, on)) {
      const tried = withChanges(attempt, [change]);
      if (isOn(tried, skill) !== on) continue;
      const withSource = kind === "skills" && !on && skill.origin !== "package";
      changes.set(keyOf(change), withSource ? { ...change, withSource } : change);
      attempt = tried;
      break;
    }
  }
  return withChanges(start, [...changes.values()]);
}
