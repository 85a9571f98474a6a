import { useEffect, useEffectEvent } from "react";

/** Listens for keys anywhere on the page, except while the user types or a dialog is open. */
export function usePageKeys(onKey: (event: KeyboardEvent) => void): void {
  const listener = useEffectEvent((event: KeyboardEvent) => {
    const typing = event.target instanceof Element && event.target.closest("input:not([type=radio]), textarea, dialog");
    if (!typing && !event.defaultPrevented) onKey(event);
  });
  useEffect(() => {
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}
