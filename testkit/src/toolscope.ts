// The built product, as a user runs it.
import { join } from "node:path";
import { REPO } from "./cases.ts";
import { PI } from "./pi.ts";
import { runNode, startNode, until } from "./processes.ts";
import type { Sandbox } from "./sandbox.ts";

export const CLI = join(REPO, "dist", "cli.js");
const WHICH_PI = process.env.TOOLSCOPE_TEST_PI ? ["--pi", PI] : [];

export function toolscope(box: Sandbox, args: string[], env: object = {}) {
  return runNode(box, [CLI, ...WHICH_PI, ...args], env);
}

export async function showJson(box: Sandbox, flags: string[] = [], options: string[] = []) {
  const { stdout, stderr, status } = await toolscope(box, ["show", "--json", ...options, "--", ...flags]);
  if (!stdout) throw new Error(stderr);
  const shown = JSON.parse(stdout);
  return {
    ...shown,
    status,
    stdout,
    tool: (name: string) => shown.tools.find((tool) => tool.name === name),
    codes: shown.problems.map(({ code }) => code),
  };
}

export async function startDashboard(box: Sandbox, args: string[] = [], env: object = {}) {
  const child = startNode(box, [CLI, ...WHICH_PI, "--no-open", "--port", "0", ...args], env);
  let output = "";
  const printed = Promise.withResolvers<RegExpExecArray>();
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (chunk) => {
      output += chunk;
      const match = /(http:\/\/[^/]+)\/#token=(\S+)\n/.exec(output);
      if (match) printed.resolve(match);
    });
  }
  child.on("exit", () => printed.reject(new Error(output)));
  const [line, origin, token] = await printed.promise;
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };

  async function post(route: string, body: object = {}) {
    const response = await fetch(origin + route, { method: "POST", headers, body: JSON.stringify(body) });
    return { status: response.status, body: await response.json() };
  }

  /** Listens as a tab does. `now` is the snapshot so far. */
  async function listen(onChange?: (change: object) => void) {
    // biome-ignore lint/suspicious/noExplicitAny: the server's snapshot
    const tab: { now: any; changes: any[] } = { now: {}, changes: [] };
    const first = Promise.withResolvers<void>();
    const response = await fetch(`${origin}/api/events`, { headers });
    const read = async () => {
      let pending = "";
      for await (const chunk of response.body?.pipeThrough(new TextDecoderStream()) ?? []) {
        const events = (pending + chunk).split("\n\n");
        pending = events.pop() ?? "";
        for (const change of events.map((event) => JSON.parse(event.slice("data: ".length)))) {
          tab.changes.push(change);
          tab.now = { ...tab.now, ...change };
          onChange?.(change);
          first.resolve();
        }
      }
    };
    read().catch(() => {});
    await first.promise;
    /** Waits for Pi to confirm the files, with these tools if they are given. */
    const confirmed = (tools?: string[]) =>
      until(
        () => tab.now.status.current && (!tools || String(tab.now.answer.declared) === String(tools)) && tab.now.answer,
      );
    return Object.assign(tab, { confirmed });
  }

  return { child, url: line.trim(), origin, token, headers, output: () => output, post, listen };
}

/** How Playwright starts the Chromium that `scripts/run.mjs` found. */
export const LAUNCH = { executablePath: process.env.TOOLSCOPE_CHROMIUM, args: ["--disable-background-networking"] };
