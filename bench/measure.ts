import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { setTimeout } from "node:timers/promises";

export const SIZES = [10, 200, 2000];

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
}

export const median = (values: number[]): number => percentile(values, 0.5);

export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The median of each measure. They take turns, so that a slow spell of the machine hits all alike. One round warms up. */
export async function inTurns(rounds: number, ...measures: (() => Promise<number>)[]): Promise<number[]> {
  const results: number[][] = measures.map(() => []);
  for (let round = 0; round <= rounds; round++) {
    for (const [index, measure] of measures.entries()) results[index].push(await measure());
  }
  return results.map((values) => median(values.slice(1)));
}

/** Waits until the processors are idle, so that a Pi which the last action started is not timed with the next. */
export async function quiet(): Promise<void> {
  const idle = () => cpus().reduce((sum, { times }) => sum + times.idle, 0) / cpus().length;
  for (let tries = 0; tries < 50; tries++) {
    const before = idle();
    await setTimeout(400);
    if (idle() - before > 340) return;
  }
}

export function memoryOf(pid: number | undefined, field: "VmRSS" | "VmHWM"): number {
  return Number(new RegExp(`${field}:\\s+(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) / 1024;
}

const shown = (value: number): string => value.toLocaleString("en", { maximumSignificantDigits: 3 });

interface Bounds {
  /** What the value is set beside, and the most that it may be as a share of that. */
  beside?: [name: string, value: number, most?: number];
  most?: number;
  least?: number;
}

export function report(what: string, value: number, unit: string, { beside, most, least }: Bounds = {}): void {
  const [name, other = 1, share] = beside ?? [];
  const holds = value <= (most ?? Infinity) && value >= (least ?? -Infinity) && value / other <= (share ?? Infinity);
  const target = share ? `≤ ${share}×` : most !== undefined ? `≤ ${most} ${unit}` : least ? `≥ ${least} ${unit}` : "";
  const ratio = name ? `${(value / other).toFixed(2)}× ${name} (${shown(other)} ${unit})` : "";
  console.log(`| ${what} | ${shown(value)} ${unit} | ${ratio} | ${target}${holds ? "" : " **missed**"} |`);
}
