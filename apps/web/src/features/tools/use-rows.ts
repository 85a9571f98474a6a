import { useWindowVirtualizer } from "@tanstack/react-virtual";
import { type RefObject, useLayoutEffect, useState } from "react";

export interface Rows {
  count: number;
  /** The rows to draw, and the room that the others take above and below. */
  indexes: number[];
  padding?: { paddingTop: number; paddingBottom: number };
  /** Scrolls to a row that is not drawn. */
  reveal: (index: number) => void;
}

/** Rows drawn beyond each edge of the window. Each one slows every key in the search. */
const OVERSCAN = 2;

/** Where the rows start on the page, and their one height, which follows the window's width and the presenter mode. */
function useRowLayout(body: RefObject<HTMLElement | null>): { top: number; rowHeight: number } {
  const [top, setTop] = useState(0);
  const [rowHeight, setRowHeight] = useState(34);
  useLayoutEffect(() => {
    const measure = (): void => {
      const row = body.current?.firstElementChild;
      if (!body.current || !row?.checkVisibility()) return;
      setTop(Math.round(body.current.getBoundingClientRect().top + scrollY));
      setRowHeight(Number.parseFloat(getComputedStyle(row).height));
    };
    const observer = new ResizeObserver(measure);
    observer.observe(document.body);
    return () => observer.disconnect();
  }, [body]);
  return { top, rowHeight };
}

/** Which of the rows in `body` to draw: those in the window if `virtual`, else all. */
export function useRows(body: RefObject<HTMLElement | null>, count: number, virtual: boolean): Rows {
  const { top, rowHeight } = useRowLayout(body);
  const virtualizer = useWindowVirtualizer({
    enabled: virtual,
    count,
    estimateSize: () => rowHeight,
    scrollMargin: top,
    overscan: OVERSCAN,
  });
  // biome-ignore lint/correctness/useExhaustiveDependencies: the virtualizer keeps its sizes until it is told to measure
  useLayoutEffect(() => virtualizer.measure(), [virtualizer, rowHeight]);

  const reveal = (index: number): void => virtualizer.scrollToIndex(index, { align: "center" });
  if (!virtual) return { count, indexes: Array.from({ length: count }, (_, index) => index), reveal };

  const items = virtualizer.getVirtualItems();
  const start = items[0]?.start ?? top;
  const end = items.at(-1)?.end ?? top;
  return {
    count,
    indexes: items.map(({ index }) => index),
    padding: { paddingTop: start - top, paddingBottom: virtualizer.getTotalSize() - (end - top) },
    reveal,
  };
}
