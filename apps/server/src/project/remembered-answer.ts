// A project's last answer, to paint the table at the next launch. It is about no files, so it is never confirmed.

import { hash } from "node:crypto";
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Answer, Snapshot } from "@toolscope/resolver";
import { AS_SAVED, evaluate } from "@toolscope/resolver";
import type { Context } from "../host/context.ts";
import { cacheFolder } from "../host/state-folder.ts";

/** Raise it when an answer changes its shape. Earlier files are then not found, which loses nothing. */
const FORMAT = 1;

export const REMEMBERED = "remembered";

export class RememberedAnswer {
  readonly #path: string;
  readonly #context: Context;
  #kept?: Answer;

  /** Another launch has a file of its own. */
  constructor(context: Context, project: string) {
    const { agentDir, pi, args, mode } = context;
    const key = JSON.stringify([FORMAT, agentDir, project, pi.path, args, mode]);
    this.#path = join(cacheFolder(), "answers", `${hash("sha256", key).slice(0, 32)}.json`);
    this.#context = context;
  }

  /** Nothing where the file is missing, is another Pi version's, or cannot be evaluated. */
  read(snapshot: Snapshot): Answer | undefined {
    try {
      const stored = JSON.parse(readFileSync(this.#path, "utf8"));
      const answer: Answer = { ...stored, scenario: AS_SAVED, fingerprint: REMEMBERED, filesKeptChanging: false };
      const isUsable =
        answer.version === (this.#context.pi.version ?? answer.version) &&
        evaluate(snapshot, AS_SAVED, [answer]).closest;
      return isUsable ? answer : undefined;
    } catch {
      return undefined;
    }
  }

  keep(answer: Answer): void {
    if (answer === this.#kept || answer.kind !== "request") return;
    this.#kept = answer;
    try {
      mkdirSync(dirname(this.#path), { recursive: true, mode: 0o700 });
      writeFileSync(`${this.#path}.${process.pid}`, JSON.stringify({ ...answer, fingerprint: undefined }), {
        mode: 0o600,
      });
      renameSync(`${this.#path}.${process.pid}`, this.#path);
    } catch {
      // The next launch then waits for Pi.
    }
  }
}
