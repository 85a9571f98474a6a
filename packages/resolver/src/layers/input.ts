import { applyDraft, type Draft, type Edit } from "../config/draft.ts";
import type { Catalog } from "../model/catalog.ts";
import type { Mode } from "../model/mode.ts";
import type { Setup } from "../model/setup.ts";
import type { TrustChoice } from "./trust.ts";

export interface Input {
  setup: Setup;
  version: string;
  /** Pi's flags. */
  args: string[];
  catalog: Catalog;
  /** The steps and edits of earlier saves, newest first. Planning finds in them what a tool had before it went off. */
  earlier?: Edit[];
  /** No rule depends on it. Only extensions do, and the catalog has what they did. */
  mode?: Mode;
  /** Takes the place of the user's decision about the project. */
  trust?: TrustChoice;
}

export function withDraft(input: Input, draft: Draft): Input {
  return { ...input, setup: applyDraft(input.setup, draft) };
}
