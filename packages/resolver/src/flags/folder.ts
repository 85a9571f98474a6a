import { absolutePath, slashed } from "../model/paths.ts";
import type { Setup } from "../model/setup.ts";
import type { PiCall } from "./find-pi.ts";

type Folders = Pick<Setup, "project" | "home">;

/** Where a line's `cd` commands lead. It is taken to be typed in the project, unless it seems to go there from outside. */
export function destinationOf(steps: PiCall["folders"], known?: Folders): "project" | "elsewhere" | "unknown" {
  if (steps.length === 0) return "project";
  if (!known || steps.some(({ text, expands }) => expands || text === "-")) return "unknown";
  const project = slashed(known.project);
  const from = (start: string): string => steps.reduce((at, { text }) => absolutePath(text, at, known.home), start);
  if (from(project) === project) return "project";
  const above = [...project.matchAll(/\//g)].map(({ index }) => project.slice(0, index));
  return above.some((start) => from(start) === project) ? "unknown" : "elsewhere";
}
