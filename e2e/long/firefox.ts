// Drives a stock Firefox over WebDriver BiDi. Playwright drives only its own patched, recent build.
import { spawn } from "node:child_process";
import { once } from "node:events";
import type { Sandbox } from "@toolscope/testkit";

/** Starts the Firefox that `scripts/run.mjs` found, with its profile in the sandbox. Gives its BiDi address. */
function launch(box: Sandbox): Promise<string> {
  box.write({ "firefox/user.js": `user_pref("network.dns.disabled", true); // Keeps Firefox from calling home.\n` });
  const args = ["--headless", "--no-remote", "--profile", box.path("firefox"), "--remote-debugging-port=0"];
  const child = spawn(process.env.TOOLSCOPE_FIREFOX ?? "firefox", args, {
    env: { ...box.env, TMPDIR: box.path("tmp") },
    stdio: ["ignore", "ignore", "pipe"],
  });
  box.children.push(child);
  return new Promise((resolve, reject) => {
    let output = "";
    child.stderr.on("data", (chunk) => {
      output += chunk;
      const address = /WebDriver BiDi listening on (\S+)\n/.exec(output)?.[1];
      if (address) resolve(address);
    });
    child.on("error", reject);
    child.on("exit", () => reject(new Error(`Firefox stopped: ${output}`)));
  });
}

export async function startFirefox(box: Sandbox) {
  const socket = new WebSocket(`${await launch(box)}/session`);
  await once(socket, "open");
  /** Uncaught errors and calls of `console.error`. */
  const errors: string[] = [];
  const replies = [];
  socket.addEventListener("message", ({ data }) => {
    const { id, type, result, message, params } = JSON.parse(data);
    if (type === "success") replies[id].resolve(result);
    else if (type === "error") replies[id].reject(new Error(message));
    else if (params.level === "error") errors.push(params.text);
  });
  socket.addEventListener("close", () => {
    for (const { reject } of replies) reject(new Error("Firefox closed the connection."));
  });
  function send(method: string, params: object) {
    const reply = Promise.withResolvers();
    socket.send(JSON.stringify({ id: replies.push(reply) - 1, method, params }));
    return reply.promise;
  }

  const { capabilities } = await send("session.new", { capabilities: {} });
  await send("session.subscribe", { events: ["log.entryAdded"] });
  const { context } = await send("browsingContext.create", { type: "tab" });
  await send("browsingContext.setViewport", { context, viewport: { width: 1280, height: 720 } });

  async function evaluate(expression: string) {
    const reply = await send("script.evaluate", { expression, target: { context }, awaitPromise: true });
    if (reply.type === "exception") throw new Error(reply.exceptionDetails.text);
    return reply.result;
  }
  const all = (selector: string) => `[...document.querySelectorAll(${JSON.stringify(selector)})]`;

  return {
    version: capabilities.browserVersion,
    errors,
    goto: (url: string) => send("browsingContext.navigate", { context, url, wait: "complete" }),
    /** The text of all that matches. */
    text: async (selector: string) => (await evaluate(`${all(selector)}.map((node) => node.innerText).join()`)).value,
    /** Clicks with the mouse on the first match that has this text. */
    async click(selector: string, text = "") {
      const found = `${all(selector)}.find((node) => node.innerText.includes(${JSON.stringify(text)}))`;
      await evaluate(`${found}.scrollIntoView({ block: "nearest" })`);
      const { sharedId } = await evaluate(found);
      const actions = [
        { type: "pointerMove", x: 0, y: 0, origin: { type: "element", element: { sharedId } } },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ];
      await send("input.performActions", { context, actions: [{ type: "pointer", id: "mouse", actions }] });
    },
  };
}
