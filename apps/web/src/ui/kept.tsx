import { Activity, createContext, type ReactNode, type SyntheticEvent, use } from "react";

const ShownContext = createContext(true);

/** False in a view that is kept behind another. It must then take no key, open no dialog and scroll nothing. */
export const useIsShown = (): boolean => use(ShownContext);

/** Keeps a view, with its state and its layout, while another is on screen. React's `Activity` would drop the layout. */
export function Kept({ isShown, children }: { isShown: boolean; children: ReactNode }): ReactNode {
  // The browser's own undo reaches fields that it does not show.
  const refuse = (event: SyntheticEvent): void => event.stopPropagation();
  return (
    <div className="kept" data-shown={isShown} onChangeCapture={isShown ? undefined : refuse}>
      <ShownContext value={isShown}>{children}</ShownContext>
    </div>
  );
}

/** Draws a view in idle time before it is asked for. Its effects wait until it is shown, so it asks the server nothing. */
export function Prepared({ isShown, children }: { isShown: boolean; children: ReactNode }): ReactNode {
  return (
    <Activity mode={isShown ? "visible" : "hidden"}>
      <ShownContext value={isShown}>{children}</ShownContext>
    </Activity>
  );
}
