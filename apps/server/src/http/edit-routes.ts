import { randomUUID } from "node:crypto";
import type { FastifyPluginAsyncTypebox } from "@fastify/type-provider-typebox";
import { Refusal } from "@toolscope/config-files";
import type { Replies, Review } from "@toolscope/protocol";
import { BODIES, QUERIES } from "@toolscope/protocol/schemas";
import { installCompanion, removeCompanion } from "../files/companion.ts";
import { reviewOf, save } from "../files/save.ts";
import type { Services } from "./services.ts";

const UNDOABLE = 20;

export const editRoutes: FastifyPluginAsyncTypebox<Services> = async (app, { projects }) => {
  const querystring = QUERIES.project;
  const receipts = new Map<string, () => Promise<void>>();

  app.post(
    "/api/review",
    { schema: { querystring, body: BODIES["/api/review"] } },
    ({ query, body }): Review => reviewOf(projects.get(query.project).reread(), body.draft),
  );

  app.post(
    "/api/save",
    { schema: { querystring, body: BODIES["/api/save"] } },
    async ({ query, body }): Promise<Replies["/api/save"]> => {
      const project = projects.get(query.project);
      const receipt = randomUUID();
      receipts.set(receipt, await save(project.disk, body.draft).finally(() => project.reread()));
      for (const old of [...receipts.keys()].slice(0, -UNDOABLE)) receipts.delete(old);
      return { receipt };
    },
  );

  app.post("/api/undo", { schema: { querystring, body: BODIES["/api/undo"] } }, async ({ query, body }, reply) => {
    const undo = receipts.get(body.receipt);
    if (!undo) throw new Refusal("That save can no longer be undone.");
    await undo();
    receipts.delete(body.receipt);
    projects.get(query.project).reread();
    return reply.code(204).send();
  });

  app.post("/api/companion", { schema: { querystring, body: BODIES["/api/companion"] } }, ({ query, body }, reply) => {
    const project = projects.get(query.project);
    (body.installed ? installCompanion : removeCompanion)(project.disk.setup.agentDir);
    project.reread();
    return reply.code(204).send();
  });
};
