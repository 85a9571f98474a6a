import { restricts } from "../config/rules.ts";
import { isCompanionLoaded, ruleSources } from "../layers/companion.ts";
import { canStartChildren, childAgents, rulesReachChildren } from "../layers/pi-subagents.ts";
import { nearest } from "../model/nearest.ts";
import { SUBAGENT_TOOL } from "../model/pi-subagents.ts";
import { baseName } from "../model/words.ts";
import { type Rule, rule } from "./problem.ts";

/** Agent files are often copied from other coding agents, which have these names for Pi's tools. */
const FOREIGN_NAMES = new Map([
  ["glob", "find"],
  ["list", "ls"],
  ["multiedit", "edit"],
  ["shell", "bash"],
  ["task", SUBAGENT_TOOL],
  ["webfetch", "fetch_content"],
]);

function meantBy(name: string, known: string[]): string | undefined {
  const foreign = FOREIGN_NAMES.get(name.toLowerCase());
  return nearest(name, known, 0) ?? known.find((one) => one === foreign) ?? nearest(name, known);
}

export const SUBAGENT_RULES: Rule[] = [
  rule("agent-unknown-tool", "warning", (now) =>
    childAgents(now).flatMap(({ agent: { name: agent, bundled, place }, missing }) =>
      (bundled ? [] : missing).map((name) => {
        const meant = meantBy(name, [...now.tools.keys()]);
        const who = `The agent \`${agent}\`${place ? ` (\`${baseName(place.file)}\`)` : ""}`;
        return {
          message: `${who} lists \`${name}\`, and no tool has that name, so it fails to start.${meant ? ` Did you mean \`${meant}\`?` : ""}`,
          ...place,
        };
      }),
    ),
  ),
  rule("children-ignore-rules", "error", (now) => [
    canStartChildren(now) &&
      isCompanionLoaded(now.run) &&
      !rulesReachChildren(now.run) &&
      restricts(ruleSources(now.run)) && {
        message: "The installed companion is too old to carry its rules into child agents, so they keep every tool.",
        tool: SUBAGENT_TOOL,
        fix: { label: "Update the companion", installCompanion: true },
      },
  ]),
  rule("children-blocked", "warning", (now) => [
    canStartChildren(now) &&
      now.run.catalog.children?.blocked === true &&
      restricts(ruleSources(now.run)) && {
        message:
          "No child agent can start. pi-subagents lets one extension add code to children, and another has done so, which leaves the companion no way to carry its rules into them.",
        tool: SUBAGENT_TOOL,
      },
  ]),
];
