import type { Change } from "../config/draft.ts";
import type { Composition, ToolState } from "../layers/compose.ts";
import type { FileId, Scope } from "../model/setup.ts";

export type Severity = "error" | "warning" | "info";

/** A fix makes its changes, and then has `plan()` grant its wish, if it has one. */
export interface Fix {
  label: string;
  changes?: Change[];
  wish?: { scope: Scope; names: string[]; state: ToolState | "on" };
  repair?: FileId;
  installCompanion?: true;
}

export interface Finding {
  message: string;
  file?: string;
  line?: number;
  column?: number;
  /** The tool that it is about. */
  tool?: string;
  fix?: Fix;
}

export interface Problem extends Finding {
  code: string;
  severity: Severity;
}

export type Rule = (composition: Composition) => Problem[];

export function rule(
  code: string,
  severity: Severity,
  find: (composition: Composition) => (Finding | false | undefined)[],
): Rule {
  return (composition) => find(composition).flatMap((finding) => (finding ? [{ code, severity, ...finding }] : []));
}
