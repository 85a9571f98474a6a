// The server can change what an agent may do, so it is guarded like a shell.
import { hash, timingSafeEqual } from "node:crypto";
import type { onRequestAsyncHookHandler } from "fastify";

const HEADERS = {
  "content-security-policy":
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src data:; img-src data:; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  "x-content-type-options": "nosniff",
  "referrer-policy": "no-referrer",
  "cross-origin-resource-policy": "same-origin",
  "cross-origin-opener-policy": "same-origin",
  "cache-control": "no-store",
};

const digest = (text: string): Buffer => hash("sha256", text, "buffer");

export const onlyOwnPage: onRequestAsyncHookHandler = async (request, reply) => {
  reply.headers(HEADERS);
  const { host = "", origin } = request.headers;
  // Any port will do, since a tunnel may forward from another. What DNS rebinding cannot forge is the name.
  if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host)) {
    return reply.code(403).send({ error: "Toolscope answers only at localhost." });
  }
  if (origin !== undefined && origin !== `http://${host}`) {
    return reply.code(403).send({ error: "Toolscope answers only its own page." });
  }
};

export function onlyWithSecret(secret: string): onRequestAsyncHookHandler {
  const expected = digest(secret);
  return async ({ headers }, reply) => {
    const given =
      headers.authorization?.replace("Bearer ", "") ?? headers["sec-websocket-protocol"]?.split(/, */)[1] ?? "";
    if (!timingSafeEqual(digest(given), expected)) {
      return reply.code(401).send({ error: "Open the address that Toolscope printed when it started." });
    }
  };
}
