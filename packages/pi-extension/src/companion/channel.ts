// A socket for the dashboard, and a file that says where it is. Only the user can open either.

import { randomBytes } from "node:crypto";
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { createServer, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { hasEnded, liveDir } from "@toolscope/config-files";
import { jsonLine, jsonlReader, type LiveAddress, type LiveCommand } from "@toolscope/protocol";
import { isRecord, stringsIn } from "@toolscope/resolver";
import type { Steering } from "./steer.ts";

const WINDOWS = process.platform === "win32";

function commandOf(record: unknown): LiveCommand | undefined {
  if (!isRecord(record)) return undefined;
  const { type, name, on, active } = record;
  if (type === "switch" && typeof name === "string" && typeof on === "boolean") return { type, name, on };
  if (type === "profile") return { type, name: typeof name === "string" ? name : undefined };
  return type === "apply" && Array.isArray(active) ? { type, active: stringsIn(active) } : undefined;
}

function serve(socket: Socket, token: string, steering: Steering, context: ExtensionContext): void {
  let sent: string | undefined;
  let timer: NodeJS.Timeout | undefined;
  const push = (): void => {
    const signature = socket.destroyed ? sent : steering.signature(context);
    if (signature === sent) return;
    sent = signature;
    socket.write(jsonLine(steering.state(context)));
  };
  const read = jsonlReader((record) => {
    const command = timer && commandOf(record);
    if (command) steering.command(command, context);
    // Pi has no event for a change of tools, so they are polled while a dashboard listens.
    else if (!timer && isRecord(record) && record.token === token) timer = setInterval(push, 200).unref();
    else socket.destroy();
    push();
  });
  socket.unref().setEncoding("utf8");
  socket.on("data", (text) => read(String(text)));
  socket.on("error", () => socket.destroy());
  socket.on("close", () => clearInterval(timer));
}

function remove(file: string, { socket }: LiveAddress): void {
  rmSync(file, { force: true });
  if (WINDOWS) return;
  rmSync(socket, { force: true });
  rmdirSync(dirname(socket));
}

/** Clears away what a killed Pi left. */
function sweep(folder: string): void {
  for (const name of readdirSync(folder)) {
    if (hasEnded(Number.parseInt(name, 10)))
      quietly(() => remove(join(folder, name), JSON.parse(readFileSync(join(folder, name), "utf8"))));
  }
}

/** The channel is an extra. Where it cannot be set up, as in a read-only agent directory, Pi goes on without it. */
function quietly<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

function listen(folder: string, steering: Steering, context: ExtensionContext): () => void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  sweep(folder);
  const id = `${process.pid}-${randomBytes(8).toString("hex")}`;
  const path = WINDOWS ? `\\\\.\\pipe\\pi-toolscope-${id}` : join(mkdtempSync(join(tmpdir(), "pi-toolscope-")), "s");
  const address: LiveAddress = {
    pid: process.pid,
    cwd: context.cwd,
    socket: path,
    token: randomBytes(24).toString("hex"),
  };
  const file = join(folder, `${id}.json`);
  const sockets: Socket[] = [];
  const server = createServer((socket) => {
    sockets.push(socket);
    serve(socket, address.token, steering, context);
  });
  const close = (): void => {
    process.off("exit", close);
    for (const socket of sockets) socket.destroy();
    server.close();
    quietly(() => remove(file, address));
  };
  process.on("exit", close);
  server.unref().on("error", close);
  server.listen(path, () =>
    quietly(() => {
      writeFileSync(`${file}.new`, JSON.stringify(address), { mode: 0o600 });
      renameSync(`${file}.new`, file);
    }),
  );
  return close;
}

export function openChannel(pi: ExtensionAPI, agentDir: string, steering: Steering): void {
  let close: (() => void) | undefined;
  pi.on("session_start", (_event, context) => {
    close?.();
    close = quietly(() => listen(liveDir(agentDir), steering, context));
  });
  pi.on("session_shutdown", () => close?.());
}
