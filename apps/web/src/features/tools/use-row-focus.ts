import { type FocusEvent, type KeyboardEvent, type RefObject, useLayoutEffect, useRef, useState } from "react";
import type { Rows } from "./use-rows.ts";

export interface RowFocus {
  /** The one row that Tab stops at, which is always a drawn one. */
  focused: number;
  onFocus: (event: FocusEvent) => void;
  onKeyDown: (event: KeyboardEvent) => void;
}

const controlsOf = (row: Element | null | undefined): HTMLElement[] =>
  [...(row?.querySelectorAll<HTMLElement>("button") ?? [])].filter((control) => !control.closest("[popover], dialog"));

/** Moves the focus by keyboard through all the rows in `body`, drawn or not. */
export function useRowFocus(body: RefObject<HTMLElement | null>, { count, indexes, reveal }: Rows): RowFocus {
  const [wanted, setWanted] = useState(0);
  /** The control of the wanted row that gets the focus as soon as that row is drawn. */
  const pendingColumn = useRef<number>(undefined);
  // Read as the focus arrives: by the time of a key press, the browser shows any focus.
  const byKeyboard = useRef(false);

  useLayoutEffect(() => {
    if (pendingColumn.current === undefined) return;
    const controls = controlsOf(body.current?.querySelector(`[data-index="${wanted}"]`));
    if (controls.length === 0) return;
    (controls[pendingColumn.current] ?? controls.at(-1))?.focus();
    pendingColumn.current = undefined;
  });

  const onFocus = ({ target }: FocusEvent): void => {
    byKeyboard.current = target.matches(":focus-visible");
    setWanted(Number(target.closest<HTMLElement>("[data-index]")?.dataset.index ?? wanted));
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const row = (event.target as Element).closest<HTMLElement>("[data-index]");
    const controls = controlsOf(row);
    const index = Number(row?.dataset.index);
    const column = controls.indexOf(event.target as HTMLElement);
    const across = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const down = { ArrowUp: -1, ArrowDown: 1, PageUp: -10, PageDown: 10, Home: -count, End: count }[event.key];
    if (column < 0 || event.altKey || (across ?? down) === undefined) return;
    // Sideways and page keys belong to the demo's tour, unless the keyboard brought the focus here.
    if ((across || event.key.startsWith("Page")) && !byKeyboard.current) return;
    event.preventDefault();
    if (across) controls[column + across]?.focus();
    const next = Math.max(0, Math.min(count - 1, index + (down ?? 0)));
    if (next === index) return;
    pendingColumn.current = Math.min(column, 1);
    setWanted(next);
    if (!indexes.includes(next)) reveal(next);
  };

  return { focused: Math.max(indexes[0] ?? 0, Math.min(indexes.at(-1) ?? 0, wanted)), onFocus, onKeyDown };
}
