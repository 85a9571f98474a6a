// Valid JSON Schemas for which a provider refuses the whole request.

import type { Tool } from "../layers/compose.ts";
import { PROXIED } from "../layers/pi-mcp-adapter.ts";
import { isRecord, type Json, type JsonObject } from "../model/json.ts";
import { type Finding, type Rule, rule } from "./problem.ts";

interface Subschema {
  schema: JsonObject;
  isRoot: boolean;
  /** The nearest property or definition that it belongs to. */
  name?: string;
}

interface Refused {
  what: string;
  matches: (subschema: Subschema) => boolean;
  /** Who refuses it, by the API through which Pi sends it to them unchanged. */
  providers: Record<string, string>;
}

const OPENAI = {
  "openai-completions": "OpenAI",
  "openai-responses": "OpenAI",
  "openai-codex-responses": "OpenAI",
  "azure-openai-responses": "Azure OpenAI",
};
/** The API to judge by until Pi has named its own. */
const USUAL_API = "openai-completions";

const UNIONS = ["anyOf", "oneOf", "allOf"];

/** Escapes and character classes are blanked first, since `(?=` means nothing in them. */
function hasLookaround(pattern: string): boolean {
  return /\(\?<?[=!]/.test(pattern.replace(/\\./gs, "_").replace(/\[[^\]]*\]?/g, "_"));
}

const REFUSED: Refused[] = [
  {
    what: "`anyOf`, `oneOf` or `allOf` at the top",
    matches: ({ schema, isRoot }) => isRoot && UNIONS.some((key) => Array.isArray(schema[key])),
    // Anthropic refuses it too. Pi drops these keys for Anthropic's own API, but not for Bedrock's.
    providers: { ...OPENAI, "bedrock-converse-stream": "Claude on Amazon Bedrock" },
  },
  {
    what: "a `pattern` with a lookahead or lookbehind",
    matches: ({ schema: { pattern } }) => typeof pattern === "string" && hasLookaround(pattern),
    providers: OPENAI,
  },
  {
    what: "an `enum` with no `type`",
    matches: ({ schema }) => Array.isArray(schema.enum) && schema.type === undefined,
    providers: { "openai-completions": "Moonshot (Kimi)" },
  },
];

const NESTED = [
  ...UNIONS,
  "items",
  "prefixItems",
  "additionalProperties",
  "propertyNames",
  "contains",
  "not",
  "if",
  "then",
  "else",
];
const NAMED = ["properties", "patternProperties", "$defs", "definitions"];

/** Follows only the keywords that hold schemas, so that a property named `enum` or a `default` is not taken for one. */
function subschemasOf(root: JsonObject): Subschema[] {
  const found: Subschema[] = [{ schema: root, isRoot: true }];
  const add = (value: Json | undefined, name: string | undefined): void => {
    for (const schema of Array.isArray(value) ? value : [value])
      if (isRecord(schema)) found.push({ schema, isRoot: false, name });
  };
  for (const { schema, name } of found) {
    for (const key of NESTED) add(schema[key], name);
    for (const map of NAMED.map((key) => schema[key]).filter(isRecord)) {
      for (const [inner, value] of Object.entries(map)) add(value, inner);
    }
  }
  return found;
}

type Flaw = Refused & Pick<Subschema, "name">;

/** Every preview asks about every tool, so each schema is walked once. */
const flaws = new WeakMap<JsonObject, Flaw[]>();

function flawsOf(root: JsonObject): Flaw[] {
  const known = flaws.get(root);
  if (known) return known;
  const subschemas = subschemasOf(root);
  const found = REFUSED.flatMap((refused) => {
    const first = subschemas.find(refused.matches);
    return first ? [{ ...refused, name: first.name }] : [];
  });
  flaws.set(root, found);
  return found;
}

function findingsFor({ name, state, via, registration }: Tool, api: string): Finding[] {
  const { tool, extension, server } = registration;
  // A tool that only scripts call is never declared.
  if (state === "off" || via === "codemode" || registration.exposure === PROXIED || !isRecord(tool.parameters))
    return [];
  return flawsOf(tool.parameters)
    .filter(({ providers }) => Object.hasOwn(providers, api))
    .map((flaw) => ({
      message: `The schema of \`${name}\` has ${flaw.what}${flaw.name ? `, in \`${flaw.name}\`` : ""}. ${flaw.providers[api]} refuses a request that declares such a tool. If you use that provider, turn the tool off or ask its author to change the schema.`,
      ...(server?.placeOf() ?? { file: extension?.path }),
      tool: name,
      fix: { label: "Turn it off", wish: { scope: "user", names: [name], state: "off" } },
    }));
}

/** Bounds the list for a server that generates hundreds of tools alike. */
const MOST = 20;

export const schemaProblems: Rule = rule("schema-refused", "warning", ({ tools, run }) =>
  [...tools.values()].flatMap((tool) => findingsFor(tool, run.catalog.api ?? USUAL_API)).slice(0, MOST),
);
