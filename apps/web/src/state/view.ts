// What is on screen. It lives in the address, so that a view can be reloaded and linked to.
import type { Layer, Query } from "@toolscope/resolver";
import { create } from "zustand";
import { takeSecret } from "../server/connection.ts";

export const TABS = ["tools", "request", "sessions", "compare"] as const;

export interface View extends Query {
  tab?: (typeof TABS)[number];
  panel?: "tool" | "problems" | "writers";
  tool?: string;
  /** The layer of the selected mark. */
  layer?: Layer;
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

let timer: number | undefined;

export function setView(change: View): void {
  const opensTab = "tab" in change && change.tab !== useView.getState().tab;
  useView.setState(change);
  const write = (): void => {
    const params = new URLSearchParams(Object.entries(useView.getState()).filter(([, value]) => value));
    history[opensTab ? "pushState" : "replaceState"](null, "", `#${params}`);
  };
  clearTimeout(timer);
  // Browsers limit how often the address may change, and typing would pass that.
  if (Object.keys(change).every((key) => key === "words" || key === "command")) timer = window.setTimeout(write, 200);
  else write();
}

export function selectTool(tool: string, layer?: Layer): void {
  setView({ tab: undefined, panel: "tool", tool, layer });
}
