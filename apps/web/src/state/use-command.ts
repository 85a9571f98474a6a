import type { ProjectSnapshot } from "@toolscope/protocol";
import { type Command, lineContextOf, readCommand } from "@toolscope/resolver";
import { useMemo } from "react";

/** A typed line, read against the project. It stays the same object until the line or what it is read against changes. */
export function useCommand(line: string, snapshot: ProjectSnapshot): Command {
  const context = useMemo(() => JSON.stringify(lineContextOf(snapshot, snapshot.answers)), [snapshot]);
  return useMemo(() => readCommand(line, JSON.parse(context)), [line, context]);
}
