import type { Stats } from "node:fs";

const CLOCK_TICK_MS = 50;
/** For file systems that count in whole seconds. FAT counts in twos. */
const COARSE_CLOCK_TICK_MS = 2050;

/** Whether another write could still leave the file's size and times as they are. */
export function isFresh({ ctimeMs }: Stats): boolean {
  return Math.abs(Date.now() - ctimeMs) < (ctimeMs % 1000 === 0 ? COARSE_CLOCK_TICK_MS : CLOCK_TICK_MS);
}
