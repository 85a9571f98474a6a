import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import type { Sandbox } from "./sandbox.ts";

export function startNode(box: Sandbox, args: string[], env: object = {}) {
  const child = spawn(process.execPath, args, { cwd: box.cwd, env: { ...box.env, ...env } });
  box.children.push(child);
  return child;
}

export async function runNode(box: Sandbox, args: string[], env: object = {}) {
  const child = startNode(box, args, env);
  child.stdin.end();
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "exit")]);
  return { stdout, stderr, status: status as number | null };
}

/** The running processes that descend from this sandbox, found by a variable that they inherit. Linux only. */
export function processesOf(box: Sandbox): number[] {
  return readdirSync("/proc").flatMap((pid) => {
    try {
      return /^\d+$/.test(pid) && readFileSync(`/proc/${pid}/environ`, "utf8").includes(`${box.root}/home\0`)
        ? [Number(pid)]
        : [];
    } catch {
      return [];
    }
  });
}

/** Waits for a truthy value. */
export async function until<T>(look: () => T | Promise<T>, timeoutMs = 30_000): Promise<NonNullable<T>> {
  for (const deadline = Date.now() + timeoutMs; Date.now() < deadline; await sleep(10)) {
    const value = await look();
    if (value) return value;
  }
  throw new Error(`Timed out waiting for ${look}`);
}
