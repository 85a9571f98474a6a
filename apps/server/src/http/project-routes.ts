import type { FastifyPluginAsyncTypebox } from "@fastify/type-provider-typebox";
import type { Replies, SessionTimeline } from "@toolscope/protocol";
import { BODIES, QUERIES } from "@toolscope/protocol/schemas";
import type { Services } from "./services.ts";

/** The projects, and their sessions. */
export const projectRoutes: FastifyPluginAsyncTypebox<Services> = async (app, { projects }) => {
  app.get("/api/projects", (): string[] => projects.known());

  app.post("/api/open", { schema: { body: BODIES["/api/open"] } }, ({ body }): Replies["/api/open"] => ({
    project: projects.open(body.path).disk.setup.project,
  }));

  app.get(
    "/api/timeline",
    { schema: { querystring: QUERIES.timeline } },
    ({ query }): Promise<SessionTimeline> => projects.get(query.project).sessions.timeline(query.session),
  );

  app.post(
    "/api/steer",
    { schema: { querystring: QUERIES.project, body: BODIES["/api/steer"] } },
    ({ query, body }, reply) => {
      projects.get(query.project).sessions.open.send(body.session, body.command);
      return reply.code(204).send();
    },
  );
};
