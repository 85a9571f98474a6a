// What is said about a plan and a save, on the page, in the terminal and inside Pi.

import { type Change, type Draft, type Edit, scopeOfFile } from "../config/draft.ts";
import type { Save } from "../config/history.ts";
import type { Resolution } from "../evaluation/resolve.ts";
import { type Composition, type Difference, differences } from "../layers/compose.ts";
import type { Input } from "../layers/input.ts";
import { isRecord, type Json, stringsIn } from "../model/json.ts";
import type { FileId, Setup } from "../model/setup.ts";
import { featuresOf } from "../model/versions.ts";
import { listNames } from "../model/words.ts";
import { overruledIn, whyInactive } from "../plan/plan.ts";
import type { Obstacle } from "../plan/wish.ts";
import type { Problem } from "../problems/problem.ts";
import type { Tone } from "./basis.ts";
import { STATE_LABELS, whenEditsApply } from "./labels.ts";
import { childrenKeepAfter } from "./pi-subagents.ts";

const namesOf = (obstacles: Obstacle[]): string => listNames(obstacles.map(({ name }) => name));

export function overruledText(overruled: Obstacle[]): string | undefined {
  const [first] = overruled;
  return (
    first &&
    `This project overrules that for ${namesOf(overruled)}. ${first.reason} Switch it in the project scope too.`
  );
}

export function leftText(left: Obstacle[]): string | undefined {
  const [first] = left;
  return first && `${namesOf(left)} cannot follow. ${first.reason}`;
}

export function exposedText(names: string[] = []): string | undefined {
  const subject = `${listNames(names)} ${names.length > 1 ? "are" : "is"}`;
  return names.length > 0
    ? `${subject} now declared, and no longer on demand, because \`codemode\` and \`tool_search\` are off.`
    : undefined;
}

export function effectsText(effects: Difference[]): string {
  return [...Map.groupBy(effects, ({ to }) => to)]
    .map(
      ([state, tools]) =>
        `${listNames(tools.map(({ name }) => name))} ${tools.length > 1 ? "are" : "is"} now ${STATE_LABELS[state].toLowerCase()} too.`,
    )
    .join(" ");
}

/** Where the draft's edits will not hold, if there is such a place here. */
export function shortfallOf(input: Input, draft: Draft): string | undefined {
  const inactive = whyInactive(input, draft);
  if (inactive) return `The project's edits are inactive until you trust the project in Pi: ${inactive}.`;
  return overruledText(overruledIn(input, draft)) ?? childrenKeepAfter(input, draft);
}

/**
 * The last word on a save. Work it out before saving, while the draft still differs from the files.
 * `readOnly` has the files whose edits are left out of the save.
 */
export function savedMessage(input: Input, draft: Draft, readOnly: FileId[] = []): { text: string; tone: Tone } {
  const shortfall = shortfallOf(input, draft);
  if (readOnly.length > 0) {
    const paths = readOnly.map((file) => `\`${input.setup.files[file].path}\``).join(" and ");
    return {
      text: `Saved in part. The edits to ${paths} stay in the draft. ${shortfall ?? ""}`.trim(),
      tone: "warning",
    };
  }
  if (shortfall) return { text: `Saved. ${shortfall}`, tone: "warning" };
  return { text: `Saved. ${whenEditsApply(featuresOf(input.version).resumeKeepsTools)}`, tone: "success" };
}

/** The errors and warnings that the draft brings. */
export function newProblems(saved: Resolution, drafted: Resolution): Problem[] {
  const known = new Set(saved.problems.map(({ message }) => message));
  return drafted.problems.filter(
    ({ severity, code, message }) =>
      severity !== "info" && code !== "untrusted-project" && code !== "pi-failed" && !known.has(message),
  );
}

function namesIn(value: Json | undefined): string[] {
  return isRecord(value) ? Object.entries(value).map((entry) => entry.join(" ")) : stringsIn(value);
}

/**
 * The tools for which Pi does not do what the draft asks. One that the draft only lets go of is not among them,
 * since its extension decides then.
 */
export function disagreements(
  saved: Composition,
  preview: Composition,
  actual: Composition,
  draft: Draft,
): Difference[] {
  const changed = draft.edits.flatMap(({ base, value }) => [
    ...new Set(namesIn(base)).symmetricDifference(new Set(namesIn(value))),
  ]);
  const named = new Set(changed.map((entry) => entry.replace(/^[-+!]| .*/g, "")));
  return differences(preview, actual).filter(({ name, from }) => {
    const tool = preview.tools.get(name);
    if (!tool || !actual.tools.has(name) || (saved.tools.get(name)?.state ?? "off") === from) return false;
    return from === "off" || named.has(name) || named.has(tool.registration.tool.mcp?.tool ?? name);
  });
}

export const editKey = ({ path }: Change): string => path.filter((part) => part !== "mcpServers").join(".");

export function conflictText(setup: Setup, conflicts: Edit[]): string {
  const places = conflicts.map((edit) => `\`${editKey(edit)}\` in \`${setup.files[edit.file].path}\``);
  return `${places.join(" and ")} changed again since that save, in a way that taking it back would destroy.`;
}

const SAVED_BY: Record<Save["by"], string> = { page: "On the page", cli: "By a command", pi: "With /toolscope" };

export function saveSummary({ id, by, edits, repairs, undoes, installedCompanion }: Save, undone: Set<string>): string {
  const scopes = new Set([...edits.map(({ file }) => file), ...repairs].map(scopeOfFile));
  const facts = [
    SAVED_BY[by],
    scopes.has("user") ? "for every project" : "for this project",
    undoes && `takes back ${undoes}`,
    repairs.length > 0 && "with a repair",
    installedCompanion && "installed the companion",
    undone.has(id) && "taken back since",
  ];
  return facts.filter(Boolean).join(", ");
}
