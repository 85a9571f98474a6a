import { type FileHandle, open } from "node:fs/promises";
import { type Fact, type Timeline, timelineOf } from "@toolscope/resolver/sessions";
import { type Entry, readLine } from "./read-line.ts";

interface Node {
  parent?: Node;
  at: number;
  fact?: Fact;
  inherited: boolean;
}

/** A longer line is skipped. Pi's longest hold images of a few megabytes. */
const LONGEST_LINE = 32 * 2 ** 20;

/** The tree of one session file, read as far as its last whole line. */
export class SessionFile {
  header?: Entry["header"];
  startedAt = 0;
  /** The bytes that have been taken in. */
  offset = 0;
  readonly calls = new Map<string, number>();
  readonly #nodes = new Map<string, Node>();
  #leaf?: Node;
  /** The last of those bytes, when they were read. */
  #tail: Buffer = Buffer.alloc(0);

  async #readTail(handle: FileHandle): Promise<Buffer> {
    const length = Math.min(this.offset, 256);
    return (await handle.read(Buffer.alloc(length), 0, length, this.offset - length)).buffer;
  }

  /** Whether the file only grew. Pi rewrites one in place when it migrates it. */
  async isStartOf(path: string): Promise<boolean> {
    const handle = await open(path);
    return this.#tail.equals(await this.#readTail(handle).finally(() => handle.close()));
  }

  #add({ id, parentId, at, fact, header }: Entry): void {
    if (header) {
      this.header ??= header;
      this.startedAt ||= at;
      return;
    }
    // An entry whose parent was lost to a damaged line is taken to follow the one before it.
    const parent = parentId === null ? undefined : (parentId && this.#nodes.get(parentId)) || this.#leaf;
    // A fork starts with copies of its parent's entries, which keep their times. So the parent's file is not needed.
    const inherited = this.header?.hasParent === true && at < this.startedAt && (this.#leaf?.inherited ?? true);
    this.#leaf = { parent, at, fact, inherited };
    if (id) this.#nodes.set(id, this.#leaf);
    if (inherited) return;
    for (const { name, outcome } of fact?.kind === "calls" ? fact.calls : []) {
      if (outcome !== "absent") this.calls.set(name, (this.calls.get(name) ?? 0) + 1);
    }
  }

  /** Reads what was appended since last time. It stops early once `wanted` says that the header is another project's. */
  async catchUp(path: string, buffer: Buffer, wanted: (cwd?: string) => boolean): Promise<void> {
    const handle = await open(path);
    try {
      let pieces: Buffer[] = [];
      for (let position = this.offset; !this.header || wanted(this.header.cwd); ) {
        // The first read is small, in case the header is all that is needed.
        const { bytesRead } = await handle.read(buffer, 0, position === 0 ? 65_536 : buffer.length, position);
        if (bytesRead === 0) break;
        const chunk = buffer.subarray(0, bytesRead);
        let start = 0;
        for (let end = chunk.indexOf(10); end >= 0; end = chunk.indexOf(10, start)) {
          const piece = chunk.subarray(start, end);
          const entry = readLine(pieces.length > 0 ? Buffer.concat([...pieces, piece]) : piece);
          if (entry) this.#add(entry);
          [pieces, start] = [[], end + 1];
          this.offset = position + start;
        }
        position += bytesRead;
        pieces = position - this.offset > LONGEST_LINE ? [] : [...pieces, Buffer.from(chunk.subarray(start))];
      }
      this.#tail = await this.#readTail(handle);
    } finally {
      await handle.close();
    }
  }

  /** The active branch ends at the last entry. */
  timeline(): Timeline {
    const branch: Node[] = [];
    for (let node = this.#leaf; node; node = node.parent) branch.push(node);
    return timelineOf(branch.reverse(), this.startedAt);
  }
}
