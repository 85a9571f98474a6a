import { QueryClient, type UseMutationOptions, type UseMutationResult, useMutation } from "@tanstack/react-query";
import type { Bodies } from "@toolscope/protocol/schemas";
import { toastError } from "../ui/toasts.tsx";
import { post, type ReplyTo } from "./connection.ts";

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: { retry: false, staleTime: Infinity, structuralSharing: false, networkMode: "always" },
    // A mutation that shows its error in its own place overrides `onError`.
    mutations: { networkMode: "always", onError: toastError },
  },
});

/** Every write goes through here, so that none fails unseen. */
export function usePost<Route extends keyof Bodies>(
  route: Route,
  project: string,
  options?: UseMutationOptions<ReplyTo<Route>, Error, Bodies[Route]>,
): UseMutationResult<ReplyTo<Route>, Error, Bodies[Route]> {
  return useMutation({ mutationFn: (body) => post(route, project, body), ...options });
}

/** For a mutation whose component shows `error` itself. */
export const SHOWS_ERROR = { onError: (): void => {} };
