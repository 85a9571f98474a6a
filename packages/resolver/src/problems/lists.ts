// Problems with a `defaultTools` list as a whole.

import { listChange } from "../config/draft.ts";
import { isListEdit } from "../flags/parse-flags.ts";
import type { Composition } from "../layers/compose.ts";
import { applyListEdits, mergeLists, selectNames, splitEntry } from "../layers/tool-list.ts";
import { DEFAULT_TOOLS } from "../model/catalog.ts";
import { type Json, stringsIn } from "../model/json.ts";
import { splitList } from "../model/patterns.ts";
import { placeOf, SCOPES, type Scope } from "../model/setup.ts";
import { featuresOf, PINNED_VERSION, SINCE } from "../model/versions.ts";
import { listNames } from "../model/words.ts";
import { type Finding, type Fix, type Rule, rule } from "./problem.ts";

export function setList(label: string, scope: Scope, value: Json | undefined): Fix {
  return { label, changes: [listChange(scope, value)] };
}

interface List {
  scope: Scope;
  value: Json;
  entries: string[];
  /** The user's list, for the project's. */
  inherited: Json | undefined;
}

function eachList(find: (list: List, composition: Composition) => Finding | false | undefined) {
  return (composition: Composition) =>
    SCOPES.map((scope) => {
      const { files } = composition.run;
      const file = files[`${scope}-settings`];
      const value = file.data.defaultTools;
      const inherited = scope === "project" ? files["user-settings"].data.defaultTools : undefined;
      const finding = value !== undefined && find({ scope, value, entries: stringsIn(value), inherited }, composition);
      return finding && { ...placeOf(file, ["defaultTools"]), ...finding };
    });
}

const isEmpty = (value: Json | undefined): boolean => Array.isArray(value) && value.length === 0;

export const LIST_RULES: Rule[] = [
  rule(
    "not-a-list",
    "warning",
    eachList(
      ({ scope, value }, { run }) =>
        !Array.isArray(value) &&
        (run.features.listEdits || Boolean(value)) && {
          message: "`defaultTools` is not a list, so Pi turns every built-in tool off.",
          fix:
            typeof value === "string" && splitList(value).length > 0
              ? setList("Make it a list", scope, splitList(value))
              : setList("Remove the key", scope, undefined),
        },
    ),
  ),
  rule(
    "entry-not-text",
    "warning",
    eachList(
      ({ scope, value, entries }) =>
        Array.isArray(value) &&
        entries.length < value.length && {
          message:
            "`defaultTools` has an entry that is not a string. Pi skips it, and a project's list then replaces the user's.",
          fix: setList("Remove the entry", scope, entries.length > 0 ? entries : undefined),
        },
    ),
  ),
  rule(
    "empty-list",
    "info",
    eachList(
      ({ scope, value, inherited }, { selection }) =>
        isEmpty(value) &&
        !Array.isArray(inherited) &&
        selection.length === 0 && {
          message: "An empty `defaultTools` turns every built-in tool off. Without the key, Pi uses its four defaults.",
          fix: setList("Remove the key", scope, undefined),
        },
    ),
  ),
  rule(
    "empty-project-list",
    "warning",
    eachList(
      ({ scope, value, inherited }, { run, selection }) =>
        run.features.listEdits &&
        isEmpty(value) &&
        stringsIn(inherited).length > 0 &&
        selection.length > 0 && {
          message: `An empty project list does nothing on top of your user list, so ${listNames(selection)} stay on.`,
          fix: setList(
            "Turn them off",
            scope,
            selection.map((name) => `-${name}`),
          ),
        },
    ),
  ),
  rule(
    "defaults-come-back",
    "warning",
    eachList(
      ({ scope, entries, inherited }, { run }) =>
        run.features.listEdits &&
        isEmpty(inherited) &&
        entries.length > 0 &&
        entries.every(isListEdit) && {
          message: `Edits on top of your empty user list start from Pi's defaults again: ${listNames(DEFAULT_TOOLS)}.`,
          fix: setList("Keep only what it adds", scope, applyListEdits([], entries)),
        },
    ),
  ),
  rule(
    "plain-name-among-edits",
    "warning",
    eachList(({ scope, entries }, { run }) => {
      const plain = entries.filter((entry) => !isListEdit(entry));
      if (!run.features.listEdits || plain.length === 0 || !entries.some((entry) => entry.startsWith("+")))
        return false;
      const edits = entries.map((entry) => (splitEntry(entry).sign ? entry : `+${entry}`));
      return {
        message: `One plain name is enough to replace the whole selection. Here ${listNames(plain)} drop${plain.length > 1 ? "" : "s"} what the \`+\` entries would add to.`,
        fix: setList("Make every entry an edit", scope, edits),
      };
    }),
  ),
  rule(
    "unsupported-syntax",
    "warning",
    eachList(({ scope, value, entries, inherited }, { run: { features, version } }) => {
      if (!features.defaultTools)
        return { message: `Pi ${version} ignores \`defaultTools\`, which came in ${SINCE.defaultTools}.` };
      const modern = featuresOf(PINNED_VERSION);
      return (
        !features.listEdits &&
        entries.some(isListEdit) && {
          message: `Pi ${version} takes \`+name\` and \`-name\` for unknown tools, so they select nothing. They came in ${SINCE.listEdits}.`,
          fix: setList("Write plain names", scope, selectNames(mergeLists(inherited, value, modern), modern)),
        }
      );
    }),
  ),
];
