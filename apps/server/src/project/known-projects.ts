import { closeSync, existsSync, openSync, readdirSync, readSync } from "node:fs";
import { join } from "node:path";
import type { Disk } from "../files/disk.ts";
import { readLine } from "../sessions/read-line.ts";

/** A session folder's name does not give back its project's path, but each file's header does. */
function projectOf(folder: string): string[] {
  try {
    const descriptor = openSync(
      join(folder, readdirSync(folder).findLast((name) => name.endsWith(".jsonl")) ?? ""),
      "r",
    );
    try {
      const head = Buffer.alloc(8192);
      readSync(descriptor, head);
      return [readLine(head.subarray(0, head.indexOf(10)))?.header?.cwd ?? ""];
    } finally {
      closeSync(descriptor);
    }
  } catch {
    return [];
  }
}

/** The folders that Pi has a trust decision or a session for. Pi is not run in any of them. */
export function knownProjects({ setup }: Disk): string[] {
  const sessions = join(setup.agentDir, "sessions");
  const used = (existsSync(sessions) ? readdirSync(sessions) : []).flatMap((name) => projectOf(join(sessions, name)));
  return [...new Set([setup.project, ...Object.keys(setup.files.trust.data), ...used])].filter(existsSync).sort();
}
