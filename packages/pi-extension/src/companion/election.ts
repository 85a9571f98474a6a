// The user's copy, a project's and the Pi package can all be loaded. Only the newest acts.

import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { manifestIn } from "@toolscope/config-files";
import { RULES_FORMAT } from "@toolscope/resolver";

/** Copies from before there was an election ask this. The first of those to load acts, whatever comes later. */
const ROLL_CALL = "toolscope:roll-call";
const ELECTION = "toolscope:election";

/** Gives an API whose handlers run only in the copy that acts. That is known once all have loaded. */
export function whileElected(pi: ExtensionAPI, hasMenu: boolean): ExtensionAPI {
  const own = { rank: `${manifestIn(import.meta.dirname)?.version} ${RULES_FORMAT} ${Number(hasMenu)}` };
  const roll = { answered: false, isElection: true };
  pi.events.emit(ROLL_CALL, roll);
  pi.events.on(ROLL_CALL, (later) =>
    Object.assign(later as object, { answered: !(later as typeof roll).isElection || (later as typeof roll).answered }),
  );
  pi.events.on(ELECTION, (copies) => (copies as object[]).push(own));

  let isElected: boolean | undefined;
  const elect = (): boolean => {
    const copies: (typeof own)[] = [];
    pi.events.emit(ELECTION, copies);
    const [newest] = copies.sort((a, b) => b.rank.localeCompare(a.rank, "en", { numeric: true }));
    return !roll.answered && newest === own;
  };
  const on = pi.on as (event: string, handler: (...args: unknown[]) => unknown) => unknown;
  const gated: typeof on = (event, handler) =>
    on(event, (...args) => {
      isElected ??= elect();
      return isElected ? handler(...args) : undefined;
    });
  return { ...pi, on: gated } as ExtensionAPI;
}

/** Makes every other copy rest, whether it has loaded yet or not. */
export function outrankAll(pi: ExtensionAPI): void {
  pi.events.on(ROLL_CALL, (later) => Object.assign(later as object, { answered: true }));
  pi.events.on(ELECTION, (copies) => (copies as object[]).push({ rank: String(Number.MAX_SAFE_INTEGER) }));
}
