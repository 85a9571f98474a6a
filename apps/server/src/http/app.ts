import { basename, dirname } from "node:path";
import fastifyStatic from "@fastify/static";
import fastifyWebsocket from "@fastify/websocket";
import { Refusal } from "@toolscope/config-files";
import { LIMITS, nestsTooDeep } from "@toolscope/resolver";
import Fastify, { type FastifyError, type FastifyInstance, type FastifyReply } from "fastify";
import { shipped } from "../host/shipped.ts";
import { answerRoutes } from "./answer-routes.ts";
import { changeRoutes } from "./change-routes.ts";
import { demoRoutes } from "./demo-routes.ts";
import { editRoutes } from "./edit-routes.ts";
import { onlyOwnPage, onlyWithSecret } from "./guard.ts";
import { launchRoutes } from "./launch-routes.ts";
import { projectRoutes } from "./project-routes.ts";
import type { Services } from "./services.ts";
import { compilersFactory } from "./validation.ts";

/** Their names follow their contents, so the browser may keep them, and the code that it compiled from them. */
function keepAssets(reply: FastifyReply, path: string): void {
  if (basename(dirname(path)) === "assets") reply.header("cache-control", "max-age=31536000, immutable");
}

/** The whole server, apart from listening. */
export function buildApp(services: Services): FastifyInstance {
  const app = Fastify({
    bodyLimit: LIMITS.fileBytes * 4,
    forceCloseConnections: true,
    schemaController: { compilersFactory },
  });

  app.setErrorHandler((error: FastifyError | Refusal, _request, reply) => {
    const status = error instanceof Refusal ? (error.kind === "conflict" ? 409 : 422) : (error.statusCode ?? 500);
    if (status === 500) console.error(error);
    return reply.code(status).send({ error: error.message });
  });

  // First, so that a socket which a guard refuses is closed.
  app.register(fastifyWebsocket, { options: { maxPayload: 1024 } });
  app.register(async (site) => {
    site.addHook("onRequest", onlyOwnPage);
    // The page's own files hold no data and no secret.
    site.register(fastifyStatic, { root: shipped("web"), cacheControl: false, setHeaders: keepAssets });
    site.register(launchRoutes, services);
    site.register(async (api) => {
      api.addHook("onRequest", onlyWithSecret(services.secret));
      api.addHook("preValidation", async ({ body }) => {
        if (nestsTooDeep(body, LIMITS.nesting * 2)) throw new Refusal("The request nests too deeply.");
      });
      for (const routes of [answerRoutes, changeRoutes, editRoutes, projectRoutes, demoRoutes])
        api.register(routes, services);
    });
  });
  return app;
}
