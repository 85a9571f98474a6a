import type { FastifyPluginAsyncTypebox } from "@fastify/type-provider-typebox";
import { BODIES, QUERIES } from "@toolscope/protocol/schemas";
import type { Services } from "./services.ts";

/** What has changed since the user last looked. The list itself reaches every tab through the socket. */
export const changeRoutes: FastifyPluginAsyncTypebox<Services> = async (app, { projects }) => {
  app.post(
    "/api/seen",
    { schema: { querystring: QUERIES.project, body: BODIES["/api/seen"] } },
    ({ query, body }, reply) => {
      projects.get(query.project).markSeen(body.changes);
      return reply.code(204).send();
    },
  );
};
