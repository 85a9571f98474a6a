import { slashed } from "../model/paths.ts";
import type { Setup } from "../model/setup.ts";
import type { PiCall } from "./find-pi.ts";

type Folders = Pick<Setup, "project" | "home">;

function normalised(path: string): string {
  const parts: string[] = [];
  for (const part of slashed(path).split("/")) {
    if (part === "..") parts.pop();
    else if (part !== "" && part !== ".") parts.push(part);
  }
  return `/${parts.join("/")}`;
}

/** Where a line's `cd` commands lead. It is taken to be typed in the project, unless it seems to go there from outside. */
export function destinationOf(steps: PiCall["folders"], known?: Folders): "project" | "elsewhere" | "unknown" {
  if (steps.length === 0) return "project";
  if (!known || steps.some(({ text, expands }) => expands || text === "-")) return "unknown";
  const project = normalised(known.project);
  const paths = steps.map(({ text }) => text.replace(/^~(?=\/|$)/, () => known.home));
  const lastAbsolute = paths.findLastIndex((path) => /^(\/|~|[a-z]:)/i.test(path));
  if (normalised([project, ...paths].slice(lastAbsolute + 1).join("/")) === project) return "project";
  return lastAbsolute < 0 && project.endsWith(normalised(paths.join("/"))) && !paths.at(-1)?.endsWith("..")
    ? "unknown"
    : "elsewhere";
}
