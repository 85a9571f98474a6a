import { existsSync, readdirSync, readFileSync } from "node:fs";
import { connect, type Socket } from "node:net";
import { join } from "node:path";
import { liveDir, Refusal } from "@toolscope/config-files";
import {
  jsonLine,
  jsonlReader,
  type LiveAddress,
  type LiveCommand,
  type LiveState,
  type SessionSummary,
} from "@toolscope/protocol";
import { parseJson } from "@toolscope/resolver";

interface Link {
  socket: Socket;
  state?: LiveState;
}

/** Connections to the companions of the project's open Pis. A Pi that is killed drops its connection. */
export class OpenSessions {
  readonly folder: string;
  readonly #project: string;
  readonly #onChange: () => void;
  readonly #links = new Map<string, Link | undefined>();

  constructor(agentDir: string, project: string, onChange: () => void) {
    [this.folder, this.#project, this.#onChange] = [liveDir(agentDir), project, onChange];
  }

  /** Connects to each Pi that is new. Resolves once each has answered, or proved to be gone or stuck. */
  async connectNew(): Promise<void> {
    const names = existsSync(this.folder) ? readdirSync(this.folder).filter((name) => name.endsWith(".json")) : [];
    for (const [name, link] of this.#links) if (!link && !names.includes(name)) this.#links.delete(name);
    await Promise.all(
      names.filter((name) => !this.#links.has(name)).map((name) => this.#connect(name).catch(() => {})),
    );
  }

  async #connect(name: string): Promise<void> {
    this.#links.set(name, undefined);
    const address = parseJson(readFileSync(join(this.folder, name), "utf8")) as LiveAddress | undefined;
    if (address?.cwd !== this.#project) return;
    const settled = Promise.withResolvers<void>();
    const link: Link = { socket: connect(address.socket).setEncoding("utf8") };
    this.#links.set(name, link);
    const read = jsonlReader((record) => {
      link.state = { ...(record as LiveState), pid: address.pid };
      settled.resolve();
      this.#onChange();
    });
    link.socket.on("data", (text) => read(String(text)));
    link.socket.on("error", () => link.socket.destroy());
    link.socket.on("close", () => {
      this.#links.set(name, undefined);
      settled.resolve();
      this.#onChange();
    });
    link.socket.write(jsonLine({ token: address.token }));
    setTimeout(settled.resolve, 2000).unref();
    await settled.promise;
  }

  states(): LiveState[] {
    return [...this.#links.values()].flatMap((link) => link?.state ?? []);
  }

  send(id: string, command: LiveCommand): void {
    const links = [...this.#links.values()].filter((link) => link?.state?.id === id);
    if (links.length === 0) throw new Refusal("That session is no longer open.");
    for (const link of links) link?.socket.write(jsonLine(command));
  }

  close(): void {
    for (const link of this.#links.values()) link?.socket.destroy();
  }
}

/** Newest first. An open session may have no file yet, and knows its own tools better than its file does. */
export function withOpen(stored: SessionSummary[], open: LiveState[]): SessionSummary[] {
  const sessions = new Map(stored.toReversed().map((summary) => [summary.id, summary]));
  for (const { id, mode, pid, model, profile, startedAt, tools } of open) {
    const known: Omit<SessionSummary, "open" | "declared"> = sessions.get(id) ?? {
      id,
      startedAt,
      updatedAt: startedAt,
      requests: 0,
      calls: 0,
    };
    const declared = tools.flatMap(({ tool, declared: sent }) => (sent ? [tool.name] : []));
    const updatedAt = Math.max(known.updatedAt, startedAt);
    // Only the file names the provider, and it may not have the model yet.
    const own = model === undefined || model === known.model ? {} : { model, provider: undefined };
    sessions.set(id, { ...known, ...own, updatedAt, open: true, mode, pid, profile, declared });
  }
  return [...sessions.values()].sort((a, b) => b.updatedAt - a.updatedAt);
}
