import { useQuery } from "@tanstack/react-query";
import type { Snapshot } from "@toolscope/protocol";
import { type Answer, type Draft, isEmptyDraft, readCommand } from "@toolscope/resolver";
import { EXPORTED, post } from "./connection.ts";

export interface Asked {
  /** Only ever an answer for exactly these files, this draft and this command. */
  answer?: Answer;
  asking: boolean;
  error?: string;
  ask: () => void;
}

/** Pi's answer to a question. Pi runs when `ask` is called, or at once with `eager`. */
export function useAnswer(
  { setup, stamp, status, answer }: Snapshot,
  draft: Draft,
  command: string,
  eager = false,
): Asked {
  const { args, env } = readCommand(command);
  const asSaved = isEmptyDraft(draft) && args.length === 0 && Object.keys(env).length === 0;
  const changes = { ...draft, edits: draft.edits.map(({ base: _base, ...change }) => change) };
  const query = useQuery({
    queryKey: ["answer", setup.project, stamp, JSON.stringify([changes, args, env])],
    queryFn: () => post("/api/ask", setup.project, { draft, command }),
    enabled: eager && !asSaved && !EXPORTED,
    gcTime: 60_000,
  });
  if (asSaved) {
    const ask = (): void => void post("/api/refresh", setup.project, {});
    return { answer: (status.current && answer) || undefined, asking: status.stage !== "idle", ask };
  }
  return {
    answer: query.data?.stamp === stamp ? query.data.answer : undefined,
    asking: query.isFetching,
    error: query.error?.message,
    ask: () => void query.refetch(),
  };
}
