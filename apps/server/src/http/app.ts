import { Refusal } from "@toolscope/config-files";
import type { Api } from "@toolscope/protocol";
import { LIMITS } from "@toolscope/resolver";
import Fastify, { type FastifyError, type FastifyInstance, type FastifyRequest } from "fastify";
import type { Project } from "../project/project.ts";
import type { Dashboard } from "./dashboard.ts";
import { guard } from "./guard.ts";
import { handlersFor } from "./handlers.ts";
import { pageRoutes } from "./page.ts";
import { BODIES, PROJECT_QUERY, validatorFor } from "./schemas.ts";

export function buildApp(dashboard: Dashboard, secret: string): FastifyInstance {
  const app = Fastify({
    bodyLimit: LIMITS.fileBytes * 4,
    forceCloseConnections: true,
    schemaController: {
      compilersFactory: {
        buildValidator: (() => validatorFor) as never,
        buildSerializer: (() => () => JSON.stringify) as never,
      },
    },
  });
  guard(app, secret);
  pageRoutes(app);

  app.setErrorHandler((error: FastifyError | Refusal, _request, reply) => {
    const status = error instanceof Refusal ? (error.kind === "conflict" ? 409 : 422) : (error.statusCode ?? 500);
    if (status === 500) console.error(error);
    return reply.code(status).send({ error: error.message });
  });

  const projectOf = (request: FastifyRequest): Project =>
    dashboard.opened((request.query as { project?: string }).project);

  app.get("/api/events", { schema: { querystring: PROJECT_QUERY } }, (request, reply) => {
    const project = projectOf(request);
    reply.hijack();
    reply.raw.writeHead(200, {
      ...(reply.getHeaders() as Record<string, string>),
      "content-type": "text/event-stream",
    });
    reply.raw.on(
      "close",
      project.subscribe((change) => reply.raw.write(`data: ${JSON.stringify(change)}\n\n`)),
    );
  });

  for (const [url, handler] of Object.entries(handlersFor(dashboard))) {
    const schema = { querystring: PROJECT_QUERY, body: BODIES[url as keyof Api] };
    app.post(url, { schema }, async (request) => (await handler(request.body as never, projectOf(request))) ?? null);
  }
  return app;
}
