import type { Input } from "../layers/input.ts";
import type { Catalog } from "../model/catalog.ts";
import { type Resolution, resolve } from "./resolve.ts";

export interface ModelInfo {
  id: string;
  api: string;
  contextWindow: number;
  /** Pi has no model set up, so the probe brought one. */
  placeholder: boolean;
}

/** What one run of a real Pi said. */
export type Answer = {
  model?: ModelInfo;
  /** The models that the user can choose from. */
  models: string[];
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
