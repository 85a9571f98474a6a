// A real Pi, with no part of Toolscope between it and the loopback model.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { REPO } from "./cases.ts";
import { runNode, startNode, until } from "./processes.ts";
import type { Sandbox } from "./sandbox.ts";

/** The long runs point this at other versions of Pi. */
export const PI_PACKAGE = process.env.TOOLSCOPE_TEST_PI ?? join(REPO, "node_modules/@earendil-works/pi-coding-agent");
const manifest = JSON.parse(readFileSync(join(PI_PACKAGE, "package.json"), "utf8"));
export const PI = join(PI_PACKAGE, manifest.bin.pi);
export const PI_VERSION: string = manifest.version;

/** Runs one prompt, and returns the requests that it made. */
export async function runPi(box: Sandbox, args: string[] = ["--no-session"], env: object = {}) {
  const before = box.model.requests.length;
  const run = await runNode(box, [PI, ...args, "-p", "hi"], env);
  return { ...run, requests: box.model.requests.slice(before) };
}

export async function sentTools(box: Sandbox, args: string[] = [], env: object = {}): Promise<string[]> {
  const { requests, stderr } = await runPi(box, ["--no-session", ...args], env);
  if (!requests[0]) throw new Error(`Pi sent nothing: ${stderr}`);
  return requests[0].tools;
}

/** A Pi that stays open, in RPC mode. */
export async function openPi(box: Sandbox, args: string[] = []) {
  const child = startNode(box, [PI, "--mode", "rpc", ...args]);
  // biome-ignore lint/suspicious/noExplicitAny: Pi's RPC records
  const records: any[] = [];
  let pending = "";
  child.stdout.setEncoding("utf8").on("data", (chunk) => {
    const lines = (pending + chunk).split("\n");
    pending = lines.pop() ?? "";
    records.push(...lines.map((line) => JSON.parse(line)));
  });
  const write = (record: object) => child.stdin.write(`${JSON.stringify(record)}\n`);
  const send = (command: object) => {
    const id = crypto.randomUUID();
    write({ id, ...command });
    return until(() => records.find((record) => record.id === id));
  };
  const { data } = await send({ type: "get_state" });
  return {
    child,
    records,
    write,
    send,
    sessionId: data.sessionId as string,
    /** Runs a prompt to its end, and returns the requests that it made. */
    async prompt(message = "hi") {
      const [from, before] = [records.length, box.model.requests.length];
      await send({ type: "prompt", message });
      await until(() => records.slice(from).some(({ type }) => type === "agent_settled"));
      return box.model.requests.slice(before);
    },
  };
}

/**
 * Runs one prompt in Pi's real interface, on a pseudo-terminal. Gives the first request, unless Pi stops before it.
 * Pi stays open until `meanwhile` is done.
 */
export async function runPiInTerminal(box: Sandbox, args: string[] = [], meanwhile?: () => Promise<void>) {
  const before = box.model.requests.length;
  const line = [process.execPath, PI, "--no-session", ...args, "hi"].map((word) => `'${word}'`).join(" ");
  const child = spawn("script", ["-qfec", `stty rows 40 cols 120; exec ${line}`, "/dev/null"], {
    cwd: box.cwd,
    env: { ...box.env, TERM: "xterm" },
  });
  box.children.push(child);
  const exited = once(child, "exit");
  let screen = "";
  let asked = false;
  child.stdin.on("error", () => {});
  child.stdout.on("data", (text) => {
    screen += text;
    // The question about trust is dismissed, which leaves the project untrusted.
    if (!asked && screen.includes("Trust project folder?")) asked = child.stdin.write("\u001b[27u") || true;
  });
  await until(() => box.model.requests[before] || child.exitCode !== null).catch(() => {
    throw new Error(`Pi sent nothing, and shows: ${stripVTControlCharacters(screen).slice(-1500)}`);
  });
  await meanwhile?.();
  child.kill();
  await exited;
  return box.model.requests[before];
}
