import { dirname, isAbsolute } from "node:path";
import { manifestIn } from "@toolscope/config-files";
import { SUBAGENTS } from "@toolscope/resolver";

/** The name under which the companion forbids children, by which the probe knows that it did. */
export const CEILING_SOURCE = "toolscope";

/** The folder of pi-subagents, if this extension file is part of it. */
export function subagentsRoot(file: string): string | undefined {
  const folder = dirname(file);
  if (!isAbsolute(file) || folder === file) return undefined;
  const name = manifestIn(folder)?.name;
  if (name === undefined) return subagentsRoot(folder);
  return name === SUBAGENTS ? folder : undefined;
}
