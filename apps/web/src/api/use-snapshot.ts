import { QueryClient, skipToken, useQuery } from "@tanstack/react-query";
import type { Snapshot } from "@toolscope/protocol";
import { useEffect } from "react";
import { EXPORTED, post, readEvents, ServerError } from "./connection.ts";

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: { retry: false, staleTime: Infinity, structuralSharing: false, networkMode: "always" },
    mutations: { networkMode: "always" },
  },
});

export interface Feed {
  snapshot?: Snapshot;
  /** Why the stream is down. The page keeps trying. */
  lost?: ServerError;
}

const RETRY_MS = 1000;

async function follow(project: string, signal: AbortSignal): Promise<void> {
  const update = (next: (feed: Feed) => Feed): unknown =>
    queryClient.setQueryData<Feed>(["feed", project], (feed) => next(feed ?? {}));
  while (!signal.aborted) {
    let lost = new ServerError("The Toolscope server has stopped.", 0);
    try {
      if (project) await post("/api/open", "", { path: project });
      await readEvents(project, signal, (change) =>
        update(({ snapshot }) => ({ snapshot: { ...snapshot, ...change } as Snapshot })),
      );
    } catch (error) {
      if (error instanceof ServerError) lost = error;
    }
    if (signal.aborted) return;
    update((feed) => (feed.lost?.status === lost.status ? feed : { ...feed, lost }));
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

const streams = new Map<string, { users: number; stop: AbortController }>();

/** A project's snapshot, kept fresh by one stream however many components use it. */
export function useFeed(project: string): Feed {
  useEffect(() => {
    if (EXPORTED) return;
    const stream = streams.get(project) ?? { users: 0, stop: new AbortController() };
    streams.set(project, stream);
    if (stream.users++ === 0) void follow(project, stream.stop.signal);
    return () => {
      if (--stream.users > 0) return;
      stream.stop.abort();
      streams.delete(project);
    };
  }, [project]);
  const { data } = useQuery<Feed>({ queryKey: ["feed", project], queryFn: skipToken, gcTime: 0 });
  return EXPORTED ? { snapshot: EXPORTED } : (data ?? {});
}
