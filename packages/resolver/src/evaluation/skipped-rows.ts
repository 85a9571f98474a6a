import { splitFlags } from "../flags/parse-flags.ts";
import { isContextFile } from "../layers/context.ts";
import { isAddedSkill } from "../layers/skills.ts";
import type { Catalog } from "../model/catalog.ts";
import type { Scenario } from "./scenario.ts";

/** A Pi that is told to leave out skills or context files does not list them, so their rows come from the saved set-up. */
export function withSkippedRows(catalog: Catalog, { args }: Scenario, saved: Catalog | undefined): Catalog {
  const flags = splitFlags(args).map(({ name }) => name);
  if (!saved || saved === catalog) return catalog;
  let result = catalog;
  if (flags.includes("--no-skills")) {
    const listed = new Set(catalog.skills?.map(({ path }) => path));
    const skipped = saved.skills?.filter((skill) => !listed.has(skill.path) && !isAddedSkill(skill)) ?? [];
    result = { ...result, skills: [...(catalog.skills ?? []), ...skipped] };
  }
  if (flags.includes("--no-context-files") && catalog.prompt && !catalog.prompt.blocks.some(isContextFile)) {
    const blocks = [...(saved.prompt?.blocks.filter(isContextFile) ?? []), ...catalog.prompt.blocks];
    result = { ...result, prompt: { ...catalog.prompt, blocks } };
  }
  return result;
}
