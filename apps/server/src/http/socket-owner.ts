import { readFile } from "node:fs/promises";
import type { Socket } from "node:net";
import { endianness, release } from "node:os";

/** Where other users cannot read the code: they see no command lines, or the browser is opened without one. */
const PRIVATE_LAUNCH = ["win32", "android", "darwin"];

const LOOPBACK = endianness() === "LE" ? "0100007F" : "7F000001";
const ROOT = 0;

/** The users that hold the other end of a loopback connection, by Linux's tables of sockets. */
async function ownersOf({ remotePort = 0, localPort = 0 }: Socket): Promise<number[]> {
  const end = (port: number): string => `${LOOPBACK}:${port.toString(16).toUpperCase().padStart(4, "0")}`;
  const tables = await Promise.all(
    ["tcp", "tcp6"].map((name) => readFile(`/proc/net/${name}`, "utf8").catch(() => "")),
  );
  return tables
    .flatMap((table) => table.split("\n"))
    .flatMap((row) => {
      const [, from, to, , , , , user, , inode] = row.trim().split(/\s+/);
      // A closed socket has no inode, and is listed as root's.
      return from?.endsWith(end(remotePort)) && to?.endsWith(end(localPort)) && inode !== "0" ? [Number(user)] : [];
    });
}

/** False where the connection may come from another user who has read the browser's command line. */
export async function isFromThisUser(socket: Socket): Promise<boolean> {
  if (PRIVATE_LAUNCH.includes(process.platform)) return true;
  if (socket.remoteAddress !== "127.0.0.1") return false;
  const owners = await ownersOf(socket);
  // Under WSL the browser runs in Windows, so its socket is not listed, or root relays it.
  if (owners.length === 0) return /microsoft/i.test(release());
  return owners.every((owner) => owner === process.getuid?.() || owner === ROOT);
}
