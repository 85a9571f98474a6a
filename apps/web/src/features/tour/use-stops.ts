import type { TourStop } from "@toolscope/protocol";
import { useEffect, useEffectEvent, useState } from "react";
import { usePost } from "../../api/query-client.ts";
import { forgetAllDrafts } from "../../state/drafts.ts";
import { restartScopes } from "../../state/scope.ts";
import { useProject } from "../../state/stored.ts";
import { replaceView, setView, useView } from "../../state/view.ts";
import { dismissToast } from "../../ui/toasts.tsx";

export interface Stops {
  index: number;
  /** The stop that the last key asked for. */
  heading: number;
  go: (index: number) => void;
  /** How often the files have been put in place. */
  stagings: number;
}

function clearScreen(): void {
  forgetAllDrafts();
  dismissToast();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  for (const popover of document.querySelectorAll<HTMLElement>(":popover-open")) popover.hidePopover();
  scrollTo(0, 0);
}

/** Keeps the demo's files at the stop that the address names, however the address came to name it. */
export function useStops(stops: TourStop[]): Stops {
  const named = useView((view) => view.stop);
  const index = stops[Number(named)] ? Number(named) : 0;
  const [stagings, setStagings] = useState(0);
  const move = usePost("/api/demo/go", "", {
    // Quick key presses reach the files in order.
    scope: { id: "tour" },
    onSuccess({ staged }, { index: to }) {
      const { scope = "user", ...view } = stops[to]?.view ?? {};
      if (!staged && useView.getState().stop === undefined) setView({ stop: String(to), ...view });
      if (!staged) return;
      useProject.setState({ project: "" });
      restartScopes(scope);
      clearScreen();
      setStagings((count) => count + 1);
      replaceView({ present: useView.getState().present, stop: String(to), ...view });
    },
  });
  const { mutate, isPending } = move;
  const follow = useEffectEvent((at: number) => isPending || mutate({ index: at, keep: true }));
  useEffect(() => void follow(index), [index]);
  return {
    index,
    heading: isPending ? move.variables.index : index,
    go: (to) => void (stops[to] && mutate({ index: to })),
    stagings,
  };
}
