// Problems with one entry of a `defaultTools` list. Each entry gets the first that applies.

import { isListEdit } from "../flags/parse-flags.ts";
import { type Composition, decidingStep, type Tool, type ToolState } from "../layers/compose.ts";
import { beyondLists, type Entry, entriesOf } from "../layers/selection.ts";
import { extendsUserList, listMode, mergeLists, selectNames } from "../layers/tool-list.ts";
import { BUILTIN, BUILTIN_MCP } from "../model/catalog.ts";
import type { Json } from "../model/json.ts";
import { nearest } from "../model/nearest.ts";
import { matchesPattern, splitList } from "../model/patterns.ts";
import { SCOPES } from "../model/setup.ts";
import { setList } from "./lists.ts";
import type { Fix, Problem } from "./problem.ts";

interface Case {
  entry: Entry;
  tool: Tool | undefined;
  /** The entries of its list that name the same tool, itself included. */
  twins: Entry[];
  /** How often the merged list has the plain name, which may be in your list while the entry is in the project's. */
  copies: number;
  /** A `-` entry, here or in a project list that extends this one, takes a copy of the name away. */
  subtracted: boolean;
  /** It changes nothing in the selection. */
  idle: boolean;
  /** No later entry or list decides the tool. */
  last: boolean;
  composition: Composition;
  /** A fix that puts other entries, or none, in its place. */
  replace: (label: string, ...entries: string[]) => Fix;
}

type Check = (found: Case) => (Omit<Problem, "severity"> & { severity?: Problem["severity"] }) | false | undefined;

const commas: Check = ({ entry: { text, sign }, tool, replace }) =>
  !tool &&
  text.includes(",") && {
    code: "comma-in-entry",
    message: `Pi takes \`${text}\` for one name, and no tool has it. Each name needs an entry of its own.`,
    fix: replace("Split the entry", ...splitList(text).map((name) => (isListEdit(name) ? name : sign + name))),
  };

const pattern: Check = ({ entry: { text, sign, name }, composition, replace }) => {
  if (!name.includes("*")) return false;
  const listable = [...composition.tools.values()].filter((tool) => !beyondLists(tool.registration, sign));
  const names = listable.map((tool) => tool.name).filter((other) => matchesPattern(name, other));
  return {
    code: "pattern-in-list",
    message: `\`defaultTools\` takes no patterns, so Pi ignores \`${text}\`.`,
    fix: replace(names.length > 0 ? "List the names" : "Remove the entry", ...names.map((other) => sign + other)),
  };
};

const unknown: Check = ({ entry: { text, sign, name }, tool, composition: { tools, run }, replace }) => {
  // Without Pi's full catalog, the name may belong to an extension.
  if (tool || !run.catalog.known || run.flags.noExtensions || (!run.features.listEdits && isListEdit(text)))
    return false;
  const meant = nearest(name, tools.keys());
  return {
    code: "unknown-tool",
    message: `No tool is named \`${name}\`, so Pi ignores this entry.${meant ? ` Did you mean \`${meant}\`?` : ""}`,
    fix: meant ? replace(`Change it to ${sign}${meant}`, sign + meant) : replace("Remove the entry"),
  };
};

const survivesMinus: Check = ({ entry, tool, twins, copies, last, composition, replace }) => {
  if (entry.sign !== "-" || !last || !tool || tool.state === "off") return false;
  const { name, registration } = tool;
  const step = decidingStep(tool);
  const wish = { scope: entry.scope, names: [name], state: "off" as const };
  const fix = { label: "Turn it off for real", wish };
  if (copies > 1 && composition.selection.includes(name)) {
    const where = twins.some((twin) => twin.sign === "") ? "" : " in your user settings";
    return {
      code: "duplicate-survives-minus",
      message: `\`${name}\` is listed ${copies > 2 ? `${copies} times` : "twice"}${where}, and \`-${name}\` removes only one copy.`,
      fix,
    };
  }
  if (registration.rivals.includes(BUILTIN) && step.layer === "extensions") {
    return { code: "override-survives-minus", message: `\`-${name}\` does not hold: ${step.text}`, fix };
  }
  if (step.layer === "mcp" && registration.tool.owner !== BUILTIN_MCP) {
    return { code: "mcp-undoes-minus", message: `\`-${name}\` does not hold: ${step.text}`, fix };
  }
  const beyond = beyondLists(registration, "-");
  if (!beyond) return false;
  return {
    code: "minus-has-no-effect",
    message: `\`-${name}\` has no effect: ${beyond}.`,
    fix: { ...replace(""), ...fix },
  };
};

