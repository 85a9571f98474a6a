// The built product, as a user runs it.
import { once } from "node:events";
import { join } from "node:path";
import { applyChange, SOCKET_PROTOCOL } from "../../packages/protocol/src/index.ts";
import { AS_SAVED, evaluate, exactAnswer } from "../../packages/resolver/src/index.ts";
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

  async function call(route: string, init: RequestInit) {
    const response = await fetch(origin + route, { headers, ...init });
    return { status: response.status, body: response.status === 204 ? undefined : await response.json() };
  }
  const get = (route: string) => call(route, {});
  const post = (route: string, body: object = {}) => call(route, { method: "POST", body: JSON.stringify(body) });

  /** Listens as a tab does. `now` is the snapshot so far. */
  async function listen(onChange?: (change: object) => void, project = "") {
    // biome-ignore lint/suspicious/noExplicitAny: the server's snapshot
    const tab: { now: any; changes: any[] } = { now: undefined, changes: [] };
    const query = `?${new URLSearchParams({ project })}`;
    const socket = new WebSocket(`${origin.replace("http", "ws")}/api/events${query}`, [SOCKET_PROTOCOL, token]);
    socket.addEventListener("message", ({ data }) => {
      const change = JSON.parse(data);
      tab.changes.push(change);
      tab.now = applyChange(tab.now, change);
      onChange?.(change);
    });
    await once(socket, "message");
    const evaluation = (scenario: object = {}) => evaluate(tab.now, { ...AS_SAVED, ...scenario }, tab.now.answers);
    const answerTo = (scenario: object = {}) => exactAnswer(tab.now, { ...AS_SAVED, ...scenario }, tab.now.answers);
    /** Waits for Pi's answer about the present files, with these tools if they are given. */
    const answered = (tools?: string[]) =>
      until(() => (!tools || String(answerTo()?.declared) === String(tools)) && answerTo());
    async function ask(scenario: object) {
      const { body } = await post(`/api/ask${query}`, { scenario: { ...AS_SAVED, ...scenario }, when: "unanswered" });
      if (body) throw new Error(body.error);
      return until(() => answerTo(scenario));
    }
    return Object.assign(tab, { evaluation, answered, ask });
  }

  return { child, url: line.trim(), origin, token, headers, output: () => output, get, post, listen };
}

/** How Playwright starts the Chromium that `scripts/run.mjs` found. */
export const LAUNCH = { executablePath: process.env.TOOLSCOPE_CHROMIUM, args: ["--disable-background-networking"] };
