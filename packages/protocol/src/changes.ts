// The event socket sends a project's snapshot once, and then what changes.

import type { Answer } from "@toolscope/resolver";
import type { ProjectSnapshot } from "./api.ts";
/** An answer that the tab has already is given by its id. */
export type SnapshotChange = Partial<Omit<ProjectSnapshot, "answers">> & { answers?: (Answer | string)[] };

export function changeBetween(before: ProjectSnapshot | undefined, now: ProjectSnapshot): SnapshotChange | undefined {
  const changed = Object.entries(now).filter(([key, value]) => before?.[key as keyof ProjectSnapshot] !== value);
  if (changed.length === 0) return undefined;
  const change: SnapshotChange = Object.fromEntries(changed);
  if (!change.answers) return change;
  return { ...change, answers: now.answers.map((answer) => (before?.answers.includes(answer) ? answer.id : answer)) };
}

export function applyChange(before: ProjectSnapshot | undefined, change: SnapshotChange): ProjectSnapshot {
  const known = before?.answers ?? [];
  const answers = change.answers?.flatMap((one) =>
    typeof one === "string" ? known.filter(({ id }) => id === one) : one,
  );
  return { ...before, ...change, answers: answers ?? known } as ProjectSnapshot;
}

/** A browser cannot set a socket's headers, so the secret follows this name in the list of subprotocols. */
export const SOCKET_PROTOCOL = "toolscope";
