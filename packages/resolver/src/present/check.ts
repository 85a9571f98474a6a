// Holds an evaluation against what a team allows. It passes only on what Pi was seen to send.

import type { Evaluation } from "../evaluation/evaluate.ts";
import type { Resolution } from "../evaluation/resolve.ts";
import { reachedByChildren } from "../layers/pi-subagents.ts";
import { count } from "../model/words.ts";
import { select, selectWidely } from "../plan/select.ts";
import { doubtsOf } from "./basis.ts";
import { STATE_LABELS } from "./labels.ts";
import { childRouteText } from "./pi-subagents.ts";
export interface Policy {
  /** Names, sources and patterns. Without `allow`, everything is. */
  allow?: string[];
  deny: string[];
  maxTokens?: number;
  maxTotalTokens?: number;
  allowUnknown?: boolean;
}

export interface CheckResult {
  failures: string[];
  /** What was not seen, and was waived. */
  skipped: string[];
}

function selected(resolution: Resolution, entries: string[], by: typeof select): Set<string> {
  return new Set(entries.flatMap((entry) => by(resolution, entry)?.tools.map(({ name }) => name) ?? []));
}

function forbiddenTools({ resolution }: Evaluation, { allow = ["*"], deny }: Policy): string[] {
  const allowed = selected(resolution, allow, (known, word) => select(known, word) ?? selectWidely(known, word));
  const denied = selected(resolution, deny, selectWidely);
  const inChildren = reachedByChildren(resolution);
  return [...resolution.tools.values()].flatMap(({ name, state, via, registration: { tool } }) => {
    const why = denied.has(name) ? "inside --deny" : allowed.has(name) ? undefined : "outside --allow";
    const agents = inChildren.get(name);
    if (why && agents) return [`${name} is reached through ${childRouteText(agents)}, and ${why}.`];
    const how = via ? ` through ${via}` : tool.sentAs ? ` as ${tool.sentAs}` : "";
    return why && state !== "off" ? [`${name} is ${STATE_LABELS[state].toLowerCase()}${how}, and ${why}.`] : [];
  });
}

/** The settings that the check was meant for are then not the ones that it saw. */
export function ignoredSettings({ resolution: { problems } }: Evaluation): string[] {
  const ignoring = problems.filter(({ code }) => code === "parent-config" || code === "untrusted-project");
  return ignoring.map(({ code }) =>
    code === "parent-config"
      ? "Pi ignores the .pi of a parent folder. Check that folder, with --project."
      : "Pi ignores this project's own settings and resources, since it does not trust it. Add `-- --approve` to check it as trusted.",
  );
}

export function checkAgainst(evaluation: Evaluation, policy: Policy): CheckResult {
  const { resolution, answer } = evaluation;
  const { maxTokens = Infinity, maxTotalTokens = Infinity, allowUnknown } = policy;
  const errors = resolution.problems.filter(({ severity }) => severity === "error");
  const doubts = answer?.kind === "request" ? doubtsOf(evaluation) : [];
  const failures = [
    ...forbiddenTools(evaluation, policy),
    resolution.tokens > maxTokens &&
      `The tools cost about ${count(resolution.tokens, "token")}, over --max-tokens ${maxTokens}.`,
    resolution.totalTokens > maxTotalTokens &&
      `The first request costs about ${count(resolution.totalTokens, "token")}, over --max-total-tokens ${maxTotalTokens}.`,
    answer?.kind !== "request" && "Pi did not show its request.",
    errors.length > 0 && `The set-up has ${count(errors.length, "error")}.`,
    ...ignoredSettings(evaluation),
    ...(allowUnknown ? [] : doubts.map((doubt) => `Not seen, which only --allow-unknown waives: ${doubt}`)),
  ];
  return { failures: failures.filter((failure) => typeof failure === "string"), skipped: allowUnknown ? doubts : [] };
}
