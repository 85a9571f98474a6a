import { whyUnusable } from "../config/profiles.ts";
import { coverFinder, sourceEntry } from "../config/rule-entries.ts";
import { refusesProfile, ruleSources } from "../layers/companion.ts";
import { nearest } from "../model/nearest.ts";
import { listNames } from "../model/words.ts";
import type { Rule } from "./problem.ts";
import { rule } from "./problem.ts";

export const PROFILE_RULES: Rule[] = [
  rule("profile-needs-companion", "error", ({ run }) => [
    refusesProfile(run) && {
      message: "Pi stops at `--tool-profile`, which only a current companion reads.",
      fix: run.flags.noExtensions ? undefined : { label: "Install the companion", installCompanion: true },
    },
  ]),
  rule("unknown-profile", "error", ({ run }) => {
    const message = run.flags.profile !== undefined && whyUnusable(ruleSources(run), run.flags.profile);
    return message ? [{ message }] : [];
  }),
  rule("profile-entry", "warning", ({ run, tools, mcp }) => {
    const { profile } = ruleSources(run);
    if (!profile || !run.catalog.known) return [];
    const isName = (entry: string): boolean => !/^!|^source:|\*/.test(entry);
    const find = coverFinder(profile.tools);
    const known = [
      ...tools.values(),
      ...Array.from(mcp.servers.keys(), (name) => ({ name: "", source: `mcp:${name}` })),
    ];
    const isUnknown = (entry: string): boolean => {
      if (!entry.startsWith(sourceEntry(""))) return isName(entry) && !tools.has(entry);
      const findIn = coverFinder([entry]);
      return known.every((tool) => findIn(tool) < 0);
    };
    const unknown = profile.tools.filter(isUnknown);
    const outside = profile.onDemand.filter(
      (entry) => isName(entry) && find(tools.get(entry) ?? { name: entry, source: "" }) < 0,
    );
    const meant = nearest(
      unknown[0] ?? "",
      known.flatMap(({ name, source }) => [name, sourceEntry(source)]),
    );
    return [
      unknown.length > 0 && {
        message: `The profile \`${profile.name}\` names ${listNames(unknown)}, which Pi does not have here.${meant ? ` Did you mean \`${meant}\`?` : ""}`,
      },
      outside.length > 0 && {
        message: `The profile \`${profile.name}\` has ${listNames(outside)} in \`onDemand\` and not in \`tools\`, which is its whole set.`,
      },
    ];
  }),
];
