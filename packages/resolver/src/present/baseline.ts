// The tools and skills as the user last saw them, and what has changed since.

import { isRecord, sameJson } from "../model/json.ts";
import type { SeenRecord, Sighting } from "./sighting.ts";
import { isTextList, openStored, type StoredFault } from "./stored-format.ts";
import { compareRecords, type RecordChange } from "./tool-record.ts";

const BASELINE_FORMAT = 1;

export interface Baseline {
  format: number;
  /** When it was taken, or when the last change was marked as seen. */
  since: string;
  records: SeenRecord[];
  /** The origins that were off when it was taken. Turning one on is no change. */
  unlisted: string[];
  /** The models that it has the late tools of. */
  models: string[];
  /** The late tools that differed at the last look. Another model does not make those seen. */
  unseen?: string[];
}

export function takeBaseline({ records, unlisted, model }: Sighting, since: string): Baseline {
  return { format: BASELINE_FORMAT, since, records, unlisted, models: [model] };
}

function isSeenRecord(value: unknown): boolean {
  if (!isRecord(value)) return false;
  const { id, source, description = "", origins } = value;
  return isTextList([id, source, description]) && isTextList(origins);
}

export function parseBaseline(text: string): Baseline | StoredFault {
  const data = openStored(text, BASELINE_FORMAT);
  if (typeof data === "string") return data;
  const { since, records, unlisted, models, unseen = [] } = data;
  const isWhole =
    typeof since === "string" &&
    !Number.isNaN(Date.parse(since)) &&
    Array.isArray(records) &&
    records.every(isSeenRecord) &&
    [unlisted, models, unseen].every(isTextList);
  return isWhole ? (data as unknown as Baseline) : "damaged";
}

const comesFrom = ({ origins }: SeenRecord, among: string[]): boolean => origins.some((one) => among.includes(one));

function withRecords(kept: SeenRecord[], added: SeenRecord[]): SeenRecord[] {
  return [...new Map([...kept, ...added].map((record) => [`${record.model}\n${record.id}`, record])).values()];
}

/** Takes in, with no change to report, what the user has turned on and what another model brings. The same object if there is none. */
export function withFirstSights(baseline: Baseline, sighting: Sighting): Baseline {
  const taken = withNewSights(baseline, sighting);
  const unseen = changesSince(taken, sighting).flatMap(({ id, after }) => (after?.model === undefined ? [] : [id]));
  return sameJson(unseen, taken.unseen ?? []) ? taken : { ...taken, unseen };
}

function withNewSights(baseline: Baseline, { records, unlisted, model }: Sighting): Baseline {
  const opened = baseline.unlisted.filter((origin) => !unlisted.includes(origin));
  const isNewModel = !baseline.models.includes(model);
  if (opened.length === 0 && !isNewModel) return baseline;
  const added = records.flatMap((record) => {
    if (comesFrom(record, opened)) return [record];
    if (!isNewModel || record.model === undefined) return [];
    const earlier = baseline.records.findLast(({ id }) => id === record.id);
    return baseline.unseen?.includes(record.id) ? (earlier ? [{ ...earlier, model }] : []) : [record];
  });
  const kept = withRecords(baseline.records, added);
  const known = new Set(kept.flatMap(({ origins }) => origins));
  return {
    ...baseline,
    records: kept,
    // What was opened may hold more that is off, as a project holds its servers.
    unlisted: opened.length > 0 ? unlisted.filter((origin) => !known.has(origin)) : baseline.unlisted,
    models: isNewModel ? [...baseline.models, model] : baseline.models,
  };
}

/** A record whose origin is not listed now is neither removed nor changed, even if another source has its name. */
export function changesSince({ records }: Baseline, sighting: Sighting): RecordChange<SeenRecord>[] {
  const forModel = (model: string | undefined): SeenRecord[] => records.filter((record) => record.model === model);
  const isOutOfSight = ({ before, after }: RecordChange<SeenRecord>): boolean =>
    (before?.origins ?? []).some((origin) => sighting.unlisted.includes(origin) && !after?.origins.includes(origin));
  return compareRecords([...forModel(undefined), ...forModel(sighting.model)], sighting.records).filter(
    (change) => !isOutOfSight(change),
  );
}

export function withSeen(baseline: Baseline, changes: RecordChange<SeenRecord>[]): Baseline {
  // A tool that takes another's place for one model leaves that one for the other models.
  const replaced = new Set(changes.flatMap(({ before, after }) => (after?.model && !before?.model ? [] : [before])));
  return {
    ...baseline,
    records: withRecords(
      baseline.records.filter((record) => !replaced.has(record)),
      changes.flatMap(({ after }) => after ?? []),
    ),
  };
}