const cannotTurnOn: Check = ({ entry, tool, last, replace }) => {
  if (entry.sign === "-" || !last || !tool || tool.state === "declared") return false;
  const beyond = beyondLists(tool.registration, entry.sign);
  const step = decidingStep(tool);
  if (!beyond && step.layer !== "extensions") return false;
  const wish = { scope: entry.scope, names: [tool.name], state: "declared" as const };
  return {
    code: "plus-has-no-effect",
    message: `\`${entry.text}\` has no effect: ${beyond ? `${beyond}.` : step.text}`,
    fix: tool.registration.server ? { ...replace("Declare it in mcp.json"), wish } : replace("Remove the entry"),
  };
};

const minusBeforePlain: Check = ({ entry, twins, replace }) =>
  entry.sign === "-" &&
  twins.some((twin) => twin.sign === "" && twin.index > entry.index) && {
    code: "minus-before-plain",
    message: `Pi takes plain names first, so \`${entry.text}\` also removes the \`${entry.name}\` that follows it.`,
    fix: replace(`Keep ${entry.name}`),
  };

const OUTCOMES: Record<ToolState, string> = {
  declared: "on without it",
  "on-demand": "on demand with or without it",
  off: "off with or without it",
};

const redundant: Check = ({ entry, tool, twins, subtracted, idle, replace }) => {
  const repeated =
    entry.sign === "" && !subtracted && twins.some((twin) => twin.sign === "" && twin.index < entry.index);
  const undone =
    entry.sign !== "" && twins.some((twin) => twin.index > entry.index && twin.sign !== "" && twin.sign !== entry.sign);
  const unneeded = tool && entry.sign === "+" && tool.registration.extension && beyondLists(tool.registration, "-");
  if (!tool || !(idle || repeated || unneeded || undone)) return false;
  const outcome = entry.sign === "-" ? "not selected without it" : OUTCOMES[tool.state];
  const why = undone ? "a later entry undoes it" : `\`${entry.name}\` is ${outcome}`;
  return {
    code: "redundant-entry",
    severity: "info",
    message: `\`${entry.text}\` is redundant here: ${why}.`,
    fix: replace("Remove the entry"),
  };
};

const CHECKS = [commas, pattern, unknown, survivesMinus, cannotTurnOn, minusBeforePlain, redundant];

/** Bounds the work on a list of thousands of faulty entries. */
const MOST = 50;

export function entryProblems(composition: Composition): Problem[] {
  const { files, features } = composition.run;
  const selected = new Set(composition.selection);
  const problems: Problem[] = [];
  let inherited: Json | undefined;
  for (const scope of SCOPES) {
    const file = files[`${scope}-settings`];
    const value = file.data.defaultTools;
    const entries = features.defaultTools ? entriesOf(file, scope, features) : [];
    const merged = mergeLists(inherited, value, features);
    const idle = new Set<Entry | undefined>();
    selectNames(merged, features, (index) => idle.add(entries[index - ((merged?.length ?? 0) - entries.length)]));
    // Without its only entry the list goes, and with it the defaults that it brings back over a list of nothing.
    if (entries.length === 1 && inherited !== undefined && listMode(inherited, value, features) === "edits-defaults")
      idle.clear();
    const mergedByText = Map.groupBy(merged ?? [], (text) => text);
    const byName = Map.groupBy(entries, (entry) => entry.name);
    const projectList = scope === "user" ? entriesOf(files["project-settings"], "project", features) : [];
    const overruled = new Set(projectList.map((entry) => entry.name));
    const appended = extendsUserList(value, files["project-settings"].data.defaultTools) ? projectList : [];
    const subtracted = new Set([...entries, ...appended].flatMap(({ sign, name }) => (sign === "-" ? [name] : [])));

    for (const entry of entries) {
      if (problems.length >= MOST) break;
      const twins = byName.get(entry.name) ?? [];
      const replace: Case["replace"] = (label, ...others) => {
        const list = Array.isArray(value) ? value.toSpliced(entry.index, 1, ...others) : [];
        // An empty list would turn every built-in tool off.
        return setList(label, scope, list.length > 0 ? list : undefined);
      };
      const deciding = twins.findLast((twin) => twin.sign) ?? twins.at(-1);
      const last = deciding === entry && !overruled.has(entry.name) && (entry.sign === "-" || selected.has(entry.name));
      const found = {
        entry,
        tool: composition.tools.get(entry.name),
        twins,
        copies: mergedByText.get(entry.name)?.length ?? 0,
        subtracted: subtracted.has(entry.name),
        idle: idle.has(entry),
        last,
        composition,
        replace,
      };
      const problem = CHECKS.reduce<ReturnType<Check>>((first, check) => first || check(found), undefined);
      if (problem) problems.push({ severity: "warning", tool: found.tool?.name, ...entry.place, ...problem });
    }
    inherited = value;
  }
  return problems;
}
