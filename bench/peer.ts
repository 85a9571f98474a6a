// ESLint Config Inspector, driven through the WebSocket that its own page uses.
import { once } from "node:events";
import { symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createSandbox, REPO, startNode } from "@toolscope/testkit";

export const MODULES = join(REPO, ".tools/peer/node_modules");
const { structuredCloneParse, structuredCloneStringify } = await import(
  createRequire(`${MODULES}/`).resolve("devframe/utils/structured-clone")
);

export async function peerSandbox() {
  const box = await createSandbox();
  symlinkSync(MODULES, box.path("project/node_modules"));
  const edit = (round: number) =>
    box.write({ "project/eslint.config.mjs": `export default [{ name: "n${round}", rules: { semi: "error" } }];` });
  edit(0);
  return Object.assign(box, { edit });
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Resolves with the first data. `nextData` resolves with the data after the next edit. */
export async function launchPeer(box, port: number) {
  const child = startNode(box, [
    join(MODULES, "@eslint/config-inspector/bin.mjs"),
    "--no-open",
    "--host",
    "127.0.0.1",
    "--port",
    String(port),
  ]);
  await once(child.stdout, "data");
  child.stdout.resume();
  let socket: WebSocket;
  for (let tries = 0; ; tries++) {
    socket = new WebSocket(`ws://127.0.0.1:${port}/__ws`);
    if (
      await Promise.race([
        once(socket, "open").then(
          () => true,
          () => false,
        ),
        once(socket, "close").then(
          () => false,
          () => false,
        ),
      ])
    )
      break;
    if (tries > 1000) throw new Error("The peer did not start.");
    await sleep(2);
  }
  let data = Promise.withResolvers<void>();
  const ask = () =>
    socket.send(
      `s:${structuredCloneStringify({ m: "eslint-config-inspector:get-payload", a: [], t: "q", i: "payload" })}`,
    );
  socket.addEventListener("message", ({ data: text }) => {
    const message = text.startsWith("s:") ? structuredCloneParse(text.slice(2)) : JSON.parse(text);
    if (message.m?.endsWith(":invalidate")) ask();
    else if (message.r?.configs) data.resolve();
  });
  ask();
  await data.promise;
  const nextData = () => {
    data = Promise.withResolvers();
    return data.promise;
  };
  return { child, nextData, url: `http://127.0.0.1:${port}/` };
}
