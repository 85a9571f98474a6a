import type { FastifyPluginAsyncTypebox } from "@fastify/type-provider-typebox";
import { Refusal } from "@toolscope/config-files";
import type { Replies, Review } from "@toolscope/protocol";
import { BODIES, QUERIES } from "@toolscope/protocol/schemas";
import { installCompanion, removeCompanion } from "../files/companion.ts";
import { reviewOf, type Saved, save, undoAtOnce, undoDraft } from "../files/save.ts";
import type { Services } from "./services.ts";

const UNDOABLE = 20;

export const editRoutes: FastifyPluginAsyncTypebox<Services> = async (app, { projects }) => {
  const querystring = QUERIES.project;
  const recent = new Map<string, Saved>();

  app.post(
    "/api/review",
    { schema: { querystring, body: BODIES["/api/review"] } },
    ({ query, body }): Review => reviewOf(projects.get(query.project).reread(), body.draft),
  );

  app.post(
    "/api/save",
    { schema: { querystring, body: BODIES["/api/save"] } },
    async ({ query, body: { draft } }): Promise<Replies["/api/save"]> => {
      const project = projects.get(query.project);
      const tools = project.evaluator.changesOf(draft);
      const saved = await save(project.disk, draft, { by: "page", tools }).finally(() => project.reread());
      if (saved.entry) recent.set(saved.entry.id, saved);
      for (const old of [...recent.keys()].slice(0, -UNDOABLE)) recent.delete(old);
      return { id: saved.entry?.id };
    },
  );

  app.post("/api/undo", { schema: { body: BODIES["/api/undo"] } }, async ({ body }, reply) => {
    const saved = recent.get(body.id);
    if (!saved?.entry) throw new Refusal("Revert that save from the History view.");
    const project = projects.get(saved.entry.project);
    const draft = undoDraft(project.reread(), saved.entry);
    await undoAtOnce(project.disk, draft, saved, { by: "page", tools: project.evaluator.changesOf(draft) });
    recent.delete(body.id);
    project.reread();
    return reply.code(204).send();
  });

  app.post("/api/companion", { schema: { querystring, body: BODIES["/api/companion"] } }, ({ query, body }, reply) => {
    const project = projects.get(query.project);
    (body.installed ? installCompanion : removeCompanion)(project.disk.setup);
    project.reread();
    return reply.code(204).send();
  });
};
