import { type Tab, tabOf, useView } from "./view.ts";

/** How far the window was scrolled when the user last left a view, and when they last left Tools. */
let left = 0;
let toolsPlace = 0;

useView.subscribe((view, before) => {
  if (tabOf(view) === tabOf(before)) return;
  left = scrollY;
  if (tabOf(before) === "tools") toolsPlace = left;
  if (view.stop !== before.stop) toolsPlace = 0;
});

/** For a view that has just been drawn. Tools is where it was left, and any other starts at its top. */
export function scrollToPlaceIn(tab: Tab): void {
  const place = tab === "tools" ? toolsPlace : 0;
  // Scrolling lays the page out at once, so it is spared where it would do nothing.
  if (place + left > 0) scrollTo(0, place);
}
