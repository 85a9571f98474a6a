import { readFile } from "node:fs/promises";
import type { FastifyInstance } from "fastify";
import { shipped } from "../host/shipped.ts";

const FILES = [
  ["/", "index.html", "text/html"],
  ["/app.js", "app.js", "text/javascript"],
  ["/later-views.js", "later-views.js", "text/javascript"],
  ["/app.css", "app.css", "text/css"],
] as const;

export function pageRoutes(app: FastifyInstance): void {
  for (const [url, name, type] of FILES) {
    app.get(url, { config: { isPublic: true } }, async (_request, reply) =>
      reply.type(`${type}; charset=utf-8`).send(await readFile(shipped("web", name))),
    );
  }
}
