// Which skills Pi loads, and which of those its prompt lists.

import type { CatalogExtension } from "../model/catalog.ts";
import { extensionLabel } from "../model/catalog.ts";
import { folderOf, pathWithin, slashed } from "../model/paths.ts";
import type { CatalogSkill, ContextState } from "../model/prompt.ts";
import type { Scope } from "../model/setup.ts";
import { placeOf, SCOPES } from "../model/setup.ts";
import type { FilterVerdict } from "./filters.ts";
import { byRank, isPattern, isSigned, listingOf } from "./filters.ts";
import { whyNotLoaded } from "./loading.ts";
import { packageOf, packageStep } from "./packages.ts";
import type { PiStart, Step } from "./pi-start.ts";
import { stepOf } from "./pi-start.ts";

/** The scope in whose folders Pi finds a skill by itself, and where that scope's entries start from. */
export function skillHome({ setup }: PiStart, path: string): { scope: Scope; base: string } | undefined {
  const shared = /^(.*\/\.agents)\/skills\//.exec(slashed(path))?.[1];
  const isAbove = shared && pathWithin(folderOf(shared), `${setup.project}/`) !== undefined;
  const homes: [Scope, string | undefined][] = [
    ["user", setup.agentDir],
    ["user", `${setup.home}/.agents`],
    ["project", `${setup.project}/.pi`],
    ["project", isAbove ? shared : undefined],
  ];
  const [scope, base] = homes.find(([, folder]) => folder && pathWithin(`${folder}/skills`, path)) ?? [];
  return scope && base ? { scope, base } : undefined;
}

/** Pi names the extension that adds a skill by its file's name and its folder. */
function adderOf({ catalog }: PiStart, { source, baseDir = "" }: CatalogSkill): CatalogExtension | undefined {
  if (!source.startsWith("extension:")) return undefined;
  return catalog.extensions.find(
    ({ path }) => slashed(path).replace(/\.[jt]s$/, "") === `${slashed(baseDir)}/${source.slice("extension:".length)}`,
  );
}

function settingStep(run: PiStart, scope: Scope, { loads, entry }: FilterVerdict, otherwise: string): Step {
  const file = run.files[`${scope}-settings`];
  const whose = `${scope === "user" ? "Your" : "The project's"} \`skills\` setting`;
  if (!entry && loads) return stepOf(scope, "on", otherwise);
  const place = placeOf(file, [
    "skills",
    String(Array.isArray(file.data.skills) && file.data.skills.indexOf(entry ?? "")),
  ]);
  return stepOf(scope, loads ? "on" : "off", `${whose} ${entry ? `says \`${entry}\`` : "leaves it out"}.`, place);
}

/** A `skills` setting that lists a path decides about it, the project's first. Else the scope that finds it does. */
export function loadingStep(run: PiStart, skill: CatalogSkill): Step {
  const { path, source, origin } = skill;
  const { home } = run.setup;
  const from = packageOf(run, skill);
  if (from) return packageStep(run, from, "skills", skill);
  if (source.startsWith("extension:")) {
    const adder = adderOf(run, skill);
    const text = `The extension \`${skillSource(run, skill)}\` adds it, so it goes only with that extension.`;
    return (adder && whyNotLoaded(run, adder)) ?? stepOf("extensions", "on", text);
  }
  if (skill.scope === "temporary") return stepOf("flags", "on", "A flag adds it, so no setting turns it off.");
  for (const scope of origin === "package" ? [] : SCOPES.toReversed()) {
    const file = run.files[`${scope}-settings`];
    const filtered = { path, base: folderOf(file.path), home };
    const listing = listingOf(file.data.skills, filtered);
    if (listing === undefined) continue;
    const verdict = byRank(file.data.skills, filtered, isPattern);
    return settingStep(run, scope, verdict.loads ? { entry: listing, ...verdict } : verdict, "");
  }
  const found = origin === "package" ? undefined : skillHome(run, path);
  if (!found) return stepOf("defaults", "off", "No setting that Pi reads lists it.");
  const { scope, base } = found;
  if (scope === "project" && !run.trust.trusted)
    return stepOf(scope, "off", `It belongs to the project, and ${run.trust.reason}.`);
  const verdict = byRank(run.files[`${scope}-settings`].data.skills, { path, base, home }, isSigned);
  return settingStep(run, scope, verdict, `Pi finds it in \`${base}/skills\`.`);
}

/** A package's name, or the scope that has the skill. */
export function skillSource(run: PiStart, skill: CatalogSkill): string {
  if (skill.origin === "package") return extensionLabel(skill);
  const adder = adderOf(run, skill);
  if (adder) return extensionLabel(adder);
  if (skill.source.startsWith("extension:")) return skill.source.slice("extension:".length);
  if (skill.scope === "temporary") return "flags";
  // A project lists one of the user's skills in order to switch it, and Pi then calls it the project's.
  const { data, path } = run.files["user-settings"];
  const isUsers = listingOf(data.skills, { path: skill.path, base: folderOf(path), home: run.setup.home });
  return skillHome(run, skill.path)?.scope ?? (isUsers ? "user" : skill.scope);
}

export const NO_READER = "Pi lists skills only while `read` or `bash` is active.";

const UNEXPECTED: Record<ContextState, string> = {
  sent: "Pi's request lists it.",
  "by-command": "Pi loads it, for its command alone.",
  "left-out": "Pi loads it, but an extension took it out of the prompt.",
  off: "Pi does not load it. A flag or a pattern leaves it out.",
};

export interface SkillVerdict {
  skill: CatalogSkill;
  state: ContextState;
  step: Step;
}

/** A flag or an extension adds it, and then `--no-skills` does not apply. */
export const isAddedSkill = ({ scope, source }: CatalogSkill): boolean =>
  scope === "temporary" || source.startsWith("extension:");

const NO_SKILLS = stepOf("flags", "off", "`--no-skills` keeps it from loading.");

function expectedOf(run: PiStart, skill: CatalogSkill): SkillVerdict {
  const step = run.flags.noSkills && !isAddedSkill(skill) ? NO_SKILLS : loadingStep(run, skill);
  const unlisted = (state: ContextState, text: string): SkillVerdict => ({
    skill,
    state,
    step: stepOf("runtime", "none", text),
  });
  if (step.effect === "off") return { skill, state: "off", step };
  if (skill.manual)
    return unlisted("by-command", `It sets \`disable-model-invocation\`, so only \`/skill:${skill.name}\` loads it.`);
  return run.active.has("read") || run.active.has("bash")
    ? { skill, state: "sent", step }
    : unlisted("left-out", NO_READER);
}

/** One verdict for each name. Of several skills with one name, Pi keeps the first that it loads. */
export function skillVerdicts(run: PiStart): SkillVerdict[] {
  return [...Map.groupBy(run.catalog.skills ?? [], ({ name }) => name).values()].flatMap((namesakes) => {
    const verdicts = namesakes.map((skill): SkillVerdict => {
      const expected = expectedOf(run, skill);
      if (skill.unexpected?.reason !== expected.step.text) return expected;
      const { state } = skill.unexpected;
      return { skill, state, step: stepOf("runtime", state === "off" ? "off" : "none", UNEXPECTED[state]) };
    });
    return verdicts.find(({ state }) => state !== "off") ?? verdicts.slice(0, 1);
  });
}

/** The skill as it must be recorded for the rules to give the state that Pi was seen to give it. */
export function withSeenState(run: PiStart, skill: CatalogSkill, state: ContextState): CatalogSkill {
  const expected = expectedOf(run, skill);
  return expected.state === state ? skill : { ...skill, unexpected: { reason: expected.step.text, state } };
}
