import { useEffect, useEffectEvent } from "react";

const STEPS: Record<string, number> = { ArrowRight: 1, ArrowLeft: -1, PageDown: 1, PageUp: -1 };

/**
 * Hears a clicker's keys wherever the focus is. Only someone who is typing, or came by Tab,
 * keeps the arrows for the field or the table that they are in.
 */
export function useClicker(onStep: (step: number) => void): void {
  const step = useEffectEvent(onStep);
  useEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    let hasKeyboard = false;
    const onKey = (event: KeyboardEvent): void => {
      const by = STEPS[event.key];
      if (!by) hasKeyboard = true;
      const isTheirs =
        hasKeyboard &&
        event.key.startsWith("Arrow") &&
        (event.target as Element).closest?.("input, select, [role=grid]");
      if (!by || isTheirs || event.altKey || event.metaKey || event.ctrlKey || event.shiftKey) return;
      event.preventDefault();
      event.stopPropagation();
      hasKeyboard = false;
      step(by);
    };
    const onPointer = (): void => {
      hasKeyboard = false;
    };
    addEventListener("keydown", onKey, options);
    addEventListener("pointerdown", onPointer, options);
    return () => listening.abort();
  }, []);
}
