import { sameJson } from "@toolscope/resolver";
import { type KeyboardEvent, type RefObject, useLayoutEffect, useRef, useState } from "react";

export interface Rows {
  body: RefObject<HTMLDivElement | null>;
  /** The rows to draw, and the room that the others take above and below. */
  indexes: number[];
  padding: { paddingTop: number; paddingBottom: number };
  focused: number;
  onFocus: (event: { target: HTMLElement }) => void;
  onKeyDown: (event: KeyboardEvent) => void;
}

const controlsOf = (row: Element | null | undefined): HTMLElement[] =>
  [...(row?.querySelectorAll<HTMLElement>("button") ?? [])].filter((control) => !control.closest("[popover], dialog"));

/** Rows drawn beyond each edge of the window, and the step in which the range moves. */
const SPARE = 6;

interface Viewport {
  /** The style sheet sets one height for all rows, by the window's width and the presenter mode. */
  height: number;
  from: number;
  size: number;
}

function useViewport(body: RefObject<HTMLElement | null>): Viewport {
  const [viewport, setViewport] = useState({ height: 34, from: 0, size: 24 });
  useLayoutEffect(() => {
    const look = (): void => {
      const height = body.current?.firstElementChild?.getBoundingClientRect().height || 34;
      const above = -(body.current?.getBoundingClientRect().top ?? 0) / height;
      // With the table's top in view the user may be typing, and each spare row would slow every key.
      const spare = above > -2 ? SPARE : 1;
      const from = Math.max(0, (Math.floor(above / spare) - 1) * spare);
      const size = Math.max(1, Math.ceil((above + innerHeight / height) / spare) + 1) * spare - from;
      const next = { height, from, size };
      setViewport((now) => (sameJson(now, next) ? now : next));
    };
    const [observer, stop] = [new ResizeObserver(look), new AbortController()];
    observer.observe(document.body);
    for (const event of ["scroll", "resize"]) addEventListener(event, look, { signal: stop.signal });
    return () => {
      observer.disconnect();
      stop.abort();
    };
  }, [body]);
  return viewport;
}

/** Draws only the rows in view, and moves through all of them by arrow keys. */
export function useRows(count: number, virtual: boolean): Rows {
  const body = useRef<HTMLDivElement>(null);
  const { height, from, size } = useViewport(body);
  const [wanted, setFocused] = useState(0);
  const pending = useRef<number>(undefined);
  // Read as the focus arrives: by the time of a key press, the browser shows any focus.
  const byKeyboard = useRef(false);
  const first = virtual ? Math.max(0, Math.min(from, count - size)) : 0;
  const last = (virtual ? Math.min(count, first + size) : count) - 1;
  const indexes = Array.from({ length: last - first + 1 }, (_, offset) => first + offset);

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
    // Sideways and page keys belong to the demo's tour, unless the keyboard brought the focus here.
    if ((across || event.key.startsWith("Page")) && !byKeyboard.current) return;
    event.preventDefault();
    if (across) controls[column + across]?.focus();
    const next = Math.max(0, Math.min(count - 1, index + (down ?? 0)));
    if (next === index) return;
    pending.current = Math.min(column, 1);
    setFocused(next);
    if (next < first || next > last)
      scrollBy(0, (body.current?.getBoundingClientRect().top ?? 0) + next * height - innerHeight / 2);
  };

  return {
    body,
    indexes,
    padding: { paddingTop: first * height, paddingBottom: (count - 1 - last) * height },
    focused: Math.max(first, Math.min(last, wanted)),
    onFocus({ target }) {
      byKeyboard.current = target.matches(":focus-visible");
      setFocused(Number(target.closest<HTMLElement>("[data-index]")?.dataset.index ?? wanted));
    },
    onKeyDown,
  };
}
