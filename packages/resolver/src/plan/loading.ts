// Wishes about what Pi loads: skills, and packages as a whole.

import type { Draft } from "../config/draft.ts";
import { RESOURCE_KINDS } from "../config/packages.ts";
import { compose } from "../layers/compose.ts";
import type { Input } from "../layers/input.ts";
import { withDraft } from "../layers/input.ts";
import type { Package } from "../layers/packages.ts";
import { isUnfilterable, isUnloaded, packageOf, packagesOf } from "../layers/packages.ts";
import type { PiStart } from "../layers/pi-start.ts";
import { loadingStep, skillSource, skillVerdicts } from "../layers/skills.ts";
import type { CatalogSkill } from "../model/prompt.ts";
import type { Scope } from "../model/setup.ts";
import { lockAdvice } from "../model/setup.ts";
import type { Attempt } from "./attempt.ts";
import { attemptOf, finishPlanning, startPlanning } from "./attempt.ts";
import { shutUndeclared, switchKinds } from "./package-edits.ts";
import { switchEach, wentOffTogether } from "./skill-edits.ts";
import type { LoadingWish, Obstacle, Wish } from "./wish.ts";
import { loadingWord } from "./wish.ts";

/** Packages with one name are one source, and go together. */
const packagesNamed = (run: PiStart, name: string): Package[] => packagesOf(run).filter(({ label }) => label === name);

function skillsFor(run: PiStart, { kind, name }: LoadingWish): CatalogSkill[] {
  const isMeant = (skill: CatalogSkill): boolean => (kind === "skill" ? skill.name : skillSource(run, skill)) === name;
  return kind === "package" ? [] : (run.catalog.skills ?? []).filter(isMeant);
}

/** Why the wish does not hold in this start of Pi, if it does not. */
export function whyUnmet(run: PiStart, wish: LoadingWish): string | undefined {
  const { kind, name, on } = wish;
  if (kind === "package") {
    const packages = packagesNamed(run, name);
    if (packages.length === 0) return "The settings of this scope do not list that package.";
    const isLone = (from: Package): boolean => isUnfilterable(run, from, from.project?.loads ? "project" : "user");
    if (!on && packages.some((from) => isLone(from) || (!isUnloaded(from) && isUnfilterable(run, from, "project"))))
      return "Pi applies no such filter to a package that is a lone extension. Turn its tools off, or use `pi remove`.";
    return packages.some((from) => isUnloaded(from) === on)
      ? `Its entry ${on ? "loads nothing of" : "still loads some of"} the package.`
      : undefined;
  }
  const skills = skillsFor(run, wish);
  if (skills.length === 0) return kind === "skill" ? "No skill has this name." : "No skill has this source.";
  const verdicts = skillVerdicts({ ...run, catalog: { ...run.catalog, skills } });
  // A source that comes back leaves off what was off on its own.
  const isMet = on ? verdicts.some(({ state }) => state !== "off") : verdicts.every(({ state }) => state === "off");
  const unmet = isMet ? undefined : verdicts.find(({ state }) => (state === "off") === on);
  return (
    unmet &&
    (unmet.state === "by-command" || unmet.state === "left-out" ? loadingStep(run, unmet.skill) : unmet.step).text
  );
}

function switchSkills(start: Attempt, scope: Scope, wish: LoadingWish): Attempt {
  const { kind, on } = wish;
  const all = skillsFor(start.now.run, wish);
  // What was off on its own stays off when its source comes back.
  const together = kind === "skills" && on ? wentOffTogether(start, scope, all) : [];
  return switchEach(start, scope, together.length > 0 ? together : all, wish);
}

function grant(start: Attempt, scope: Scope, wish: LoadingWish): Attempt {
  const { run } = start.now;
  const { kind, name, on } = wish;
  const packages =
    kind === "skill" ? [] : packagesNamed(run, name).filter((from) => on || !isUnfilterable(run, from, scope));
  const kinds = kind === "package" ? RESOURCE_KINDS : (["skills"] as const);
  const whole = packages.reduce((attempt, from) => switchKinds(attempt, scope, from, kinds, on), start);
  if (kind === "package") return whole;
  if (whole !== start && !whyUnmet(whole.now.run, wish)) return whole;
  return kind === "skill" && !whyUnmet(run, wish) ? start : switchSkills(whole, scope, wish);
}

/** The user's settings can keep off a skill of the project's, so those are planned with the skill in sight. */
function startFor(given: Input, draft: Draft, scope: Scope): Attempt {
  const { input, draft: own } = startPlanning(given, draft, scope);
  return attemptOf({ ...input, trust: "trusted" }, own);
}

export function planLoading(
  given: Input,
  before: Draft,
  { scope, loading = [] }: Wish,
): { draft: Draft; refused: Obstacle[]; overruled: Obstacle[] } {
  if (loading.length === 0) return { draft: before, refused: [], overruled: [] };
  const attempt = loading.reduce(
    (sum, wish) => shutUndeclared(sum, grant(sum, scope, wish), scope),
    startFor(given, before, scope),
  );
  const draft = finishPlanning(attempt, before, scope);
  const obstacles = (run: PiStart, wishes: LoadingWish[]): Obstacle[] =>
    wishes.flatMap((wish) => {
      const reason = whyUnmet(run, wish);
      return reason ? [{ name: loadingWord(wish), reason }] : [];
    });
  const { path, fault } = attempt.now.run.setup.files[`${scope}-settings`];
  const lock = given.setup.locks?.[`${scope}-settings`];
  const hindrance = fault
    ? `\`${path}\` must be repaired first: ${fault.message}.`
    : lock && `The settings file is locked. ${lockAdvice(lock)}`;
  const isProjects = (wish: LoadingWish): boolean =>
    scope === "user" &&
    (wish.kind === "package"
      ? packagesNamed(attempt.now.run, wish.name).length === 0
      : skillsFor(attempt.now.run, wish).some(
          (skill) => skill.origin === "package" && !packageOf(attempt.now.run, skill),
        ));
  const here = compose(withDraft(given, draft)).run;
  const refused = [
    ...obstacles(
      attempt.now.run,
      loading.filter((wish) => !isProjects(wish)),
    ),
    ...obstacles(here, loading.filter(isProjects)).map(({ name }) => ({
      name,
      reason: "Only the project lists its package. The same switch in the project scope does it.",
    })),
  ].map((obstacle) => ({ ...obstacle, reason: hindrance ?? obstacle.reason }));
  const granted = loading.filter((wish) => !refused.some(({ name }) => name === loadingWord(wish)));
  return { draft, refused, overruled: scope === "user" ? obstacles(here, granted) : [] };
}
