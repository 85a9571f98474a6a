import { figure } from "@toolscope/resolver";
import { type ReactNode, useDeferredValue, useState } from "react";
import { useIsShown } from "./kept.tsx";

/** About a window's worth, which is painted before the others are drawn. */
const AT_ONCE = 10;

/** The first items of a list, and a button for all of them where there are more. */
export function useLongList<Item>(items: Item[], first: number): { listed: Item[]; showAll: ReactNode } {
  const [most, setMost] = useState(first);
  return {
    listed: items.slice(0, useDeferredValue(useIsShown() ? most : AT_ONCE, AT_ONCE)),
    showAll: items.length > first && (
      <button type="button" className="button" onClick={() => setMost(most === first ? Infinity : first)}>
        {most === first ? `Show all ${figure(items.length)}` : `Show the first ${figure(first)}`}
      </button>
    ),
  };
}
