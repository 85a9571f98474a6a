import type { Admission } from "@toolscope/protocol";
import type { FastifyPluginAsync } from "fastify";
import { credentialOf, NOT_ADMITTED } from "./guard.ts";
import type { Services } from "./services.ts";
import { isFromThisUser } from "./socket-owner.ts";

/** Trades the launch code for the secret. Another user's attempt leaves the code unspent. */
export const launchRoutes: FastifyPluginAsync<Services> = async (app, { launchCode, secret }) => {
  app.post("/api/enter", async (request, reply) => {
    const code = credentialOf(request);
    const admitted = launchCode.accepts(code) && (await isFromThisUser(request.socket)) && launchCode.redeem(code);
    return admitted ? ({ secret } satisfies Admission) : reply.code(401).send(NOT_ADMITTED);
  });
};
