import { Refusal } from "@toolscope/config-files";
import type { Draft, Json, Profile, Scope, Setup } from "@toolscope/resolver";
import {
  isEmptyDraft,
  isProfileName,
  lockAdvice,
  NO_DRAFT,
  PROFILE_FLAG,
  PROFILE_NAME_RULE,
  planNewProfile,
  profilesIn,
  profilesOf,
  revise,
  SCOPES,
  savedValue,
  setProfile,
  whyInactive,
} from "@toolscope/resolver";
import { leftText } from "@toolscope/resolver/present";
import type { Disk } from "../files/disk.ts";
import { readDisk } from "../files/disk.ts";
import { reviewOf, save } from "../files/save.ts";
import { headline } from "./basis-lines.ts";
import { inquire } from "./evaluate-once.ts";
import type { Invocation } from "./options.ts";
import { UsageError } from "./options.ts";
import { refuseIfReadOnly, reviewLines } from "./review-lines.ts";
import { oneLine, paint, print, warn } from "./terminal.ts";

interface Options {
  scope?: Scope;
  dryRun?: boolean;
}

/** Whether or not Pi trusts the project. */
const savedRules = (setup: Setup, scope: Scope): Json | undefined =>
  savedValue(setup, { file: `${scope}-settings`, path: ["toolscope"] });

const savedProfiles = (setup: Setup): Profile[] =>
  SCOPES.flatMap((scope) => profilesIn(savedRules(setup, scope), scope));

export async function listProfiles({ context, project }: Invocation, { scope }: Options): Promise<boolean> {
  const { setup } = readDisk(context, project);
  const folders = setup.parents ?? [];
  const parents = folders.map(({ file }) => file.data.toolscope);
  const all = [...savedProfiles(setup), ...parents.flatMap((rules, parent) => profilesIn(rules, "project", parent))];
  const winners = profilesOf({ user: savedRules(setup, "user"), project: savedRules(setup, "project"), parents });
  const inFolder = (parent: number): string => oneLine(`in ${folders[parent]?.folder}`);
  const replacement = ({ name, scope: own, parent }: Profile): string => {
    const winner = winners.find((other) => other.name === name);
    if (!winner || (winner.scope === own && winner.parent === parent)) return "";
    return `, replaced by ${winner.parent === undefined ? "the project's" : `the one ${inFolder(winner.parent)}`}`;
  };
  const profiles = all.filter((profile) => profile.scope === (scope ?? profile.scope));
  const lines = profiles.flatMap((profile) => {
    const { name, scope: own, parent, tools, onDemand, isTooNew } = profile;
    return [
      `${paint("bold", oneLine(name))}  ${own}${parent === undefined ? "" : `, ${inFolder(parent)}`}${replacement(profile)}`,
      `  ${isTooNew ? "It is from a later Toolscope." : oneLine(tools.join(", ") || "No tools")}`,
      ...(onDemand.length > 0 ? [`  On demand: ${oneLine(onDemand.join(", "))}`] : []),
    ];
  });
  print(...(lines.length > 0 ? lines : ["There is no profile. `pi-toolscope profile save NAME -- FLAGS` makes one."]));
  return true;
}

async function commit(
  { context }: Invocation,
  disk: Disk,
  draft: Draft,
  dryRun: boolean | undefined,
  done: string,
): Promise<void> {
  const review = reviewOf(disk, draft);
  print(...reviewLines(review, context.home));
  refuseIfReadOnly(review, draft);
  if (isEmptyDraft(draft) || dryRun)
    return print(dryRun ? "This was a dry run. Nothing was changed." : "There is nothing to change.");
  const { entry } = await save(disk, draft, { by: "cli", tools: [] });
  print(done, ...(entry ? [paint("dim", `\`pi-toolscope undo ${entry.id}\` takes it back.`)] : []));
}

function refuseIfBroken({ files, locks }: Setup, scope: Scope): void {
  const { path, fault } = files[`${scope}-settings`];
  const lock = locks?.[`${scope}-settings`];
  if (fault)
    throw new Refusal(
      `${path} must be repaired first: ${fault.line ? `at line ${fault.line}, ` : ""}${fault.message}.`,
    );
  if (lock) throw new Refusal(`The settings file is locked. ${lockAdvice(lock)}`);
}

/** Stores what Pi sends under the command line's flags. */
export function saveProfile(
  invocation: Invocation,
  name: string,
  { scope = "user", dryRun }: Options,
): Promise<boolean> {
  if (!isProfileName(name)) throw new UsageError(PROFILE_NAME_RULE);
  return inquire(invocation, async ({ evaluator, ask }) => {
    const seen = await ask();
    const { input, resolution, answer } = seen;
    refuseIfBroken(input.setup, scope);
    const fault =
      answer?.kind === "failed"
        ? answer.failure
        : resolution.problems.find(({ code }) => code === "unknown-profile")?.message;
    if (fault) throw new Refusal(`${fault}\nNothing was changed.`);
    const planned = planNewProfile(input, NO_DRAFT, scope, name, resolution);
    // The save is asked for, and the companion is not.
    const draft = {
      ...planned.draft,
      installCompanion: planned.draft.installCompanion && input.setup.companion !== "absent",
    };
    print(...headline(seen, invocation.context.home), "");
    const next =
      planned.draft.installCompanion && !draft.installCompanion
        ? "Run `pi-toolscope companion install`, and then start"
        : "Start";
    await commit(
      invocation,
      evaluator.files.disk,
      draft,
      dryRun,
      `Saved. ${next} with it: pi --${PROFILE_FLAG} ${name}`,
    );
    const inactive = whyInactive(input, draft);
    for (const text of [
      leftText(planned.left),
      ...planned.notes,
      inactive && `The profile is inactive until you trust the project in Pi: ${inactive}.`,
    ])
      if (text) warn(text);
    return true;
  });
}

export async function removeProfile(
  invocation: Invocation,
  name: string,
  { scope, dryRun }: Options,
): Promise<boolean> {
  const disk = readDisk(invocation.context, invocation.project);
  const profiles = savedProfiles(disk.setup).filter((profile) => profile.scope === (scope ?? profile.scope));
  const [profile, second] = profiles.filter((one) => one.name === name);
  if (!profile)
    throw new Refusal(
      `No ${scope ? `${scope} ` : ""}profile is named ${name}. \`pi-toolscope profile list\` lists them.`,
    );
  if (second) throw new UsageError(`Both scopes have a profile named ${name}. Add --scope user or --scope project.`);
  refuseIfBroken(disk.setup, profile.scope);
  await commit(
    invocation,
    disk,
    revise(disk.setup, NO_DRAFT, setProfile(profile.scope, name)),
    dryRun,
    `Removed ${name}.`,
  );
  return true;
}
