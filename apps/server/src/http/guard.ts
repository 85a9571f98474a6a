// The server can change what an agent may do, so it is guarded like a shell.
import { hash, randomBytes, timingSafeEqual } from "node:crypto";
import type { FastifyRequest, onRequestAsyncHookHandler } from "fastify";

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

export const newSecret = (): string => randomBytes(24).toString("base64url");

export const isSameSecret = (given: string, secret: string): boolean => timingSafeEqual(digest(given), digest(secret));

export function credentialOf({ headers }: FastifyRequest): string {
  return headers.authorization?.replace("Bearer ", "") ?? headers["sec-websocket-protocol"]?.split(/, */)[1] ?? "";
}

export const NOT_ADMITTED = { error: "Open the address that Toolscope printed when it started." };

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
  return async (request, reply) => {
    if (!isSameSecret(credentialOf(request), secret)) return reply.code(401).send(NOT_ADMITTED);
  };
}
