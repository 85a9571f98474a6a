// The parts of the files that bear on a request. The fingerprint changes when one of them does.

import { hash } from "node:crypto";
import type { ReadFile } from "@toolscope/config-files";
import {
  beginPiStart,
  type FileId,
  isRecord,
  type Json,
  NO_CATALOG,
  nestsTooDeep,
  PINNED_VERSION,
  parseObject,
  savedDecision,
} from "@toolscope/resolver";
import type { Disk } from "./disk.ts";

/** The key of a part that counts whoever changes it. Every other key names a value that an extension may keep. */
export const WHOLE = "";

/** Stands for the parts of a file that had changed before it was first read. */
export const UNREAD = "?";
/** Marks a config file that was written, even if it is as it was. That may have misled a Pi that was starting. */
export const TOUCHED = "!";

/** A digest for each part of one file. */
export type Parts = Map<string, string>;

const digest = (value: unknown): string => hash("sha256", JSON.stringify(value ?? null));

const PI_KEYS =
  /^(defaultTools|toolscope|codemode|extensions|packages|skills|defaultProvider|defaultModel|enabledModels)$/;
const COSMETIC_KEYS = new Set(
  `$schema lastChangelogVersion extensionChangelogVersions radiusIntroShown theme themes trackingId deviceId
  enableAnalytics defaultThinkingLevel modelThinkingLevels thinkingBudgets hideThinkingBlock steeringMode followUpMode
  compaction branchSummary retry transport externalEditor quietStartup collapseChangelog terminal markdown warnings
  notices doubleEscapeAction treeFilterMode editorPaddingX outputPad autocompleteMaxVisible showHardwareCursor tuiMode
  fullscreenExitOutput fullscreenScrollbar fullscreenCopyOnSelect fullscreenWheelScrollLines cacheWarming sessionDir
  sessionShareDestination defaultProjectTrust`.split(/\s+/),
);

function leavesOf(value: Json, key: string): [string, string][] {
  if (!isRecord(value) || Object.keys(value).length === 0) return [[key, digest(value)]];
  return Object.entries(value).flatMap(([name, inner]) => leavesOf(inner, `${key}/${name}`));
}

export const wholeParts = (content: unknown): Parts => new Map([[WHOLE, digest(content)]]);

/** Each value of a JSON file, or each kind of line of any other. A timestamp then stands apart from the settings beside it. */
export function dataParts(text: string): Parts {
  const data = parseObject(text);
  if (data && !nestsTooDeep(data)) return new Map(leavesOf(data, "/"));
  const lines = Map.groupBy(text.split("\n"), (line) => `:${line.replace(/\d+/g, "#").slice(0, 200)}`);
  return new Map([
    [":order", digest([...lines.keys()])],
    ...[...lines].map(([key, alike]) => [key, digest(alike)] as const),
  ]);
}

function settingsParts({ file, text }: ReadFile): Parts {
  if (file.fault) return wholeParts([text, file.fault.message]);
  const entries = Object.entries(parseObject(text ?? "") ?? {}).filter(([key]) => !COSMETIC_KEYS.has(key));
  const others = Object.fromEntries(entries.filter(([key]) => !PI_KEYS.test(key)));
  return new Map([
    ...wholeParts([entries.filter(([key]) => PI_KEYS.test(key)), file.bom]),
    ...Object.entries(others).flatMap(([key, value]) => leavesOf(value, `/${key}`)),
  ]);
}

/** Of `trust.json`, only the decision for this project counts. */
function trustParts({ setup }: Disk): Parts {
  const parentRules = setup.parents?.map(({ folder }) => savedDecision(setup.files.trust.data, folder, setup.platform));
  const { trusted, needed } = beginPiStart({ setup, version: PINNED_VERSION, args: [], catalog: NO_CATALOG }).trust;
  return wholeParts([trusted, needed, Boolean(setup.files.trust.fault), setup.companion, setup.lastRules, parentRules]);
}

export function configParts(disk: Disk, id: FileId): Parts {
  const read = disk.reads[id];
  if (id === "trust") return trustParts(disk);
  // The companion still reads a locked file.
  if (disk.setup.locks?.[id]) return wholeParts(["locked", read.text]);
  return id.endsWith("settings") ? settingsParts(read) : wholeParts([read.text, read.file.fault?.message]);
}

export function changedParts(before: Parts, after: Parts): string[] {
  return [...new Set([...before.keys(), ...after.keys()])].filter((key) => before.get(key) !== after.get(key));
}
