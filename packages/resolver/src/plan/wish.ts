import type { ToolState } from "../layers/compose.ts";
import type { Scope } from "../model/setup.ts";
/** `on` asks for a tool or a source back as it was, whether that is declared or on demand. */
export type WishedState = ToolState | "on";

export interface Wish {
  scope: Scope;
  tools: Map<string, WishedState>;
  /** Whole sources, which also covers the tools that they add later. One of theirs that cannot follow is left. */
  sources?: Map<string, WishedState>;
  /** Whether Pi is to load skills, by name, all the skills of a source, or a package as a whole. */
  loading?: { kind: "skill" | "skills" | "package"; name: string; on: boolean }[];
  /** Use only Pi's own settings, or turn off only by the companion's rules. */
  means?: "settings" | "rules";
}

export function wishFor(scope: Scope, names: Iterable<string>, state: WishedState): Wish {
  return { scope, tools: new Map([...names].map((name) => [name, state])) };
}

export function wishForSources(scope: Scope, sources: string[], state: WishedState): Wish {
  return { scope, tools: new Map(), sources: new Map(sources.map((source) => [source, state])) };
}

export const satisfies = (state: ToolState, wished: WishedState): boolean =>
  wished === "on" ? state !== "off" : state === wished;

export type LoadingWish = NonNullable<Wish["loading"]>[number];

export const wishToLoad = (scope: Scope, ...loading: LoadingWish[]): Wish => ({ scope, tools: new Map(), loading });

/** The word for it on a command line. */
export const loadingWord = ({ kind, name }: LoadingWish): string => `${kind}:${name}`;

export interface Obstacle {
  name: string;
  reason: string;
}
