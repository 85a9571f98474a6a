/** The first Pi release with each behaviour. Every rule that differs by version asks this table. */
export const SINCE = {
  excludeTools: "0.77.0",
  projectTrust: "0.79.0",
  defaultTools: "0.84.2",
  powershell: "0.84.3",
  settingsBom: "0.84.3",
  requestFilter: "0.87.0",
  listEdits: "0.99.0",
  mcp: "0.99.0",
  exposures: "0.99.0",
  providerNeedsModel: "1.0.0",
  mcpOverrides: "1.0.1",
  flagPatterns: "1.0.4",
  noMcpFlag: "1.0.4",
  allowlistKeepsMcp: "1.0.4",
  flagEdits: "1.1.0",
  reachesTools: "1.2.0",
  resumeKeepsTools: "1.3.0",
  mcpBom: "1.4.0",
  distrustWithoutFiles: "1.5.0",
  demotion: "1.9.0",
  scriptsListFirst: "1.9.0",
} as const;

export type Feature = keyof typeof SINCE;
export type Features = Record<Feature, boolean>;

export const PINNED_VERSION = "1.11.0";

/** Releases worth comparing: each differs from its neighbours in a rule. */
export const KNOWN_VERSIONS = [PINNED_VERSION, "1.3.0", "1.0.4", "1.0.3", "0.99.1", "0.87.1"];

const rank = (version: string): number =>
  version.split(".", 3).reduce((sum, part) => sum * 10_000 + Number.parseInt(part, 10), 0);

/** A version that cannot be read is taken for the newest. */
export function featuresOf(version: string): Features {
  const own = rank(version);
  return Object.fromEntries(Object.entries(SINCE).map(([name, since]) => [name, !(own < rank(since))])) as Features;
}
