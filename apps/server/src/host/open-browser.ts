import { execFile } from "node:child_process";

/** macOS shows every user's command lines, so the address goes through standard input. */
function openByScript(url: string, onFailure: () => void): void {
  const { stdin } = execFile("osascript", (error) => error && onFailure());
  stdin?.on("error", () => {}).end(`open location ${JSON.stringify(url)}\n`);
}

export async function openBrowser(url: string, onFailure: () => void): Promise<void> {
  if (process.platform === "darwin") return openByScript(url, onFailure);
  const { default: open } = await import("open");
  await open(url).then((child) => child.on("error", onFailure), onFailure);
}
