import { realPath } from "../host/folders.ts";

export interface Writer {
  writing: (path: string) => void;
  /** The Pi has gone, or is held. Whatever changes its files from now on is someone else. */
  rest: () => void;
}

/** Tells what the Pis that Toolscope starts write from what anyone else does. All projects share one. */
export class OwnWrites {
  readonly #writers = new Map<Writer, Set<string>>();
  readonly #readers = new Set<() => void>();
  /** The values that those Pis have left in each part of a file, up to two. */
  readonly #values = new Map<string, Set<string | undefined>>();

  get isPiRunning(): boolean {
    return this.#writers.size > 0;
  }

  /** `reread` is called while a Pi that comes to rest can still be told from others. */
  subscribe(reread: () => void): () => void {
    this.#readers.add(reread);
    return () => this.#readers.delete(reread);
  }

  startWriter(): Writer {
    const writer: Writer = {
      writing: (path) =>
        this.#writers.set(writer, (this.#writers.get(writer) ?? new Set<string>()).add(realPath(path))),
      rest: () => {
        for (const reread of this.#readers) reread();
        this.#writers.delete(writer);
      },
    };
    this.#writers.set(writer, new Set());
    return writer;
  }

  isWriting(path: string): boolean {
    const written = [...this.#writers.values()].filter(({ size }) => size > 0);
    return written.length > 0 && written.some((paths) => paths.has(realPath(path)));
  }

  /**
   * Whether a part's new value is an extension's own bookkeeping. A part that changes from start to start,
   * as a timestamp does, is that whichever Pi writes it.
   */
  isBookkeeping(path: string, part: string, value: string | undefined): boolean {
    const key = `${path}\n${part}`;
    const values = this.#values.get(key) ?? new Set();
    if (values.size > 1) return true;
    if (!this.isWriting(path)) return false;
    this.#values.set(key, values.add(value));
    return true;
  }
}
