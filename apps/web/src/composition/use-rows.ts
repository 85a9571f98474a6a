import { useWindowVirtualizer } from "@tanstack/react-virtual";
import { type KeyboardEvent, type RefObject, useLayoutEffect, useRef, useState } from "react";

/** Up to this many rows are all drawn, so that the browser's own search finds them. */
const DRAW_ALL = 80;

export interface Rows {
  body: RefObject<HTMLDivElement | null>;
  /** The rows to draw, and the room that the others take above and below. */
  indexes: number[];
  padding: { paddingTop: number; paddingBottom: number };
  focused: number;
  onFocus: (event: { target: EventTarget }) => void;
  onKeyDown: (event: KeyboardEvent) => void;
}

const controlsOf = (row: Element | null | undefined): HTMLElement[] =>
  [...(row?.querySelectorAll<HTMLElement>("button, select") ?? [])].filter(
    (control) => !control.closest("[popover], dialog"),
  );

/** Draws only the rows in view, and moves through all of them by arrow keys. */
export function useRows(count: number): Rows {
  const body = useRef<HTMLDivElement>(null);
  const [{ height, top }, setBox] = useState({ height: 34, top: 0 });
  const [wanted, setFocused] = useState(0);
  const pending = useRef<number>(undefined);
  const virtual = count > DRAW_ALL;
  const virtualizer = useWindowVirtualizer({
    count,
    enabled: virtual,
    estimateSize: () => height,
    scrollMargin: top,
    overscan: 8,
  });

  // The style sheet sets the rows' height, by the window's width and the presenter mode.
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => {
      const row = body.current?.firstElementChild?.getBoundingClientRect();
      const next = { height: row?.height ?? 34, top: (body.current?.getBoundingClientRect().top ?? 0) + scrollY };
      setBox((box) => (box.height === next.height && box.top === next.top ? box : next));
    });
    observer.observe(document.body);
    return () => observer.disconnect();
  }, []);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the virtualizer keeps old sizes until it is told
  useLayoutEffect(() => virtualizer.measure(), [virtualizer, height]);

  const indexes = virtual
    ? virtualizer.getVirtualItems().map(({ index }) => index)
    : Array.from({ length: count }, (_, index) => index);
  const [first = 0, last = count - 1] = [indexes[0], indexes.at(-1)];

  useLayoutEffect(() => {
    const controls =
      pending.current === undefined ? [] : controlsOf(body.current?.querySelector(`[data-index="${wanted}"]`));
    if (controls.length === 0) return;
    (controls[pending.current ?? 0] ?? controls.at(-1))?.focus();
    pending.current = undefined;
  });

  const onKeyDown = (event: KeyboardEvent): void => {
    const row = (event.target as Element).closest<HTMLElement>("[data-index]");
    const controls = controlsOf(row);
    const [index, column] = [Number(row?.dataset.index), controls.indexOf(event.target as HTMLElement)];
    const across = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const down = { ArrowUp: -1, ArrowDown: 1, PageUp: -10, PageDown: 10, Home: -count, End: count }[event.key];
    if (column < 0 || event.altKey || (across ?? down) === undefined) return;
    // Sideways keys belong to the demo's tour, unless the keyboard brought the focus here.
    if (across && !controls[column]?.matches(":focus-visible")) return;
    event.preventDefault();
    if (across) controls[column + across]?.focus();
    const next = Math.max(0, Math.min(count - 1, index + (down ?? 0)));
    if (next === index) return;
    pending.current = Math.min(column, 1);
    setFocused(next);
    if (next < first || next > last) virtualizer.scrollToIndex(next, { align: "center" });
  };

  return {
    body,
    indexes,
    padding: { paddingTop: first * height, paddingBottom: (count - 1 - last) * height },
    focused: Math.max(first, Math.min(last, wanted)),
    onFocus: ({ target }) =>
      setFocused(Number((target as Element).closest<HTMLElement>("[data-index]")?.dataset.index ?? wanted)),
    onKeyDown,
  };
}
