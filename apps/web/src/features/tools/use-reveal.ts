import type { RefObject } from "react";
import { useEffect, useEffectEvent } from "react";
import { create } from "zustand";
import { useModel } from "../../state/model.tsx";
import { NO_FILTERS, setOpen, setView, useViewKeys } from "../../state/view.ts";
import { useIsShown } from "../../ui/kept.tsx";
import type { Row } from "./use-layout.ts";
import type { Rows } from "./use-rows.ts";

/** The group that the bar was last clicked for. A new object for each click. */
const useAsked = create<{ source?: string }>(() => ({}));

export function revealGroup(source: string): void {
  setView({ ...NO_FILTERS, sort: undefined });
  setOpen(source, true);
  useAsked.setState({ source }, true);
}

/** Opens the group of whatever is selected elsewhere, as in the side panel or by the tour, and scrolls to its row. */
export function useReveal(body: RefObject<HTMLElement | null>, rows: Row[], { reveal }: Rows): void {
  const { now } = useModel();
  const { tool, row: text, stop } = useViewKeys("tool", "row", "stop");
  const isShown = useIsShown();
  const asked = useAsked();
  const kind = now.context.find(({ id }) => id === text)?.kind;
  const source = kind ? `context:${kind}` : now.tools.get(tool ?? "")?.source;
  const selected = rows.findIndex((row) =>
    "text" in row ? row.text.id === text : "tool" in row && row.tool.name === tool,
  );
  const scrollTo = useEffectEvent((index: number, block: ScrollLogicalPosition) => {
    const drawn = body.current?.querySelector(`[data-index="${index}"]`);
    if (drawn) drawn.scrollIntoView({ block });
    else if (index >= 0) reveal(index);
  });
  const open = useEffectEvent((own: string) => selected < 0 && setOpen(own, true));
  const showGroup = useEffectEvent((own: string) => {
    const index = rows.findIndex((row) => "isOpen" in row && row.group.source === own);
    const isLow =
      (body.current?.querySelector(`[data-index="${index}"]`)?.getBoundingClientRect().top ?? innerHeight) >
      innerHeight * 0.75;
    scrollTo(index, isLow ? "center" : "nearest");
  });
  const show = useEffectEvent(() => scrollTo(selected, "nearest"));

  // biome-ignore lint/correctness/useExhaustiveDependencies: each new selection opens its group again
  useEffect(() => void (isShown && source && open(source)), [isShown, source, tool, text, stop]);
  // In the tour the rows arrive after the stop does, so there the row is followed.
  const place = stop === undefined ? selected >= 0 : selected;
  // biome-ignore lint/correctness/useExhaustiveDependencies: as above
  useEffect(() => void (isShown && show()), [isShown, tool, text, stop, place]);
  useEffect(() => {
    if (!asked.source) return;
    showGroup(asked.source);
    useAsked.setState({}, true);
  }, [asked]);
}
