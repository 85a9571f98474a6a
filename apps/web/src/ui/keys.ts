import { useEffect, useEffectEvent } from "react";
import { useIsShown } from "./kept.tsx";

const isTyping = ({ target }: KeyboardEvent): boolean =>
  target instanceof Element && target.closest("input:not([type=radio]), textarea, dialog") !== null;

/** Listens for keys anywhere on the page. While the user types or a dialog is open, only for those that `alsoHears`. */
export function usePageKeys(
  onKey: (event: KeyboardEvent) => void,
  alsoHears?: (event: KeyboardEvent) => boolean,
): void {
  const listener = useEffectEvent((event: KeyboardEvent) => {
    if ((!isTyping(event) || alsoHears?.(event)) && !event.defaultPrevented) onKey(event);
  });
  const isShown = useIsShown();
  useEffect(() => {
    if (!isShown) return;
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, [isShown]);
}
