// Extensions keep logs and timestamps. Taking those for edits would start Pi again without end.

import { basename, dirname, join } from "node:path";
import { realPath } from "../host/folders.ts";
import { UNREAD, WHOLE } from "./fingerprint.ts";

/** One part of a file that is no longer as it was. */
export interface FileChange {
  path: string;
  part: string;
}

/** What one run of Pi did to the files, and what came of it. */
export interface RunRecord {
  /** Whatever changed while it ran, by anyone's hand. */
  changes: FileChange[];
  /** Real paths. */
  wrote: Set<string>;
  /** Real paths that it read or looked for. Missing if it did not get far enough to say. */
  read?: Set<string>;
  /** Equal for two runs that gave the same tools and prompt. */
  outcome?: string;
}

/** Names that differ only in a time or an id count as one. */
const kindOf = (text: string): string => text.replace(/[\da-f-]*\d[\da-f-]{5,}/gi, "#");
const fileKey = (path: string): string => join(dirname(path), kindOf(basename(path)));
const partKey = ({ path, part }: FileChange): string => `${fileKey(path)}\n${kindOf(part)}`;

/** The changes that have been seen not to bear on the request, whichever Pi makes them. All projects share one. */
export class Bookkeeping {
  /** Files that Pi writes and does not read. */
  readonly #outputs = new Set<string>();
  /** Parts that Pi changed in two runs in a row, with the same outcome. */
  readonly #parts = new Set<string>();

  covers(change: FileChange): boolean {
    return change.part !== WHOLE && (this.#outputs.has(fileKey(change.path)) || this.#parts.has(partKey(change)));
  }

  learn({ changes, wrote, read, outcome }: RunRecord, previous: RunRecord | undefined): void {
    if (!read) return;
    for (const path of this.#outputs) if (read.has(realPath(path))) this.#outputs.delete(path);
    const earlier = new Set(previous?.outcome === outcome ? previous?.changes.map(partKey) : []);
    for (const change of changes.filter(({ path }) => wrote.has(realPath(path)))) {
      const { path } = change;
      if (!read.has(realPath(path))) this.#outputs.add(fileKey(path));
      else if (earlier.has(partKey(change)) || earlier.has(partKey({ path, part: UNREAD })))
        this.#parts.add(partKey(change));
    }
  }
}
