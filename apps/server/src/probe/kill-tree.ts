import { spawnSync } from "node:child_process";

function kill(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // It has ended already.
  }
}

function descendants(root: number): number[] {
  const table = spawnSync("ps", ["-A", "-o", "pid=", "-o", "ppid="], { encoding: "utf8" }).stdout ?? "";
  const rows = table.split("\n").map((row) => row.trim().split(/\s+/).map(Number));
  const family = new Set([root]);
  for (const parent of family) {
    for (const [pid, ppid] of rows) if (ppid === parent && pid) family.add(pid);
  }
  return [...family];
}

/** The last resort, for a Pi that will not stop. Its MCP servers run in process groups of their own. */
export function killTree(root: number): void {
  if (process.platform === "win32") spawnSync("taskkill", ["/pid", String(root), "/t", "/f"]);
  else for (const pid of descendants(root)) for (const target of [-pid, pid]) kill(target);
}

/** Ends what a Pi that has exited left in its process group. */
export function killGroup(leader: number): void {
  if (process.platform !== "win32") kill(-leader);
}
