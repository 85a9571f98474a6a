import { isPackagePath } from "../config/packages.ts";
import type { Evaluation } from "./evaluate.ts";
import type { Resolution } from "./resolve.ts";

/**
 * Whether a draft brings back what its preview cannot know: the tools of a package that was not loaded, or what an
 * extension does with a tool that a rule kept off. `seen` is the resolution of the answer that the preview rests on.
 */
export function needsPi({ scenario, resolution }: Evaluation, seen: Resolution): boolean {
  const loadsPackage = scenario.draft.edits.some(
    ({ path, unloads }) => isPackagePath(path) && path[2] === "extensions" && !unloads,
  );
  return (
    loadsPackage ||
    [...seen.keptOff].some((name) => {
      const tool = resolution.tools.get(name);
      return tool?.registration.extension !== undefined && tool.state !== "off";
    })
  );
}
