// What happened to a session's tools, in order.

import type { Call, Fact } from "./fact.ts";
import { Recorder } from "./recorder.ts";
import type { RecordedTools } from "./session-tools.ts";

export type TimelineEvent = { at: number } & (
  | {
      kind: "change";
      added: string[];
      removed: string[];
      /** It came after the model's first response, which can cost the prompt cache. */
      midConversation: boolean;
    }
  | ({ kind: "call" } & Call)
  /** What comes before it is a copy of the parent's. */
  | { kind: "fork" }
);

export interface Timeline {
  events: TimelineEvent[];
  /** The tools of its latest request. `null` for a session from before Pi recorded them. */
  declared: string[] | null;
  recorded: RecordedTools;
  profile?: string;
  provider?: string;
  model?: string;
  /** Its own, without those of a session that it was forked from. */
  requests: number;
  /** The tools that any of those requests declared. */
  offered: Set<string>;
}

export interface BranchEntry {
  at: number;
  fact?: Fact;
  /** A fork copied it from its parent. */
  inherited?: boolean;
}

/** Replays one branch. Changes that no request falls between count as one. */
export function timelineOf(branch: Iterable<BranchEntry>, startedAt: number): Timeline {
  const events: TimelineEvent[] = [];
  const recorder = new Recorder();
  const offers = new Set<Set<string>>();
  let declared: Set<string> | undefined;
  let changedAt: number | undefined;
  let model: { id: string; provider?: string } | undefined;
  let hasResponse = false;
  let inParent = false;
  let requests = 0;
  const flush = (): void => {
    if (changedAt === undefined) return;
    const [before, now] = [declared ?? new Set<string>(), recorder.declared()];
    const [added, removed] = [[...now.difference(before)], [...before.difference(now)]];
    const midConversation = hasResponse && declared !== undefined;
    if (added.length + removed.length > 0)
      events.push({ at: changedAt, kind: "change", added, removed, midConversation });
    [declared, changedAt] = [now, undefined];
  };
  const markFork = (): void => {
    flush();
    events.push({ at: startedAt, kind: "fork" });
  };
  for (const { at, fact, inherited = false } of branch) {
    if (inParent && !inherited) markFork();
    inParent = inherited;
    if (!fact) continue;
    recorder.take(fact);
    if (fact.kind === "model") model = fact;
    else if (fact.kind === "tools" || fact.kind === "companion") changedAt = at;
    else flush();
    if (fact.kind === "calls") for (const call of fact.calls) events.push({ at, kind: "call", ...call });
    if (fact.kind !== "response") continue;
    hasResponse = true;
    if (inherited) continue;
    requests++;
    if (declared) offers.add(declared);
  }
  if (inParent) markFork();
  flush();
  return {
    events,
    declared: declared ? [...declared] : null,
    recorded: recorder.recorded(),
    profile: recorder.profile,
    provider: model?.provider,
    model: model?.id,
    requests,
    offered: new Set([...offers].flatMap((names) => [...names])),
  };
}
