// What is on screen. It lives in the address, so that a view can be reloaded and linked to.

import type { LineContext } from "@toolscope/resolver";
import { type Layer, PROFILE_FLAG, usedLine, withFlag } from "@toolscope/resolver";
import type { Query } from "@toolscope/resolver/present";
import { create } from "zustand";
import { useShallow } from "zustand/react/shallow";
import { EXPORTED, takeSecret } from "../api/connection.ts";
import { useProject } from "./stored.ts";

export type Tab = "tools" | "request" | "sessions" | "compare" | "history";

export const TABS: Tab[] = EXPORTED ? ["tools", "compare"] : ["tools", "request", "sessions", "compare", "history"];

export interface View extends Query {
  tab?: Tab;
  panel?: "tool" | "writers" | "changes";
  /** The folder that the address is for. It opens nothing by itself, so that a link cannot make Pi run. */
  project?: string;
  tool?: string;
  /** The selected skill, instruction file or other text. */
  row?: string;
  /** The layer of the selected mark. */
  layer?: Layer;
  /** The sources whose groups the user has folded, and opened, one to a line. */
  folded?: string;
  opened?: string;
  /** The line as typed. It may hold a key, so the address gets only its used parts. */
  command?: string;
  /** Another Pi version to predict for. */
  version?: string;
  session?: string;
  /** The two sides of Compare, as JSON. */
  sides?: string;
  /** The stop of the demo's tour. */
  stop?: string;
  present?: "1";
}

function fromAddress(): View {
  takeSecret();
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

export const useView = create<View>(fromAddress);

/** An address may name a view that this page does not have. */
export const tabOf = (view: View): Tab => TABS.find((tab) => tab === view.tab) ?? "tools";

export const useTab = (): Tab => useView(tabOf);

/** Some keys of the view. A change to any other draws nothing again. */
export const useViewKeys = <Key extends keyof View>(...keys: Key[]): Pick<View, Key> =>
  useView(useShallow((view) => Object.fromEntries(keys.map((key) => [key, view[key]])) as Pick<View, Key>));

addEventListener("hashchange", () => useView.setState(fromAddress(), true));

/** Browsers limit how often the address may change, which typing would pass. */
const ADDRESS_PAUSE_MS = 200;

/** What the line is read against. Without it, the value of an extension's flag could be a key, and is not kept. */
let lineContext: LineContext | undefined;

export function readLinesAgainst(context: LineContext): void {
  lineContext = context;
}

let timer: number | undefined;

function writeAddress(how: "pushState" | "replaceState"): void {
  const view = useView.getState();
  const kept = { ...view, command: usedLine(view.command ?? "", lineContext) };
  const params = new URLSearchParams(Object.entries(kept).filter(([, value]) => value));
  if (how === "pushState" || location.hash !== `#${params}`) history[how](null, "", `#${params}`);
}

export function setView(change: View): void {
  const opensTab = "tab" in change && change.tab !== useView.getState().tab;
  clearTimeout(timer);
  if (opensTab) writeAddress("replaceState");
  useView.setState(change);
  if (opensTab) writeAddress("pushState");
  else timer = window.setTimeout(() => writeAddress("replaceState"), ADDRESS_PAUSE_MS);
}

/** For a stop of the tour. Another stop is another page, which Back returns from. */
export function replaceView(view: View): void {
  const isNew = (view.stop ?? "0") !== (useView.getState().stop ?? "0");
  clearTimeout(timer);
  if (isNew) writeAddress("replaceState");
  useView.setState(view, true);
  writeAddress(isNew ? "pushState" : "replaceState");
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

export const sourcesIn = (lines: string | undefined): string[] => (lines ? lines.split("\n") : []);

export function setOpen(source: string, isOpen: boolean): void {
  const { folded, opened } = useView.getState();
  const list = (lines: string | undefined, has: boolean): string =>
    [...sourcesIn(lines).filter((other) => other !== source), ...(has ? [source] : [])].join("\n");
  setView({ folded: list(folded, !isOpen), opened: list(opened, isOpen) });
}

export const NO_FILTERS: View = {
  words: undefined,
  state: undefined,
  activity: undefined,
  exposure: undefined,
  source: undefined,
};

/** The address gets the project's path once the page shows it. */
export function openProject(project: string): void {
  useProject.setState({ project });
  setView({ project: undefined });
}
