import type { TourStop } from "@toolscope/protocol";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { usePost } from "../../api/query-client.ts";
import { forgetAllDrafts } from "../../state/drafts.ts";
import { restartScopes } from "../../state/scope.ts";
import { useProject } from "../../state/stored.ts";
import { replaceView, setView, useView } from "../../state/view.ts";
import { dismissToast } from "../../ui/toasts.tsx";

export interface Stops {
  index: number;
  go: (index: number) => void;
  /** Moves on from the stop that was last asked for, which the page may not show yet. */
  step: (by: number) => void;
  /** How often the files have been put in place. */
  stagings: number;
}

function stopNamed(stops: TourStop[]): number {
  const index = Number(useView.getState().stop);
  return stops[index] ? index : 0;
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
  const index = useView(() => stopNamed(stops));
  const [stagings, setStagings] = useState(0);
  const heading = useRef<number>(undefined);
  /** The stop whose files were last put in place. The address changes to it by itself. */
  const arrived = useRef<number>(undefined);
  const move = usePost("/api/demo/go", "", {
    // Quick key presses reach the files in order.
    scope: { id: "tour" },
    onSuccess({ staged }, { index: to }) {
      arrived.current = to;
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
  const go = (to: number, keep?: boolean): void => {
    if (!stops[to]) return;
    heading.current = to;
    move.mutate({ index: to, keep });
  };
  const follow = useEffectEvent((at: number) => at !== arrived.current && at === stopNamed(stops) && go(at, true));
  useEffect(() => void follow(index), [index]);
  return { index, go, step: (by) => go((heading.current ?? index) + by), stagings };
}
