import type { FastifyServerOptions } from "fastify";
import { Check, Errors, type XSchema } from "typebox/schema";

type Compilers = NonNullable<NonNullable<FastifyServerOptions["schemaController"]>["compilersFactory"]>;

function validatorOf({ schema }: { schema: XSchema }): (value: unknown) => object {
  return (value) => (Check(schema, value) ? { value } : { error: Errors(schema, value)[1].slice(0, 1) });
}

/** TypeBox checks the schemas that it made, with nothing to compile at the start. Replies have no schemas. */
export const compilersFactory = {
  buildValidator: () => validatorOf,
  buildSerializer: () => () => JSON.stringify,
} as unknown as Compilers;
