// The largest saving that takes no tool away.

import type { Draft } from "../config/draft.ts";
import { LOADER } from "../config/rules.ts";
import type { Composition, Tool } from "../layers/compose.ts";
import { compose, differences } from "../layers/compose.ts";
import { groupsOf } from "../layers/groups.ts";
import type { Input } from "../layers/input.ts";
import { withDraft } from "../layers/input.ts";
import { DEFAULT_TOOLS, isGateway } from "../model/catalog.ts";
import type { Scope } from "../model/setup.ts";
import { plan } from "../plan/plan.ts";
import type { Wish } from "../plan/wish.ts";
import { wishFor, wishForSources } from "../plan/wish.ts";
import type { ToolUse, Usage } from "./usage.ts";
import { FAIR_TRIAL } from "./usage.ts";

export interface Suggestion {
  wish: Wish;
  /** The tools that go on demand. */
  names: string[];
  /** What each request costs less. */
  tokens: number;
  /** The number of sessions that it rests on, where there were enough. */
  sessions?: number;
  /** It edits a project that Pi does not trust yet, so it saves nothing until then. */
  needsTrust: boolean;
}

/** A tool that more of its sessions call would be loaded too often to save anything. */
const RARELY = 0.25;
/** A smaller saving is not worth an edit. */
const LEAST_SAVING = 200;

/** Without counts to go by, a built-in tool is there because the user asked for it. */
function isSpare({ name, state, source, registration }: Tool, uses: Map<string, ToolUse> | undefined): boolean {
  if (state !== "declared" || name === LOADER || DEFAULT_TOOLS.includes(name) || registration.tool.reaches)
    return false;
  if (!uses) return source !== "builtin";
  const use = uses.get(name);
  return use !== undefined && use.offered >= FAIR_TRIAL && use.sessions / use.offered <= RARELY;
}

/** A whole source is named where all its declared tools are spare, which keeps the rule short. */
function wishToDefer(now: Composition, scope: Scope, spare: Set<Tool>): Wish {
  const sources = groupsOf(now).flatMap(({ source, kind, server, tools }) => {
    const declared = tools.filter(({ state }) => state === "declared");
    return kind === "extension" || server
      ? declared.length > 1 && declared.every((tool) => spare.has(tool))
        ? [source]
        : []
      : [];
  });
  const single = [...spare].filter(({ source }) => !sources.includes(source));
  return {
    ...wishFor(
      scope,
      single.map(({ name }) => name),
      "on-demand",
    ),
    // A rule sends them all through the loader. A server's own setting would leave its tools to scripts.
    means: "rules",
    sources: wishForSources(scope, sources, "on-demand").sources,
  };
}

/** Counts are one project's, so a suggestion that rests on them edits that project. Any other goes to `scope`. */
export function suggest(input: Input, draft: Draft, scope: Scope, usage: Usage | undefined): Suggestion | undefined {
  const sessions = usage && usage.sessions >= FAIR_TRIAL ? usage.sessions : undefined;
  const uses = sessions ? new Map(usage?.tools) : undefined;
  const target = sessions ? "project" : scope;
  const here = target === "project" ? { ...input, trust: "trusted" as const } : input;
  const now = compose(withDraft(here, draft));
  const spare = new Set([...now.tools.values()].filter((tool) => isSpare(tool, uses)));
  if (spare.size === 0) return undefined;
  const wish = wishToDefer(now, target, spare);
  const planned = plan(input, draft, wish);
  const after = compose(withDraft(here, planned.draft));
  const changes = differences(now, after);
  const names = changes.flatMap(({ name, to }) => (to === "on-demand" && !isGateway(name) ? [name] : []));
  const isSafe = changes.every(({ name, to }) => to !== "off" || isGateway(name));
  const tokens = now.tokens - after.tokens;
  return isSafe && tokens >= LEAST_SAVING
    ? { wish, names, tokens, sessions, needsTrust: planned.inactive !== undefined }
    : undefined;
}
