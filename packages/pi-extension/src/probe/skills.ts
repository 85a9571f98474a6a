import { hash } from "node:crypto";
import {
  type AgentSession,
  formatSkillsForPrompt,
  getAgentDir,
  loadSkills,
  type ResolvedResource,
  type Skill,
} from "@earendil-works/pi-coding-agent";
import type { CatalogResource, CatalogSkill } from "@toolscope/resolver";
import { estimateTokens, publicSource } from "@toolscope/resolver";
import { describeExtension } from "../describe/describe-tool.ts";

function describeSkill(skill: Skill, { source, scope, origin, baseDir }: ResolvedResource["metadata"]): CatalogSkill {
  const entry = / *<skill>[\s\S]*<\/skill>\n/.exec(
    formatSkillsForPrompt([{ ...skill, disableModelInvocation: false }]),
  )?.[0];
  return {
    name: skill.name,
    path: skill.filePath,
    source: publicSource(source),
    scope,
    origin,
    baseDir,
    tokens: estimateTokens(entry ?? ""),
    descriptionHash: hash("sha256", skill.description).slice(0, 16),
    manual: skill.disableModelInvocation || undefined,
  };
}

/** The skills that Pi loaded, and then those that it found and left out: by a setting, or for a namesake. */
export function skillsOf({ resourceLoader }: AgentSession, found: ResolvedResource[]): CatalogSkill[] {
  const { skills } = resourceLoader.getSkills();
  const places = new Map(found.map(({ path, metadata }) => [path, metadata]));
  const loaded = new Set(skills.map(({ filePath }) => filePath));
  const others = found.flatMap(({ path, metadata }) => {
    if (loaded.has(path)) return [];
    const read = loadSkills({
      cwd: process.cwd(),
      agentDir: getAgentDir(),
      skillPaths: [path],
      includeDefaults: false,
    });
    return read.skills.map((skill) => ({ ...describeSkill(skill, metadata), disabled: true }));
  });
  return [...skills.map((skill) => describeSkill(skill, places.get(skill.filePath) ?? skill.sourceInfo)), ...others];
}

export function templatesOf({ resourceLoader }: AgentSession): CatalogResource[] {
  return resourceLoader
    .getPrompts()
    .prompts.flatMap(({ name, filePath, sourceInfo }) =>
      sourceInfo.origin === "package" ? [{ ...describeExtension(filePath, sourceInfo), name }] : [],
    );
}
