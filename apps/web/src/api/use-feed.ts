import { skipToken, useQuery } from "@tanstack/react-query";
import { applyChange, type ProjectSnapshot, type SnapshotChange } from "@toolscope/protocol";
import { useEffect } from "react";
import { EXPORTED, get, post, readEvents, ServerError } from "./connection.ts";
import { queryClient } from "./query-client.ts";

export interface Feed {
  snapshot?: ProjectSnapshot;
  /** Why the socket is down. The page keeps trying. */
  lost?: ServerError;
}

const RETRY_MS = 1000;

/** A socket that fails does not say why, but a request does. */
async function followOnce(
  project: string,
  signal: AbortSignal,
  onChange: (change: SnapshotChange) => void,
): Promise<void> {
  if (project) await post("/api/open", "", { path: project });
  if (!signal.aborted) await readEvents(project, signal, onChange);
  if (!signal.aborted) await get("/api/projects", "", {});
}

async function follow(project: string, signal: AbortSignal): Promise<void> {
  const update = (next: (feed: Feed) => Feed): unknown =>
    queryClient.setQueryData<Feed>(["feed", project], (feed) => next(feed ?? {}));
  while (!signal.aborted) {
    let lost = new ServerError("The Toolscope server has stopped.", 0);
    try {
      await followOnce(project, signal, (change) =>
        update(({ snapshot }) => ({ snapshot: applyChange(snapshot, change) })),
      );
    } catch (error) {
      if (error instanceof ServerError) lost = error;
    }
    if (signal.aborted) return;
    // Nothing says what the files hold now, so no answer is about them.
    update((feed) =>
      feed.lost?.status === lost.status
        ? feed
        : { snapshot: feed.snapshot && { ...feed.snapshot, fingerprint: "", asking: [] }, lost },
    );
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

const feeds = new Map<string, { users: number; stop: AbortController }>();

/** A project's snapshot, kept fresh by one socket however many components use it. */
export function useFeed(project: string): Feed {
  useEffect(() => {
    if (EXPORTED) return;
    const feed = feeds.get(project) ?? { users: 0, stop: new AbortController() };
    feeds.set(project, feed);
    if (feed.users++ === 0) void follow(project, feed.stop.signal);
    return () => {
      if (--feed.users > 0) return;
      feed.stop.abort();
      feeds.delete(project);
    };
  }, [project]);
  const { data } = useQuery<Feed>({ queryKey: ["feed", project], queryFn: skipToken, gcTime: 0 });
  return EXPORTED ? { snapshot: EXPORTED } : (data ?? {});
}
