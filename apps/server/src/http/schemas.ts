import type { Api } from "@toolscope/protocol";
import { FILE_IDS, isTooDeep, type Json, LIMITS } from "@toolscope/resolver";
import * as v from "valibot";

const text = v.pipe(v.string(), v.maxLength(LIMITS.commandLength));
const file = v.picklist(FILE_IDS);
const json = v.optional(v.custom<Json>((value) => !isTooDeep(JSON.stringify(value)), "it nests too deeply"));
const draft = v.object({
  edits: v.pipe(v.array(v.object({ file, path: v.array(text), value: json, base: json })), v.maxLength(1000)),
  repairs: v.array(file),
  installCompanion: v.boolean(),
});
const question = v.object({ draft, command: text });
const nothing = v.object({});

export const PROJECT_QUERY = v.object({ project: v.optional(text) });

export const BODIES: { [Route in keyof Api]: v.GenericSchema<unknown, Api[Route]["body"]> } = {
  "/api/ask": question,
  "/api/warm": question,
  "/api/refresh": v.object({ inFolder: v.optional(v.boolean()) }),
  "/api/request": v.object({ answer: text }),
  "/api/review": v.object({ draft }),
  "/api/save": v.object({ draft }),
  "/api/undo": v.object({ receipt: text }),
  "/api/companion": v.object({ installed: v.boolean() }),
  "/api/projects": nothing,
  "/api/open": v.object({ path: text }),
  "/api/export": nothing,
  "/api/timeline": v.object({ session: text }),
  "/api/steer": v.object({
    session: text,
    command: v.variant("type", [
      v.object({ type: v.literal("switch"), name: text, on: v.boolean() }),
      v.object({ type: v.literal("apply"), active: v.array(text) }),
    ]),
  }),
  "/api/demo/start": nothing,
  "/api/demo/go": v.object({ index: v.pipe(v.number(), v.integer()) }),
  "/api/demo/call": nothing,
};

/** Fastify's validator, in place of the default one, which takes longer to load than the rest of the server. */
export function validatorFor({ schema }: { schema: unknown }): (data: unknown) => { value?: unknown; error?: Error } {
  return (data) => {
    const result = v.safeParse(schema as v.GenericSchema, data);
    return result.success
      ? { value: result.output }
      : { error: new Error(`Bad request at ${v.getDotPath(result.issues[0]) ?? "its top"}.`) };
  };
}
