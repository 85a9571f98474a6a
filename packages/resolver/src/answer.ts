import type { Catalog } from "./catalog.ts";
import type { Input } from "./input.ts";
import type { ProbeReport } from "./protocol/probe.ts";
import { type Resolution, resolve } from "./resolve.ts";

/** What one run of a real Pi said. */
export type Answer = Pick<ProbeReport, "model" | "models"> & {
  id: string;
  version: string;
  catalog: Catalog;
  /** Pi ran in an empty folder, in place of a project that it does not trust. */
  approximate: boolean;
} & (
    | {
        /** `startup` is Pi's active set, where no prompt could be sent safely. */
        kind: "request" | "startup";
        declared: string[];
      }
    | { kind: "failed"; declared: null; failure: string }
  );

/** Resolves an input with the answer that belongs to it, if there is one: Pi's own order, or why Pi failed. */
export function resolveAnswered(input: Input, answer: Answer | undefined): Resolution {
  const resolution = resolve(input);
  if (answer?.kind !== "failed") return { ...resolution, declared: answer?.declared ?? resolution.declared };
  if (resolution.refusal) return resolution;
  return {
    ...resolution,
    problems: [{ code: "pi-failed", severity: "error", message: answer.failure }, ...resolution.problems],
  };
}
