// Edits that turn one skill on or off, through Pi's own settings.

import type { Change } from "../config/draft.ts";
import { covers } from "../layers/filters.ts";
import type { Package } from "../layers/packages.ts";
import { packageOf } from "../layers/packages.ts";
import { skillHome } from "../layers/skills.ts";
import { stringsIn } from "../model/json.ts";
import { folderOf, pathWithin, portablePath } from "../model/paths.ts";
import type { CatalogSkill } from "../model/prompt.ts";
import type { Scope } from "../model/setup.ts";
import { baseName } from "../model/words.ts";
import type { Attempt } from "./attempt.ts";
import { withChanges } from "./attempt.ts";
import { filterOf, orNone } from "./package-edits.ts";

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

/** A scope's entries reach a skill that the other scope finds only if they also list it. */
function inSetting({ now: { run } }: Attempt, scope: Scope, { path }: CatalogSkill, on: boolean): Filter[] {
  const { home } = run.setup;
  const settings = run.files[`${scope}-settings`];
  const found = skillHome(run, path);
  const bases = [folderOf(settings.path), ...(found?.scope === scope ? [found.base] : [])];
  const list = stringsIn(settings.data.skills);
  const folder = baseName(baseName(path) === "SKILL.md" ? folderOf(path) : path);
  const opposite = list.filter(
    (entry) =>
      entry.startsWith(on ? "-" : "+") &&
      entry.includes(folder) &&
      bases.some((base) => covers(entry, { path, base, home })),
  );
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

/** `isMet` proves an edit. The attempt comes back unchanged if none does it. */
export function switchSkill(
  start: Attempt,
  scope: Scope,
  skill: CatalogSkill,
  on: boolean,
  isMet: (tried: Attempt) => boolean,
): Attempt {
  const from = packageOf(start.now.run, skill);
  if (skill.origin === "package" && !from) return start;
  for (const change of from ? inPackage(start, scope, from, skill, on) : inSetting(start, scope, skill, on)) {
    const tried = withChanges(start, [change]);
    if (isMet(tried)) return tried;
  }
  return start;
}
