import type { ChangeReport, ToolChange } from "@toolscope/protocol";
import { useModel } from "./model.tsx";

export type Change = ToolChange;

const NOTHING: ChangeReport = { changes: [] };

/** The server compares once for each answer about the saved files, so a draft or a typed line never touches this. */
export const useChangeReport = (): ChangeReport => useModel().snapshot.changeReport ?? NOTHING;

/** The tools and skills that changed since the user last looked. The same array until the list changes. */
export const useChanges = (): Change[] => useChangeReport().changes;

/** As in "28 December". Missing until there is a baseline. */
export function useBaselineDate(): string | undefined {
  const { since } = useChangeReport();
  if (since === undefined) return undefined;
  const date = new Date(since);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(undefined, { day: "numeric", month: "long", year });
}
