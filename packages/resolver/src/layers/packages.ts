// Which of a package's resources Pi loads.

import type { ResourceKind } from "../config/packages.ts";
import { packageId, packageSources, RESOURCE_KINDS } from "../config/packages.ts";
import { extensionLabel } from "../model/catalog.ts";
import { getIn } from "../model/json.ts";
import { slashed } from "../model/paths.ts";
import type { CatalogResource } from "../model/prompt.ts";
import type { Place, Scope } from "../model/setup.ts";
import { placeOf, SCOPES } from "../model/setup.ts";
import { byLast, byRank } from "./filters.ts";
import type { PiStart, Step } from "./pi-start.ts";
import { stepOf } from "./pi-start.ts";

export interface PackageEntry {
  scope: Scope;
  /** As that scope's settings spell it. */
  source: string;
  /** False where it only filters the user's entry. */
  loads: boolean;
  filters: Partial<Record<ResourceKind, string[]>>;
  place: Place;
}

export interface Package extends Partial<Record<Scope, PackageEntry>> {
  id: string;
  /** The `source` of its tools and skills. */
  label: string;
}

const listed = new WeakMap<PiStart, Package[]>();

export function packagesOf(run: PiStart): Package[] {
  const known = listed.get(run);
  if (known) return known;
  const packages = new Map<string, Package>();
  for (const scope of SCOPES) {
    const file = run.files[`${scope}-settings`];
    for (const source of packageSources(file)) {
      const id = packageId(source, file.path, run.setup.home);
      const { loads = false, ...filters } = getIn(file.data, ["packages", source]) as { loads?: boolean };
      const entry: PackageEntry = { scope, source, loads, filters, place: placeOf(file, ["packages", source]) };
      packages.set(id, {
        id,
        [scope]: entry,
        ...packages.get(id),
        label: extensionLabel({ path: id, source, origin: "package" }),
      });
    }
  }
  listed.set(run, [...packages.values()]);
  return [...packages.values()];
}

type Packaged = Pick<CatalogResource, "path" | "source" | "scope" | "origin" | "baseDir">;

export function packageOf(run: PiStart, { source, scope, origin }: Packaged): Package | undefined {
  if (origin !== "package" || scope === "temporary") return undefined;
  const { path } = run.files[scope === "project" ? "project-settings" : "user-settings"];
  const id = packageId(source, path, run.setup.home);
  return packagesOf(run).find((one) => one.id === id);
}

/** A project's entry takes the place of the user's, unless it only filters that. */
function entriesOf({ user, project }: Package): PackageEntry[] {
  return [project, project?.loads ? undefined : user].filter((entry) => entry !== undefined);
}

export const isExcludingAll = (entry: string): boolean => /^!\*+$/.test(entry);

/** Whether the filters leave nothing of this kind, whatever a later version of the package adds. */
export function blocksAll(of: Package, kind: ResourceKind): boolean {
  for (const { loads, filters } of entriesOf(of)) {
    const list = filters[kind];
    if (loads)
      return (
        list !== undefined &&
        (list.length === 0 || (list.some(isExcludingAll) && !list.some((entry) => entry.startsWith("+"))))
      );
    const last = list?.findLast((entry) => isExcludingAll(entry) || !/^[-!]/.test(entry));
    if (last) return isExcludingAll(last);
  }
  return true;
}

export const isUnloaded = (of: Package): boolean => RESOURCE_KINDS.every((kind) => blocksAll(of, kind));

/** Whether loading the package again would bring back its extensions. */
export function lacksExtensions(run: PiStart, of: Package): boolean {
  return (
    isUnloaded(of) ||
    (blocksAll(of, "extensions") &&
      run.catalog.extensions.some((one) => packageOf(run, one) === of) &&
      !undeclaredKinds(run, of).includes("extensions"))
  );
}

export function undeclaredKinds(run: PiStart, { id }: Package): ResourceKind[] {
  const found = run.catalog.undeclared?.find(
    (one) => packageOf(run, { ...one, path: "", origin: "package" })?.id === id,
  );
  return RESOURCE_KINDS.filter((kind) => found?.kinds.includes(kind));
}

/** Whether the package's filters load one of its files, and why. */
export function packageStep(run: PiStart, of: Package, kind: ResourceKind, { path, baseDir = "" }: Packaged): Step {
  const file = { path, base: baseDir, home: run.setup.home };
  for (const { scope, loads, filters, place } of entriesOf(of)) {
    const list = filters[kind];
    const verdict = loads
      ? list?.length === 0
        ? { loads: false }
        : byRank(list, file, () => true)
      : byLast(list, file, () => true);
    if (!verdict) continue;
    const whose = `${scope === "user" ? "Your" : "The project's"} entry for \`${of.label}\``;
    const says = verdict.entry
      ? `says \`${verdict.entry}\``
      : verdict.loads
        ? "loads it"
        : list?.length
          ? `leaves it out of \`${kind}\``
          : `loads no ${kind}`;
    return stepOf(scope, verdict.loads ? "on" : "off", `${whose} ${says}.`, place);
  }
  return stepOf(
    "project",
    "off",
    `The project's entry for \`${of.label}\` loads only what it names.`,
    of.project?.place,
  );
}

/** No filter applies to a package that is one file, and only its own entry's to a folder that is one extension. */
export function isUnfilterable(run: PiStart, of: Package, scope: Scope): boolean {
  const isLone = run.catalog.extensions.some(({ path }) => slashed(path) === of.id);
  return isLone && (/\.[cm]?[jt]s$/.test(of.id) || !of[scope]?.loads);
}
