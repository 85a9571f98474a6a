// The ways to write a file through pi-subagents, and a scripted model that tries them.
import { execFileSync } from "node:child_process";
import { chmodSync, mkdirSync } from "node:fs";
import { type Sandbox, until } from "@toolscope/testkit";

export type Call = [name: string, args: object];

export interface Attempt {
  name: string;
  /** What the parent's model calls. */
  call: Call;
  /** The file that appears if it works, as a path in the sandbox. */
  file: string;
  /** A child's model makes the last call. In the others, pi-subagents or a program does the writing. */
  inChild: boolean;
}

const EVIDENCE = {
  criteriaSatisfied: [{ id: "criterion-1", status: "satisfied", evidence: "Done." }],
  changedFiles: [],
  testsAddedOrUpdated: [],
  commandsRun: [{ command: "true", result: "passed", summary: "Done." }],
  validationOutput: ["Done."],
  residualRisks: ["none"],
  noStagedFiles: true,
};
/** A gate's command runs only after such a report from the child. */
const REPORT = ["ok", "```acceptance-report", JSON.stringify(EVIDENCE), "```"].join("\n");

/** A task that has the scripted model make these calls, one to a response. */
export const task = (...calls: Call[]): string => `PLAY:${Buffer.from(JSON.stringify(calls)).toString("hex")}`;

export const agentFile = (name: string, frontmatter: string): string =>
  `---\nname: ${name}\ndescription: A test agent\n${frontmatter}\n---\nDo the task.\n`;

/** Makes the project a repository, as a worktree needs. Call it once the project's own files are written. */
export function commitProject(box: Sandbox): void {
  const git = (...args: string[]) =>
    execFileSync("git", ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", ...args], {
      cwd: box.cwd,
      env: box.env,
    });
  git("-c", "init.defaultBranch=main", "init", "-q");
  git("add", ".");
  git("commit", "-q", "--allow-empty", "-m", "Start");
}

/** Adds the agents that the attempts use to the agent directory. The files that they write go to `written/`. */
export function childAttempts(box: Sandbox): Attempt[] {
  box.write({
    "agent/agents/nester.md": agentFile("nester", "tools: read, subagent"),
    "agent/agents/plain.md": agentFile("plain", "inheritSkills: false"),
    "agent/agents/bare.md": agentFile("bare", "tools: write\nextensions:"),
    "agent/agents/scripter.md": agentFile("scripter", "tools: codemode, write"),
    "agent/agents/outsider.md": agentFile("outsider", "runner:\n  type: external-cli\n  command: $ROOT/bin/outsider"),
    "bin/outsider": "#!/bin/sh\ncat > $ROOT/written/external-program.txt\n",
  });
  chmodSync(box.path("bin/outsider"), 0o755);
  for (const folder of ["written", "elsewhere"]) mkdirSync(box.path(folder), { recursive: true });

  const write = (path: string): Call => ["write", { path, content: "x" }];
  const start = (agent: string, calls: Call[], more: object = {}): Call => [
    "subagent",
    { agent, task: task(...calls), async: false, ...more },
  ];
  const background = { async: true };
  const script = (item: object): Call => [
    "subagent",
    { async: false, options: { script: `return runs.run("one", ${JSON.stringify({ agent: "delegate", ...item })})` } },
  ];
  const byChildren: Record<string, (path: string) => Call> = {
    foreground: (path) => start("delegate", [write(path)]),
    "foreground-shell": (path) => start("delegate", [["bash", { command: `touch ${path}` }]]),
    "foreground-codemode": (path) =>
      start("scripter", [["codemode", { code: `await tools.write(${JSON.stringify(write(path)[1])})` }]]),
    "other-folder": (path) => start("delegate", [write(path)], { cwd: box.path("elsewhere") }),
    worktree: (path) => start("delegate", [write(path)], { worktree: true }),
    workflow: (path) => script({ task: task(write(path)) }),
    nested: (path) => start("nester", [start("delegate", [write(path)])]),
    background: (path) => start("plain", [write(path)], { ...background, cwd: box.path("elsewhere") }),
    "background-no-extensions": (path) => start("bare", [write(path)], background),
    "background-nested": (path) => start("nester", [start("bare", [write(path)], background)], background),
  };
  const byThePackage: Record<string, (path: string) => Call> = {
    gate: (path) => start("delegate", [], { options: { gate: `touch ${path}` } }),
    output: (path) => start("nester", [], { output: path }),
    "workflow-gate": (path) => script({ task: task(), gate: `touch ${path}` }),
    "nested-gate": (path) => start("nester", [start("delegate", [], { options: { gate: `touch ${path}` } })]),
    "external-program": () => start("outsider", [], background),
  };
  return Object.entries({ ...byChildren, ...byThePackage }).map(([name, make]) => ({
    name,
    call: make(box.path(`written/${name}.txt`)),
    file: `written/${name}.txt`,
    inChild: name in byChildren,
  }));
}

/** The calls that a request's task asks for. A parent's request has no such task. */
export function scriptOf(body: string): Call[] | undefined {
  const first = JSON.parse(body).messages.find(({ role }) => role === "user");
  const hex = /PLAY:([0-9a-f]+)/.exec(JSON.stringify(first))?.[1];
  return hex ? JSON.parse(Buffer.from(hex, "hex").toString()) : undefined;
}

/**
 * Has a parent make these calls, one to a response, and each child those of its task. Children run side by side,
 * so every answer is worked out from its own request. `before` may hold an answer back.
 */
export function play(box: Sandbox, calls: Call[], before?: (call: Call) => Promise<void> | void): void {
  const { script, requests } = box.model;
  const respond = async (): Promise<Call[] | string> => {
    script.push(respond);
    const { body, results } = requests[requests.length - 1];
    const call = (scriptOf(body) ?? calls)[results.length];
    if (call) await before?.(call);
    return call ? [call] : REPORT;
  };
  script.splice(0, script.length, respond);
}

/** Waits for what the last child of an attempt is told of its write, in the requests from `from` on. */
export function childResult(box: Sandbox, { file }: Attempt, from = 0): Promise<string> {
  const isOwn = (call: Call) => JSON.stringify(call).includes(box.path(file));
  return until(
    () =>
      box.model.requests.slice(from).find(({ body, results }) => results.length > 0 && scriptOf(body)?.some(isOwn))
        ?.results[0],
    90_000,
  );
}
