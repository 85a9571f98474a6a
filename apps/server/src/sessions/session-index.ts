import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { expandHome } from "@toolscope/config-files";
import type { SessionSummary } from "@toolscope/protocol";
import { parseObject } from "@toolscope/resolver";
import type { Timeline, ToolUse, Usage } from "@toolscope/resolver/sessions";
import type { Disk } from "../files/disk.ts";
import { tryRead } from "../files/try-read.ts";
import type { Context } from "../host/context.ts";
import { SessionFile } from "./session-file.ts";

/** Pi reads the project's `sessionDir` whether or not it trusts the project. */
export function sessionFolder({ sessionDir, env, agentDir }: Context, { setup, reads }: Disk): string {
  const setting = [reads["project-settings"], reads["user-settings"]]
    .map(({ text }) => parseObject(text ?? "")?.sessionDir)
    .find(Boolean);
  const chosen = sessionDir || env.PI_CODING_AGENT_SESSION_DIR || setting;
  if (typeof chosen === "string") return resolve(setup.project, expandHome(chosen));
  return join(agentDir, "sessions", `--${setup.project.replace(/^[\\/]/, "").replace(/[\\/:]/g, "-")}--`);
}

interface Indexed {
  path: string;
  size: number;
  updatedAt: number;
  inode: number;
  /** Set once it has been read at this size. */
  read: boolean;
  summary?: SessionSummary;
  calls: [string, number][];
  offered: string[];
}

/** Whole trees are kept for this many files, so that a session in use is read only where it grew. */
const TREES = 24;

/** The session files of one project, which it only ever reads. */
export class SessionIndex {
  readonly folder: string;
  readonly #project: string;
  readonly #files = new Map<string, Indexed>();
  readonly #trees = new Map<string, SessionFile>();
  /** One copy of each name and list, for thousands of sessions that hold the same. */
  readonly #lists = new Map<string, string[]>();
  #buffer?: Buffer;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(folder: string, project: string) {
    [this.folder, this.#project] = [folder, project];
  }

  /** Notes what is new, changed or gone: in one file, or else in the whole folder. */
  scan(only?: string): void {
    const names = only || !tryRead(() => statSync(this.folder))?.isDirectory() ? [] : readdirSync(this.folder);
    for (const path of only
      ? [only]
      : new Set([...this.#files.keys(), ...names.map((name) => join(this.folder, name))])) {
      const stats = path.endsWith(".jsonl") ? tryRead(() => statSync(path)) : undefined;
      const known = this.#files.get(path);
      if (known && known.size === stats?.size && known.updatedAt === stats.mtimeMs) continue;
      // Only a file that grew can be taken up where it was left.
      if (known && (known.inode !== stats?.ino || stats.size <= known.size)) this.#trees.delete(path);
      if (!stats?.isFile()) this.#files.delete(path);
      else
        this.#files.set(path, {
          calls: [],
          offered: [],
          ...known,
          path,
          size: stats.size,
          updatedAt: stats.mtimeMs,
          inode: stats.ino,
          read: false,
        });
    }
  }

  /** The files still to read, newest first. */
  unread(): string[] {
    return [...this.#files.values()]
      .filter(({ read }) => !read)
      .sort((a, b) => b.updatedAt - a.updatedAt)
      .map(({ path }) => path);
  }

  #shared(names: Iterable<string>): string[] {
    const list = [...names];
    const key = list.join("\n");
    if (!this.#lists.has(key)) this.#lists.set(key, list);
    return this.#lists.get(key) ?? list;
  }

  async #read(path: string, keepTree: boolean): Promise<Timeline | undefined> {
    const indexed = this.#files.get(path);
    if (!indexed) return undefined;
    indexed.read = true;
    const kept = this.#trees.get(path);
    const tree = kept && (await kept.isStartOf(path).catch(() => true)) ? kept : new SessionFile();
    const isOurs = (cwd?: string): boolean =>
      !cwd || cwd === this.#project || (existsSync(cwd) && realpathSync(cwd) === this.#project);
    this.#buffer ??= Buffer.allocUnsafe(2 ** 20);
    // A file that vanishes or may not be read shows what was read of it.
    await tree.catchUp(path, this.#buffer, isOurs).catch(() => {});
    if (!tree.header || !isOurs(tree.header.cwd)) return undefined;

    if (this.#trees.delete(path) || keepTree || this.#trees.size < TREES) this.#trees.set(path, tree);
    for (const old of [...this.#trees.keys()].slice(0, -TREES)) this.#trees.delete(old);
    const timeline = tree.timeline();
    const summary: SessionSummary = {
      id: tree.header.id,
      open: false,
      startedAt: tree.startedAt,
      updatedAt: indexed.updatedAt,
      declared: timeline.declared && this.#shared(timeline.declared),
      recorded: { ...timeline.recorded, active: this.#shared(timeline.recorded.active) },
      profile: timeline.profile,
      provider: timeline.provider,
      model: timeline.model,
      requests: timeline.requests,
      calls: tree.calls.values().reduce((sum, calls) => sum + calls, 0),
    };
    Object.assign(this.#files.get(path) ?? indexed, {
      summary,
      calls: [...tree.calls],
      offered: this.#shared(timeline.offered),
    });
    return timeline;
  }

  /** Reads take turns, since they share one buffer. */
  read(
    path: string,
    keepTree = this.#files.get(path)?.summary !== undefined || this.#isFresh(path),
  ): Promise<Timeline | undefined> {
    const turn = this.#queue.then(() => this.#read(path, keepTree));
    this.#queue = turn;
    return turn;
  }

  #isFresh(path: string): boolean {
    return Date.now() - (this.#files.get(path)?.updatedAt ?? 0) < 5000;
  }

  timeline(id: string): Promise<Timeline | undefined> {
    return this.read(this.#files.values().find(({ summary }) => summary?.id === id)?.path ?? "", true);
  }

  summaries(): SessionSummary[] {
    return [...this.#files.values()].flatMap(({ summary }) => summary ?? []).sort((a, b) => b.updatedAt - a.updatedAt);
  }

  progress(): number {
    let [done, all] = [0, 0];
    for (const { size, read, summary } of this.#files.values())
      [done, all] = [done + (read || summary ? size : 0), all + size];
    return all === 0 ? 1 : done / all;
  }

  usage(): Usage {
    const tools = new Map<string, ToolUse>();
    const use = (name: string): ToolUse =>
      tools.get(name) ?? (tools.set(name, { calls: 0, sessions: 0, offered: 0 }).get(name) as ToolUse);
    const counted = [...this.#files.values()].filter(({ summary }) => summary?.requests || summary?.calls);
    for (const [offered, files] of Map.groupBy(counted, (file) => file.offered)) {
      for (const name of offered) use(name).offered += files.length;
    }
    for (const [name, calls] of counted.flatMap((file) => file.calls)) {
      use(name).calls += calls;
      use(name).sessions++;
    }
    return { sessions: counted.length, tools: [...tools] };
  }
}
