// Ends Pi with nothing left behind. A killed Pi can leave a lock that makes the next one ignore its settings.
import { ChildProcess, spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import type { AgentSession, Extension } from "@earendil-works/pi-coding-agent";
import { BUILTIN_MCP } from "@toolscope/resolver";
import { wrap } from "./wrap.ts";

function signal(pid: number, name: NodeJS.Signals): void {
  try {
    process.kill(pid, name);
  } catch {
    // It has ended already.
  }
}

/** Extensions get no `session_shutdown`, so whatever they started is ended here, however Pi comes to exit. */
export function cleanUpAtExit(scratch: string): void {
  const children: ChildProcess[] = [];
  wrap(
    ChildProcess.prototype as ChildProcess & { spawn: (options: unknown) => unknown },
    "spawn",
    (child, original, options) => {
      children.push(child);
      return original(options);
    },
  );
  process.on("exit", () => {
    for (const { pid, exitCode, signalCode } of children) {
      if (pid === undefined) continue;
      const alive = exitCode === null && signalCode === null;
      if (process.platform !== "win32") for (const target of alive ? [-pid, pid] : [-pid]) signal(target, "SIGKILL");
      else if (alive) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
    }
    process.chdir(tmpdir());
    rmSync(scratch, { recursive: true, force: true });
    // The server gives Pi a process group of its own, which holds the children's children.
    if (process.platform !== "win32") signal(-process.pid, "SIGTERM");
  });
}

/** Lets built-in MCP close its servers in order, and then exits. */
export async function stop(session: AgentSession | undefined, extensions: Extension[]): Promise<never> {
  const handlers = extensions.find(({ path }) => path === BUILTIN_MCP)?.handlers.get("session_shutdown") ?? [];
  const close = async (): Promise<void> => {
    for (const handler of session ? handlers : []) {
      await handler({ type: "session_shutdown", reason: "quit" }, session?.extensionRunner.createContext());
    }
  };
  await Promise.race([close().catch(() => {}), sleep(1000)]);
  process.exit(0);
}
