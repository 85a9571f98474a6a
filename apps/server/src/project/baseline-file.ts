import { hash } from "node:crypto";
import { join } from "node:path";
import { Refusal } from "@toolscope/config-files";
import type { ChangeReport, ToolChange } from "@toolscope/protocol";
import { type Evaluation, listNames } from "@toolscope/resolver";
import {
  type Baseline,
  changesSince,
  parseBaseline,
  type RecordChange,
  type Sighting,
  STORED_FAULTS,
  sightingOf,
  takeBaseline,
  withFirstSights,
  withSeen,
} from "@toolscope/resolver/present";
import { type Context, isPlainLaunch } from "../host/context.ts";
import { realPath } from "../host/folders.ts";
import { readOwnFile, replaceFile } from "../host/own-files.ts";
import { wordDifferences } from "./word-differences.ts";

const digest = (value: unknown): string => hash("sha256", JSON.stringify(value)).slice(0, 32);
const versionOf = ({ id, after }: RecordChange): string => digest([id, after]);

function describe(change: RecordChange): ToolChange {
  const { id, kind, source } = change;
  return { id, kind, source, version: versionOf(change), differences: wordDifferences(change) };
}

/** One project's baseline. It is read afresh each time, since a dashboard and a command may share it. */
export class BaselineFile {
  readonly path: string;
  #sighting?: Sighting;
  #isConfirmed = false;

  constructor(path: string) {
    this.path = path;
  }

  /** Nothing for another mode, or for flags other than trust's: extensions may answer those with other tools. */
  static of(context: Context, project: string): BaselineFile | undefined {
    const { stateDir, agentDir } = context;
    if (!stateDir || !isPlainLaunch(context)) return undefined;
    return new BaselineFile(join(stateDir, "baselines", `${digest([project, realPath(agentDir)])}.json`));
  }

  #read(): Baseline | undefined {
    const text = readOwnFile(this.path);
    const baseline = text === undefined ? undefined : parseBaseline(text);
    if (typeof baseline !== "string") return baseline;
    const advice = baseline === "later" ? "Update Toolscope, or delete the file" : "Delete it";
    throw new Refusal(`The baseline at ${this.path} ${STORED_FAULTS[baseline]}. ${advice} to start again from now.`);
  }

  #write(baseline: Baseline): void {
    replaceFile(this.path, JSON.stringify(baseline), "user");
  }

  /** Takes the baseline, if there is none and Pi has confirmed its answer. */
  #upToDate(sighting: Sighting): Baseline | undefined {
    const stored = this.#read();
    if (!stored && !this.#isConfirmed) return undefined;
    const baseline = stored ? withFirstSights(stored, sighting) : takeBaseline(sighting, new Date().toISOString());
    if (baseline !== stored) this.#write(baseline);
    return baseline;
  }

  /** Takes Pi's answer about the saved files. */
  see(evaluation: Evaluation): void {
    this.#sighting = sightingOf(evaluation);
    this.#isConfirmed = evaluation.basis === "confirmed";
  }

  report(): ChangeReport {
    const sighting = this.#sighting;
    if (!sighting) return { changes: [] };
    try {
      const baseline = this.#upToDate(sighting);
      return { since: baseline?.since, changes: baseline ? changesSince(baseline, sighting).map(describe) : [] };
    } catch (error) {
      if (error instanceof Refusal) return { changes: [], error: error.message };
      throw error;
    }
  }

  /** Refuses if a tool is no longer at the version that the user was shown. */
  markSeen(shown: Pick<ToolChange, "id" | "version">[]): void {
    const sighting = this.#sighting;
    const baseline = sighting && this.#upToDate(sighting);
    if (!baseline) throw new Refusal("Pi has not listed its tools, so nothing was marked as seen.");
    const versions = new Map(shown.map(({ id, version }) => [id, version]));
    const changes = changesSince(baseline, sighting);
    const marked = changes.filter(({ id }) => versions.has(id));
    const newer = marked.filter((change) => versionOf(change) !== versions.get(change.id)).map(({ id }) => id);
    if (newer.length > 0) throw new Refusal(`${listNames(newer)} changed again, so nothing was marked as seen.`);
    if (marked.length === 0) return;
    const since = marked.length === changes.length ? new Date().toISOString() : baseline.since;
    this.#write({ ...withSeen(baseline, marked), since });
  }
}
