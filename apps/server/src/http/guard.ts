// The server can change what an agent may do, so it is guarded like a shell.
import { hash, timingSafeEqual } from "node:crypto";
import type { FastifyInstance } from "fastify";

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

declare module "fastify" {
  interface FastifyContextConfig {
    /** The page's own files, which hold no data and no secret. Every other route needs the secret. */
    isPublic?: boolean;
  }
}

export function guard(app: FastifyInstance, secret: string): void {
  const expected = digest(`Bearer ${secret}`);
  app.addHook("onRequest", async (request, reply) => {
    reply.headers(HEADERS);
    const { host = "", origin, authorization = "" } = request.headers;
    // Any port will do, since a tunnel may forward from another. What DNS rebinding cannot forge is the name.
    if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host))
      return reply.code(403).send({ error: "Toolscope answers only at localhost." });
    if (origin !== undefined && origin !== `http://${host}`)
      return reply.code(403).send({ error: "Toolscope answers only its own page." });
    if (!request.routeOptions.config.isPublic && !timingSafeEqual(digest(authorization), expected)) {
      return reply.code(401).send({ error: "Open the address that Toolscope printed when it started." });
    }
  });
}
