// The user's copy, a project's and the Pi package can all be loaded. Only the newest acts.

import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { manifestIn } from "@toolscope/config-files";
import { RULES_FORMAT } from "@toolscope/resolver";

/** Copies of release 0.1.0 ask this. The first of those to load acts, whatever comes later. */
const ROLL_CALL = "toolscope:roll-call";
const ELECTION = "toolscope:election";

interface Copy {
  rank: string;
  hasMenu?: boolean;
  folder?: string;
}

export interface Election {
  /** Its handlers run only in the copy that acts. That is known once all have loaded. */
  pi: ExtensionAPI;
  /** A copy of release 0.1.0 acts too. It has the loader, the session's record, the menu and the channel. */
  isBehindOldCopy: boolean;
  /** The folder of the copy that acts, if that has no menu and this one would have given it. */
  menulessWinner: () => string | undefined;
}

export function standForElection(pi: ExtensionAPI, hasMenu: boolean): Election {
  const folder = import.meta.dirname;
  const own: Copy = { rank: `${manifestIn(folder)?.version} ${RULES_FORMAT} ${Number(hasMenu)}`, hasMenu, folder };
  const roll = { answered: false, isElection: true };
  pi.events.emit(ROLL_CALL, roll);
  pi.events.on(ROLL_CALL, (later) =>
    Object.assign(later as object, { answered: !(later as typeof roll).isElection || (later as typeof roll).answered }),
  );
  pi.events.on(ELECTION, (copies) => (copies as Copy[]).push(own));

  let ranked: Copy[] | undefined;
  const newestFirst = (): Copy[] => {
    if (ranked) return ranked;
    ranked = [];
    pi.events.emit(ELECTION, ranked);
    return ranked.sort((a, b) => b.rank.localeCompare(a.rank, "en", { numeric: true }));
  };
  const on = pi.on as (event: string, handler: (...args: unknown[]) => unknown) => unknown;
  const gated: typeof on = (event, handler) =>
    on(event, (...args) => (newestFirst()[0] === own ? handler(...args) : undefined));
  return {
    pi: { ...pi, on: gated } as ExtensionAPI,
    isBehindOldCopy: roll.answered,
    menulessWinner() {
      const [winner] = newestFirst();
      return winner !== own && newestFirst().find((copy) => copy.hasMenu) === own ? winner?.folder : undefined;
    },
  };
}

/** Makes every other copy rest, whether it has loaded yet or not. */
export function outrankAll(pi: ExtensionAPI): void {
  pi.events.on(ROLL_CALL, (later) => Object.assign(later as object, { answered: true }));
  pi.events.on(ELECTION, (copies) => (copies as object[]).push({ rank: String(Number.MAX_SAFE_INTEGER) }));
}
