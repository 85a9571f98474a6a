// Problems with the flags and with what the request ends up holding.

import { isListEdit } from "../flags/parse-flags.ts";
import { decidingStep } from "../layers/compose.ts";
import { codemodeMode } from "../layers/reach.ts";
import { isDeclarable } from "../layers/registry.ts";
import { splitEntry } from "../layers/tool-list.ts";
import { isIndirect } from "../model/catalog.ts";
import { PROVIDER_LIMITS } from "../model/limits.ts";
import { nearest } from "../model/nearest.ts";
import { SINCE } from "../model/versions.ts";
import { count, listNames } from "../model/words.ts";
import { type Rule, rule } from "./problem.ts";

export const REQUEST_RULES: Rule[] = [
  rule("flags-refused", "error", ({ run: { flags, version } }) => [
    flags.error !== undefined && { message: `Pi ${version} refuses these flags and stops: ${flags.error}` },
  ]),
  rule("unsupported-syntax", "warning", ({ run: { flags, features, version } }) => [
    !features.flagEdits &&
      flags.tools?.some(isListEdit) && {
        message: `Pi ${version} takes \`+name\` and \`-name\` in \`--tools\` for unknown tools. They came in ${SINCE.flagEdits}.`,
      },
    !features.flagPatterns &&
      [...(flags.tools ?? []), ...(flags.exclude ?? [])].some((entry) => entry.includes("*")) && {
        message: `Pi ${version} takes \`*\` in flags as part of a name. Patterns came in ${SINCE.flagPatterns}.`,
      },
  ]),
  rule("unknown-tool", "warning", ({ run: { flags, catalog }, tools }) =>
    [...(flags.tools ?? []), ...(flags.exclude ?? [])]
      .map((entry) => splitEntry(entry).name)
      .filter((name) => catalog.known && !tools.has(name) && !name.includes("*"))
      .slice(0, 20)
      .map((name) => {
        const meant = nearest(name, tools.keys());
        return {
          message: `No tool is named \`${name}\`, so the flag ignores it.${meant ? ` Did you mean \`${meant}\`?` : ""}`,
        };
      }),
  ),
  rule("minus-has-no-effect", "warning", ({ run, tools }) =>
    (run.flags.tools ?? []).map((entry) => {
      const tool = entry.startsWith("-") ? tools.get(entry.slice(1)) : undefined;
      return (
        tool &&
        tool.state !== "off" && {
          message: `\`--tools ${entry}\` does not turn \`${tool.name}\` off. \`--exclude-tools ${tool.name}\` does.`,
          tool: tool.name,
        }
      );
    }),
  ),
  rule("unreachable-tools", "warning", ({ tools, gate, keptOff }) => {
    // An extension's ordinary tool can call the extension's other tools itself, with no gateway.
    const callers = new Set(
      [...tools.values()].flatMap(({ registration: { extension, exposure } }) =>
        extension && isDeclarable(exposure) ? [extension] : [],
      ),
    );
    const stranded = [...tools.values()].filter((tool) => {
      const { absent, exposure, extension } = tool.registration;
      if (extension && callers.has(extension)) return false;
      return tool.state === "off" && !absent && isIndirect(exposure) && decidingStep(tool).layer !== "runtime";
    });
    const [first] = stranded;
    // Where flags or a rule keep the gateways off, that is what the user asked for.
    const chosen = gate.allows || keptOff.has("codemode") || keptOff.has("tool_search");
    if (!first || chosen) return [];
    const { file, line } = decidingStep(first);
    const gateway = first.registration.configured === "deferred" ? "tool_search" : "codemode";
    return [
      {
        message: `Nothing can reach ${listNames(
          stranded.map((tool) => tool.name),
          2,
        )}, since neither \`codemode\` nor \`tool_search\` is active.`,
        file,
        line,
        fix: tools.get(gateway)?.registration.absent
          ? undefined
          : { label: `Turn on ${gateway}`, wish: { scope: "user", names: [gateway], state: "on" } },
      },
    ];
  }),
  rule("codemode-only", "info", ({ tools, run }) => {
    const moved = [...tools.values()].filter((tool) => tool.via === "codemode" && tool.promptTokens > 0);
    const { mode, place } = codemodeMode(run);
    const file = place.file === run.files["user-settings"].path ? "user-settings" : "project-settings";
    return [
      mode === "only" &&
        moved.length > 0 && {
          message: `\`codemode.mode\` is "only", so ${count(moved.length, "active tool")} left the request and grew the system prompt. Scripts can still call them.`,
          ...place,
          fix: { label: "Declare them again", changes: [{ file, path: ["codemode", "mode"], value: "on" }] },
        },
    ];
  }),
  rule("too-many-tools", "warning", ({ declared }) => [
    declared.length > PROVIDER_LIMITS.tools && {
      message: `The request declares ${count(declared.length, "tool")}. Some providers refuse more than ${PROVIDER_LIMITS.tools}. Set some on demand.`,
    },
  ]),
  rule("name-too-long", "warning", ({ declared, tools }) =>
    declared
      .filter((name) => name.length > PROVIDER_LIMITS.nameLength)
      .map((name) => ({
        message: `\`${name}\` has ${name.length} characters. Some providers refuse a request with a name over ${PROVIDER_LIMITS.nameLength}.`,
        file: tools.get(name)?.registration.extension?.path,
        tool: name,
        fix: { label: "Turn it off", wish: { scope: "user", names: [name], state: "off" } },
      })),
  ),
  rule("powershell-off-windows", "warning", ({ tools, run }) => {
    const tool = tools.get("powershell");
    if (tool?.state !== "declared" || tool.source !== "builtin" || run.setup.platform === "win32") return [];
    const { file, line, layer } = decidingStep(tool);
    const fix = {
      label: "Turn it off",
      wish: { scope: layer === "project" ? layer : ("user" as const), names: [tool.name], state: "off" as const },
    };
    const message = "`powershell` is declared, but it works only on Windows. Every call to it fails here.";
    return [{ message, file, line, tool: tool.name, fix: layer === "flags" ? undefined : fix }];
  }),
];
