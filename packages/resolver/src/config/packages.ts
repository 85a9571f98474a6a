// The `packages` list. Its sources may hold credentials, and its positions shift. So the rules and the drafts see it as
// a map from each source's key to that entry's filters, and the key of a filter is `packages`, the source and its kind.

import { publicSource } from "../model/catalog.ts";
import type { Json, JsonObject, Path } from "../model/json.ts";
import { getIn, isRecord, setIn, stringsIn } from "../model/json.ts";
import { absolutePath, folderOf } from "../model/paths.ts";
import type { ConfigFile, FileId, Setup } from "../model/setup.ts";
import type { Change, Draft } from "./draft.ts";

export const RESOURCE_KINDS = ["extensions", "skills", "prompts", "themes"] as const;
export type ResourceKind = (typeof RESOURCE_KINDS)[number];

/** A source without its credentials, and without its version, so that an edit outlasts an update. */
export function packageKey(source: string): string {
  const shown = publicSource(source);
  return isLocalSource(shown) ? shown : shown.replace(/(?<=^npm:.+)@.*|(?<=[^/]\/[^/@#]+)[@#].*/, "");
}

const sourceOfEntry = (entry: Json): string => packageKey(String(isRecord(entry) ? entry.source : entry));

/** An entry without `loads` only filters: Pi's `autoload: false`. */
export function packageMap(list: Json[]): JsonObject {
  const entries = list.map((entry): [string, JsonObject] => {
    const filters = RESOURCE_KINDS.flatMap((kind) => {
      const filter = getIn(entry, [kind]);
      return Array.isArray(filter) ? [[kind, stringsIn(filter)]] : [];
    });
    const loads = getIn(entry, ["autoload"]) !== false;
    return [sourceOfEntry(entry), { ...(loads && { loads }), ...Object.fromEntries(filters) }];
  });
  return Object.fromEntries(entries.filter(([source], at) => entries.findIndex(([other]) => other === source) === at));
}

export function packageSources({ data }: Pick<ConfigFile, "data">): string[] {
  return isRecord(data.packages) ? Object.keys(data.packages) : [];
}

export const packageIndex = (list: Json[], source: string): number =>
  list.findIndex((entry) => sourceOfEntry(entry) === source);

export const isPackagePath = (path: Path): boolean => path[0] === "packages" && path.length === 3;

/** The value of an edit's key in a whole file. */
export function valueAt(whole: JsonObject | undefined, path: Path): Json | undefined {
  const list = whole?.packages;
  return getIn(isPackagePath(path) && Array.isArray(list) ? { packages: packageMap(list) } : whole, path);
}

/** An entry with one filter changed. A new one only filters. */
export function entryWith(
  entry: Json | undefined,
  source: string,
  kind: string,
  value: Json | undefined,
): Json | undefined {
  const object = isRecord(entry) ? entry : entry === undefined ? { source, autoload: false } : { source: entry };
  const changed = setIn(object, [kind], value);
  const others = Object.keys(changed).filter((key) => key !== "source");
  return others.length === 0 ? changed.source : changed;
}

export const isIdleFilter = (entry: Json | undefined): boolean =>
  isRecord(entry) && entry.autoload === false && Object.keys(entry).length === 2;

const REMOTE = /^(git:|(https?|ssh|git):\/\/)/;

export const isLocalSource = (source: string): boolean => !source.startsWith("npm:") && !REMOTE.test(source);

/** Equal for two entries that Pi takes for one package. A local package's is its path. */
export function packageId(source: string, settingsPath: string, home: string): string {
  if (isLocalSource(source)) return absolutePath(source, folderOf(settingsPath), home);
  if (source.startsWith("npm:")) return source.replace(/(?<=^npm:.+)@.*/, "");
  const address = source
    .replace(/^git:(?!\/)/, "")
    .replace(/^\w+:\/\//, "")
    .replace(/^[^/@]*@/, "");
  return `git:${address
    .replace(/[@#].*/, "")
    .replace(/\.git$/, "")
    .replace(":", "/")}`;
}

const isLoadingEdit = ({ file, path }: Change): boolean =>
  file.endsWith("settings") && (path[0] === "packages" || path[0] === "skills");

/** Whether the draft changes what Pi loads, which Pi settles before any extension runs. */
export function changesLoading(setup: Setup, { edits, repairs }: Draft): boolean {
  const uncovers = (id: FileId): boolean =>
    ["packages", "extensions", "skills"].some((key) => setup.files[id].fault?.repaired?.data[key] !== undefined);
  return edits.some(isLoadingEdit) || repairs.some(uncovers);
}

export const withoutLoadingEdits = (draft: Draft): Draft => ({
  ...draft,
  edits: draft.edits.filter((edit) => !isLoadingEdit(edit)),
});
