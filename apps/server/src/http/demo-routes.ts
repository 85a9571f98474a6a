import type { FastifyPluginAsyncTypebox } from "@fastify/type-provider-typebox";
import type { Replies, ScriptedCall } from "@toolscope/protocol";
import { BODIES } from "@toolscope/protocol/schemas";
import type { Services } from "./services.ts";

/** A dashboard can start a demo, and only a demo has a tour. */
export const demoRoutes: FastifyPluginAsyncTypebox<Services> = async (app, { projects, demo, startDemo }) => {
  app.post("/api/demo/start", async (): Promise<Replies["/api/demo/start"]> => ({ url: await startDemo() }));
  if (!demo) return;

  app.post("/api/demo/go", { schema: { body: BODIES["/api/demo/go"] } }, ({ body }): Replies["/api/demo/go"] => {
    const staged = demo.go(body.index, body.keep);
    projects.first.reread();
    return { staged };
  });

  app.post("/api/demo/call", (): Promise<ScriptedCall> => demo.call());
};
