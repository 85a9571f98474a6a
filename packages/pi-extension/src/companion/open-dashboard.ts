import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { spawn } from "cross-spawn";

/** The installed copy notes which Toolscope installed it. In the Pi package, the entry is next door. */
function entryPoint(): string | undefined {
  const { toolscope } = JSON.parse(readFileSync(join(import.meta.dirname, "package.json"), "utf8"));
  return [toolscope?.cli, join(import.meta.dirname, "..", "cli.js")].find((path) => path && existsSync(path));
}

/** Starts a dashboard that lasts as long as this Pi, and tells the user its address. */
export async function openDashboard(context: ExtensionContext, agentDir: string): Promise<void> {
  const entry = entryPoint();
  // Pi may be a compiled binary, which runs no other script.
  const node = basename(process.execPath).startsWith("node") ? process.execPath : "node";
  const args = [...(entry ? [entry] : []), "--project", context.cwd, "--agent-dir", agentDir];
  const child = spawn(entry ? node : "pi-toolscope", args, { stdio: ["ignore", "pipe", "ignore"] });
  process.once("exit", () => child.kill());
  child.unref();
  const url = await new Promise<string>((resolve, reject) => {
    const fail = (): void => reject(new Error("Could not start the dashboard. Run `npx pi-toolscope` in this folder."));
    child.on("error", fail).on("exit", fail);
    child.stdout?.on("data", (text) => {
      const [address] = /http:\S+/.exec(String(text)) ?? [];
      if (address) resolve(address);
    });
  });
  child.stdout?.destroy();
  context.ui.notify(`Toolscope is at ${url}`, "info");
}
