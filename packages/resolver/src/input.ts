import type { Catalog } from "./catalog.ts";
import { applyDraft, type Draft } from "./config/draft.ts";
import type { Setup } from "./config/file.ts";

export interface Input {
  setup: Setup;
  version: string;
  /** Pi's flags. */
  args: string[];
  catalog: Catalog;
}

export function withDraft(input: Input, draft: Draft): Input {
  return { ...input, setup: applyDraft(input.setup, draft) };
}
