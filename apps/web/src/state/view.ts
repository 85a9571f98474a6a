// What is on screen. It lives in the address, so that a view can be reloaded and linked to.
import { type Layer, PROFILE_FLAG, usedLine, withFlag } from "@toolscope/resolver";
import type { Query } from "@toolscope/resolver/present";
import { create } from "zustand";
import { takeSecret } from "../api/connection.ts";

export const TABS = ["tools", "request", "sessions", "compare", "history"] as const;

export interface View extends Query {
  tab?: (typeof TABS)[number];
  panel?: "tool" | "problems" | "writers";
  tool?: string;
  /** The selected skill, instruction file or other text. */
  row?: string;
  /** The layer of the selected mark. */
  layer?: Layer;
  /** The sources whose groups are folded, one to a line. */
  folded?: string;
  /** The line as typed. It may hold a key, so the address gets only its used parts. */
  command?: string;
  /** Another Pi version to predict for. */
  version?: string;
  session?: string;
  /** The stop of the demo's tour. */
  stop?: string;
  present?: "1";
}

function fromAddress(): View {
  takeSecret();
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

export const useView = create<View>(fromAddress);

addEventListener("hashchange", () => useView.setState(fromAddress(), true));

/** Browsers limit how often the address may change, which typing would pass. */
const ADDRESS_PAUSE_MS = 200;

let timer: number | undefined;

function writeAddress(how: "pushState" | "replaceState"): void {
  const view = useView.getState();
  const kept = { ...view, command: usedLine(view.command ?? "") };
  const params = new URLSearchParams(Object.entries(kept).filter(([, value]) => value));
  history[how](null, "", `#${params}`);
}

export function setView(change: View): void {
  const opensTab = "tab" in change && change.tab !== useView.getState().tab;
  clearTimeout(timer);
  if (opensTab) writeAddress("replaceState");
  useView.setState(change);
  if (opensTab) {
    writeAddress("pushState");
    scrollTo(0, 0);
  } else timer = window.setTimeout(() => writeAddress("replaceState"), ADDRESS_PAUSE_MS);
}

export function selectTool(tool: string, layer?: Layer): void {
  setView({ tab: undefined, panel: "tool", tool, layer, row: undefined });
}

export function selectRow(row: string): void {
  setView({ tab: undefined, panel: "tool", row, tool: undefined, layer: undefined });
}

export function chooseProfile(name: string | undefined): void {
  setView({ command: withFlag(useView.getState().command ?? "", `--${PROFILE_FLAG}`, name) });
}
