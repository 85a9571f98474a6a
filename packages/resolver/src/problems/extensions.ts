import { packageKey, packageSources } from "../config/packages.ts";
import { formatOf, hasRules, RULE_KEYS } from "../config/rules.ts";
import { isCompanionLoaded, readableFormat, ruleSources } from "../layers/companion.ts";
import { type Composition, decidingStep, type Tool } from "../layers/compose.ts";
import { loadFailures, whyNotLoaded } from "../layers/loading.ts";
import { rivalExtensions } from "../layers/registry.ts";
import { type CatalogExtension, extensionLabel, MISSING_BECAUSE, type SeenChange } from "../model/catalog.ts";
import { getIn, isRecord } from "../model/json.ts";
import { placeOf, SCOPES } from "../model/setup.ts";
import { listNames } from "../model/words.ts";
import { type Finding, type Rule, rule } from "./problem.ts";

/** The changes that an extension's code still decides, with the tools that each turned on and off. */
function eachChange(find: (change: SeenChange, who: CatalogExtension, on: Tool[], off: Tool[]) => Finding | false) {
  return ({ run, tools }: Composition) =>
    run.catalog.changes.map((change) => {
      const extension = run.catalog.extensions.find(({ path }) => path === change.extension);
      if (!extension || extension.role || whyNotLoaded(run, extension)) return false;
      const file = change.place?.file ?? extension.path;
      const decided = (names: string[], effect: string): Tool[] =>
        names
          .flatMap((name) => tools.get(name) ?? [])
          .filter(
            (tool) =>
              decidingStep(tool).file === file &&
              decidingStep(tool).layer === "runtime" &&
              decidingStep(tool).effect === effect,
          );
      const finding = find(change, extension, decided(change.added, "on"), decided(change.removed, "off"));
      return finding && { ...change.place, file, ...finding };
    });
}

/** The user's or the project's last word on a tool. */
const settingOf = (tool: Tool) =>
  tool.steps.findLast(({ layer, effect }) => (layer === "user" || layer === "project") && effect !== "none");
const namesOf = (tools: Tool[]): string[] => tools.map((tool) => tool.name);

