import { useEffect, useLayoutEffect, useRef } from "react";
import { type Tab, tabOf, useView } from "./view.ts";

/** Scrolls a view that comes on screen: Tools to where it was left, and any other to its top. */
export function useScrollOf(tab: Tab): void {
  const places = useRef({ last: 0, tools: 0 });
  useEffect(
    () =>
      // The store tells before the page is drawn again, which may shorten it.
      useView.subscribe((view, before) => {
        if (tabOf(view) === tabOf(before)) return;
        const tools = tabOf(before) === "tools" ? scrollY : places.current.tools;
        places.current = { last: scrollY, tools: view.stop === before.stop ? tools : 0 };
      }),
    [],
  );
  useLayoutEffect(() => {
    const place = tab === "tools" ? places.current.tools : 0;
    // Scrolling lays the page out at once, so it is spared where it would do nothing.
    if (place + places.current.last > 0) scrollTo(0, place);
  }, [tab]);
}
