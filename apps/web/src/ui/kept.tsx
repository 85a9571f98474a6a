import { createContext, type ReactNode, use } from "react";

const ShownContext = createContext(true);

/** False in a view that is kept behind another. It must then take no key, open no dialog and scroll nothing. */
export const useIsShown = (): boolean => use(ShownContext);

/** Keeps a view, with its state and its layout, while another is on screen. React's `Activity` would drop the layout. */
export function Kept({ isShown, children }: { isShown: boolean; children: ReactNode }): ReactNode {
  return (
    <div className="kept" data-shown={isShown}>
      <ShownContext value={isShown}>{children}</ShownContext>
    </div>
  );
}
