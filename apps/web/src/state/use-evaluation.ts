import type { Snapshot } from "@toolscope/protocol";
import {
  type Answer,
  type Command,
  type Draft,
  type Input,
  isEmptyDraft,
  NO_CATALOG,
  NO_DRAFT,
  PINNED_VERSION,
  type Resolution,
  readCommand,
  resolveAnswered,
  withDraft,
} from "@toolscope/resolver";
import { useMemo } from "react";
import { type Asked, useAnswer } from "../api/use-answer.ts";

export interface Scenario {
  draft: Draft;
  command: string;
  /** These two can only be predicted: Pi is not run as another version, and trust is never granted. */
  version?: string;
  approve?: boolean;
}

export interface Outcome extends Asked {
  command: Command;
  /** Without the draft. */
  input: Input;
  now: Resolution;
  /** The same scenario without the draft. */
  saved: Resolution;
  predictionOnly: boolean;
}

export const piVersionOf = ({ answer, pi }: Snapshot): string => answer?.version ?? pi.version ?? PINNED_VERSION;

/** Resolves a scenario in the browser, with the closest of Pi's answers. It never waits for the network. */
export function useOutcome(
  snapshot: Snapshot,
  { draft, command: line, version: asked, approve }: Scenario,
  eager = false,
): Outcome {
  const version = asked ?? piVersionOf(snapshot);
  const predictionOnly = version !== piVersionOf(snapshot) || approve === true;
  const exact = useAnswer(snapshot, draft, line, eager && !predictionOnly);
  const undrafted = useAnswer(snapshot, NO_DRAFT, line).answer;
  const [answer, savedAnswer] = predictionOnly ? [] : [exact.answer, undrafted];

  const command = useMemo(() => readCommand(line), [line]);
  const { setup, args } = snapshot;
  const catalogOf = (...answers: (Answer | null | undefined)[]) =>
    answers.find((one) => one?.catalog.known)?.catalog ?? NO_CATALOG;
  const [catalog, savedCatalog] = [
    catalogOf(answer, undrafted, snapshot.answer),
    catalogOf(undrafted, snapshot.answer),
  ];

  const input = useMemo(
    (): Input => ({
      setup,
      version,
      catalog: savedCatalog,
      args: [...args, ...command.args, ...(approve ? ["--approve"] : [])],
    }),
    [setup, version, savedCatalog, args, command, approve],
  );
  const saved = useMemo(() => resolveAnswered(input, savedAnswer), [input, savedAnswer]);
  const now = useMemo(
    () => (isEmptyDraft(draft) ? saved : resolveAnswered(withDraft({ ...input, catalog }, draft), answer)),
    [saved, input, catalog, draft, answer],
  );
  return { ...exact, answer, command, input, now, saved, predictionOnly };
}
