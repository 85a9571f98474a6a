// The flags that extensions add to Pi's command line.

import type { Catalog, ExtensionFlag } from "../model/catalog.ts";
import { PINNED_VERSION } from "../model/versions.ts";
import { whyNotLoaded } from "./loading.ts";
import type { PiStart } from "./pi-start.ts";

export const registeredFlags = (catalog: Pick<Catalog, "extensions"> | undefined): ExtensionFlag[] =>
  catalog?.extensions.flatMap(({ flags }) => flags ?? []) ?? [];

/** Whether every flag that this start takes is known. A newer Pi may have more of its own. */
export function knowsAllFlags(run: PiStart): boolean {
  const { known, missingPackages, extensions } = run.catalog;
  const isNewer = run.version.localeCompare(PINNED_VERSION, "en", { numeric: true }) > 0;
  return (
    known && !isNewer && missingPackages.length === 0 && extensions.every((one) => one.flags || whyNotLoaded(run, one))
  );
}

/** Pi's own message, where it refuses a flag once the extensions have loaded. */
export function extensionFlagError(run: PiStart): string | undefined {
  const given = [...run.flags.foreign];
  if (given.length === 0) return undefined;
  const extensions = run.catalog.extensions.filter((extension) => !whyNotLoaded(run, extension));
  const types = new Map(registeredFlags({ extensions }).map(({ name, type }) => [name, type]));
  const bare = given.find(([name, value]) => types.get(name) === "string" && value === undefined);
  if (bare) return `Extension flag "${bare[0]}" requires a value`;
  const unknown = given.map(([name]) => name).filter((name) => !types.has(name));
  if (unknown.length === 0 || !knowsAllFlags(run)) return undefined;
  return `Unknown option${unknown.length > 1 ? "s" : ""}: ${unknown.join(", ")}`;
}