export const EXTENSION_RULES: Rule[] = [
  rule("name-clash", "error", ({ run }) =>
    loadFailures(run).map(
      ({ path, clash }) =>
        clash && {
          message: `\`${clash.first}\` and \`${path}\` both register \`${clash.name}\`, so Pi stops at start. Disable one with \`pi config\`, or remove it.`,
          file: path,
          tool: clash.name,
        },
    ),
  ),
  rule("shadowed-tool", "warning", ({ run, tools }) =>
    [...tools.values()].flatMap(({ name, source, registration }) =>
      rivalExtensions(run, registration).map(
        (rival) =>
          !registration.clashes && {
            message: `Pi never uses the \`${name}\` of \`${extensionLabel(rival)}\`, because \`${source}\` loads first and registers that name too. Disable one with \`pi config\`, or change their order.`,
            file: rival.path,
            tool: name,
          },
      ),
    ),
  ),
  rule("extension-failed", "error", ({ run }) =>
    loadFailures(run).map(
      ({ path, message, clash }) =>
        !clash && {
          message: `This extension fails to load, so Pi stops at start. Mend or remove it. ${message}`,
          file: path,
        },
    ),
  ),
  rule("extension-stalled", "warning", ({ run }) =>
    run.catalog.extensions.map(
      (extension) =>
        extension.stalled && {
          message: `\`${extensionLabel(extension)}\` did not finish its ${listNames(extension.stalled)} handler in time. Toolscope went on without it, so a real session may differ.`,
          file: extension.path,
        },
    ),
  ),
  rule("package-not-installed", "warning", ({ run }) =>
    run.catalog.missingPackages.map(({ source, why }) => {
      const file = SCOPES.map((scope) => run.files[`${scope}-settings`]).findLast(({ data }) =>
        packageSources({ data }).includes(packageKey(source)),
      );
      return (
        file && {
          message: `The package \`${source}\` ${MISSING_BECAUSE[why]}, so its tools are not shown. Pi installs it at its next start online, or run \`pi install ${source}\`.`,
          ...placeOf(file, ["packages", packageKey(source)]),
        }
      );
    }),
  ),
  rule(
    "extension-undoes-setting",
    "warning",
    eachChange(({ event }, extension, on, off) => {
      const back = on.filter((tool) => settingOf(tool)?.effect === "off");
      const gone = off.filter((tool) => settingOf(tool)?.effect === "on");
      const [first] = back;
      const does = first ? `turns ${listNames(namesOf(back))} back on` : `turns ${listNames(namesOf(gone))} off again`;
      const scope = first && settingOf(first)?.layer === "project" ? "project" : "user";
      return (
        back.length + gone.length > 0 && {
          message: `\`${extensionLabel(extension)}\` ${does} at \`${event}\`, against your \`defaultTools\`.`,
          tool: (first ?? gone[0])?.name,
          fix: first && { label: "Turn it off for real", wish: { scope, names: namesOf(back), state: "off" } },
        }
      );
    }),
  ),
  rule(
    "extension-drops-tools",
    "warning",
    eachChange(({ event }, extension, _on, off) => {
      const others = off.filter(({ source }) => source !== "builtin" && source !== extensionLabel(extension));
      return (
        others.length > 0 && {
          message: `\`${extensionLabel(extension)}\` drops other extensions' tools at \`${event}\`: ${listNames(namesOf(others))}.`,
        }
      );
    }),
  ),
  rule("companion-missing", "error", ({ run }) => {
    const sources = ruleSources(run);
    const scope = SCOPES.find((one) => hasRules(sources[one]));
    const file = scope
      ? run.setup.files[`${scope}-settings`]
      : run.setup.parents?.find((_parent, at) => hasRules(sources.parents?.[at]))?.file;
    if (!file || isCompanionLoaded(run)) return [];
    const installable = run.setup.companion === "absent" && !run.flags.noExtensions;
    const why = run.flags.noExtensions
      ? "`--no-extensions` keeps it from loading"
      : installable
        ? "it is not installed"
        : "it is disabled";
    return [
      {
        message: `The \`toolscope\` rules do nothing without the companion, and ${why}. The tools that they name stay on.`,
        ...placeOf(file, ["toolscope"]),
        fix: installable ? { label: "Install the companion", installCompanion: true } : undefined,
      },
    ];
  }),
  rule("companion-too-old", "error", ({ run }) =>
    SCOPES.map(
      (scope) =>
        isCompanionLoaded(run) &&
        formatOf(ruleSources(run)[scope]) > readableFormat(run) && {
          message:
            "These rules use `source:`, `!` or profiles, which the installed companion is too old to read. Some tools that they cover stay on.",
          ...placeOf(run.setup.files[`${scope}-settings`], ["toolscope"]),
          fix: { label: "Update the companion", installCompanion: true },
        },
    ),
  ),
  rule("companion-outdated", "info", ({ run }) => [
    run.setup.companion === "outdated" && {
      message: "The installed companion comes from another version of Toolscope.",
      fix: { label: "Update the companion", installCompanion: true },
    },
  ]),
  rule("invalid-rule", "error", ({ run }) =>
    SCOPES.map((scope) => {
      const file = run.files[`${scope}-settings`];
      const rules = file.data.toolscope;
      const key = RULE_KEYS.find((one) => {
        const value = getIn(rules, [one]);
        return value !== undefined && ![value].flat().every((entry) => typeof entry === "string");
      });
      return (
        rules !== undefined &&
        (key !== undefined || !isRecord(rules)) && {
          message: `\`toolscope${key ? `.${key}\` must be a list of names and patterns` : "` must be an object"}. The companion skips what it cannot read.`,
          ...placeOf(file, ["toolscope", key ?? ""]),
        }
      );
    }),
  ),
];
