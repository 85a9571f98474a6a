import type { FastifyPluginAsyncTypebox } from "@fastify/type-provider-typebox";
import { Refusal } from "@toolscope/config-files";
import type { Reads, ShownRequest } from "@toolscope/protocol";
import { BODIES, QUERIES } from "@toolscope/protocol/schemas";
import { AS_SAVED } from "@toolscope/resolver";
import { exportPage } from "../project/export-page.ts";
import { REMEMBERED } from "../project/remembered-answer.ts";
import type { Services } from "./services.ts";

/** What Pi says about a project. Answers reach every tab through the socket, so only an export waits for Pi. */
export const answerRoutes: FastifyPluginAsyncTypebox<Services> = async (app, { projects }) => {
  const querystring = QUERIES.project;

  app.get("/api/events", { websocket: true, schema: { querystring } }, (socket, { query }) => {
    socket.on(
      "close",
      projects.get(query.project).subscribe((change) => socket.send(JSON.stringify(change))),
    );
  });

  app.post("/api/ask", { schema: { querystring, body: BODIES["/api/ask"] } }, ({ query, body }, reply) => {
    const { evaluator } = projects.get(query.project);
    if (body.when === "soon") evaluator.warm(body.scenario);
    else void evaluator.ask(body.scenario, body.when === "always");
    return reply.code(204).send();
  });

  app.post("/api/refresh", { schema: { querystring, body: BODIES["/api/refresh"] } }, ({ query, body }, reply) => {
    projects.get(query.project).evaluator.refresh(body.inFolder);
    return reply.code(204).send();
  });

  app.get("/api/request", { schema: { querystring: QUERIES.request } }, ({ query }): ShownRequest => {
    const request = projects.get(query.project).evaluator.scheduler.cache.requestOf(query.answer);
    if (!request) throw new Refusal("That request is no longer kept. Ask Pi again.");
    return request;
  });

  app.get("/api/export", { schema: { querystring } }, async ({ query }): Promise<Reads["/api/export"]["reply"]> => {
    const project = projects.get(query.project);
    await project.evaluator.ask(AS_SAVED);
    const snapshot = project.snapshot();
    return {
      html: exportPage({
        ...snapshot,
        answers: snapshot.answers.filter(({ fingerprint }) => fingerprint !== REMEMBERED),
      }),
    };
  });
};
