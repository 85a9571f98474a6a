// What Pi was told to load, and did not.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { type AgentSession, DefaultPackageManager, getAgentDir } from "@earendil-works/pi-coding-agent";
import { manifestIn } from "@toolscope/config-files";
import {
  type Catalog,
  featuresOf,
  getIn,
  type MissingPackage,
  PINNED_VERSION,
  parseFlags,
  publicSource,
  RESOURCE_KINDS,
} from "@toolscope/resolver";
import { describeExtension } from "../describe/describe-tool.ts";
import { roleOf } from "./catalog.ts";
import { skillsOf } from "./skills.ts";

/** Pi's own test of an installed npm package against the version that its source asks for. */
interface VersionCheck {
  parseSource?: (source: string) => { type: string };
  installedNpmMatchesConfiguredVersion?: (source: object, path: string) => Promise<boolean>;
}

async function whyMissing(
  manager: DefaultPackageManager,
  source: string,
  path: string | undefined,
): Promise<MissingPackage["why"] | undefined> {
  if (!path) return "absent";
  const check = manager as unknown as VersionCheck;
  const parsed = check.parseSource?.(source);
  return parsed?.type === "npm" && (await check.installedNpmMatchesConfiguredVersion?.(parsed, path)) === false
    ? "version"
    : undefined;
}

async function missingOf(
  manager: DefaultPackageManager,
  flagged: string[],
  filters: string[],
): Promise<MissingPackage[]> {
  const missing: MissingPackage[] = [];
  // Of two entries for one package the project's counts, unless it only filters the user's.
  const entries = manager
    .listConfiguredPackages()
    .filter(({ scope, source }) => scope === "user" || !filters.includes(source));
  const configured = new Map(entries.map((entry) => [entry.source.replace(/(?<=^npm:.+)@.*/, ""), entry]));
  for (const { source, installedPath } of configured.values()) {
    const why = await whyMissing(manager, source, installedPath);
    if (why) missing.push({ source: publicSource(source), why });
  }
  for (const source of flagged) {
    const resources = await manager.resolveExtensionSources([source], { temporary: true });
    const isEmpty = [resources.extensions, resources.skills, resources.prompts, resources.themes].every(
      ({ length }) => length === 0,
    );
    if (isEmpty) missing.push({ source: publicSource(source), why: "flag" });
  }
  return missing;
}

function undeclaredIn(manager: DefaultPackageManager): Catalog["undeclared"] {
  return manager.listConfiguredPackages().flatMap(({ source, scope, installedPath: root = "" }) => {
    const declared = RESOURCE_KINDS.filter((kind) => root && getIn(manifestIn(root), ["pi", kind]));
    const kinds = RESOURCE_KINDS.filter(
      (kind) => declared.length > 0 && !declared.includes(kind) && existsSync(join(root, kind)),
    );
    return kinds.length > 0 ? [{ source: publicSource(source), scope, kinds }] : [];
  });
}

/**
 * The packages that Pi skipped because it is offline, the extensions that settings disable, and every skill.
 * Resolving them again also lets the trace see every folder that the settings name.
 */
export async function notLoaded(
  session: AgentSession,
  argv: string[],
): Promise<Pick<Catalog, "missingPackages" | "extensions" | "skills" | "undeclared">> {
  const { settingsManager } = session;
  const lists = [settingsManager.getGlobalSettings(), settingsManager.getProjectSettings()];
  const flagged = parseFlags(argv, featuresOf(PINNED_VERSION)).extensions.filter((source) =>
    /^(npm|git|https?|ssh):/.test(source),
  );
  const namesAny = lists.some(
    ({ packages, extensions, skills }) => packages?.length || extensions?.length || skills?.length,
  );
  const hasNamesakes = session.resourceLoader.getSkills().diagnostics.some(({ type }) => type === "collision");
  if (!namesAny && !hasNamesakes && flagged.length === 0)
    return { missingPackages: [], extensions: [], skills: skillsOf(session, []) };
  const manager = new DefaultPackageManager({ cwd: process.cwd(), agentDir: getAgentDir(), settingsManager });
  const filters = (lists[1]?.packages ?? []).flatMap((entry) =>
    typeof entry === "object" && entry.autoload === false ? [entry.source] : [],
  );
  const { extensions, skills } = await manager.resolve(async () => "skip");
  return {
    skills: skillsOf(session, skills),
    undeclared: undeclaredIn(manager),
    missingPackages: await missingOf(manager, flagged, filters),
    extensions: extensions
      .filter(({ enabled }) => !enabled)
      .map(({ path, metadata }) => ({ ...describeExtension(path, metadata), role: roleOf(path), disabled: true })),
  };
}
