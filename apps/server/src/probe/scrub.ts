// Text from Pi, its extensions and its servers can echo the user's secrets. It passes through here.
import { join } from "node:path";
import {
  authValues,
  type Catalog,
  type CatalogTool,
  type JsonObject,
  mapStrings,
  modelValues,
  type Named,
  namedStrings,
  parseLeniently,
  SCOPES,
  type Secret,
  secretParts,
  serverValues,
} from "@toolscope/resolver";
import type { Disk } from "../files/disk.ts";
import { readPrivateText } from "../files/private-text.ts";
import type { Context } from "../host/context.ts";
import { adapterValues } from "./pi-mcp-adapter-secrets.ts";

export type Scrub = (text: string) => string;

const HIDDEN = "[hidden]";
/** An error may be cut short within a credential, which is then known by this many of its first characters. */
const HEAD = 12;

function scrubberOf(secrets: Secret[]): Scrub {
  const texts = [...new Set(secrets.map(({ text }) => text))].sort((a, b) => b.length - a.length);
  return (text) => texts.reduce((clean, secret) => clean.replaceAll(secret, HIDDEN), text);
}

function withoutBeginnings(text: string, secret: string): string {
  const [before = "", ...afters] = text.split(secret.slice(0, HEAD));
  const rests = afters.map((after) => {
    let length = 0;
    while (length < after.length && after[length] === secret[HEAD + length]) length++;
    return after.slice(length);
  });
  return [before, ...rests].join(HIDDEN);
}

export interface Scrubbers {
  /** For descriptions and prompts: the servers' and the models' private values, and every other credential. */
  prose: Scrub;
  /** For errors: the rest of the environment and the private settings too. */
  error: Scrub;
}

/** Passwords that are no secret. Masking them would garble descriptions, and give them away besides. */
const PLACEHOLDER =
  /^(password|passwd|postgres|secret|changeme|example|default|admin|root|guest|mysql|redis|token|test)$/i;

export function scrubbersFor(context: Context, { setup, reads }: Disk, tools: CatalogTool[]): Scrubbers {
  const { env, args } = context;
  const { project, agentDir, home } = setup;
  const whole = (id: keyof typeof reads): JsonObject => parseLeniently(reads[id].text ?? "");
  const inAgentDir = (name: string): JsonObject => parseLeniently(readPrivateText(join(agentDir, name)));
  // A server's arguments often include a part of the project's path or its tools' names, which the page shows anyway.
  const shown = [
    ...(context.isClone ? [] : [project, agentDir]),
    ...tools.map((tool) => `${tool.name} ${tool.mcp?.tool}`),
  ].join("\n");
  const secretsIn = (values: Named[]): Secret[] =>
    secretParts(values, { env, folders: [project, agentDir, home] }).filter(({ text }) => !shown.includes(text));

  const mcpFiles = SCOPES.map((scope) => whole(`${scope}-mcp`));
  const configured = secretsIn([
    ...mcpFiles.flatMap(serverValues),
    ...adapterValues(context, project, mcpFiles),
    ...authValues(inAgentDir("auth.json")),
    ...modelValues(inAgentDir("models.json")),
  ]);
  const environment = secretsIn(Object.entries(env).map(([name, value = ""]) => [name, value]));
  const flags = secretsIn(namedStrings(args)).filter(({ certain }) => certain);
  const settings = SCOPES.flatMap((scope) => {
    const { data } = setup.files[`${scope}-settings`];
    return Object.entries(whole(`${scope}-settings`)).flatMap(([key, value]) =>
      key in data ? [] : namedStrings(value, key),
    );
  });

  const everything = [...configured, ...environment, ...flags, ...secretsIn(settings)];
  const credentials = everything.filter(({ certain }) => certain);
  const tokens = credentials.flatMap(({ text }) =>
    text.length > HEAD && !/[\s:]|^\/|%3A|%20/.test(text) ? [text] : [],
  );
  const scrubWhole = scrubberOf(everything);
  return {
    prose: scrubberOf([...configured, ...credentials].filter(({ text }) => !PLACEHOLDER.test(text))),
    error: (text) => tokens.reduce(withoutBeginnings, scrubWhole(text)),
  };
}

export function scrubTool(tool: CatalogTool, scrub: Scrub): CatalogTool {
  const { description, parameters, outputSchema, snippet, guidelines } = tool;
  const prose = { description, parameters, outputSchema, snippet, guidelines };
  const clean = mapStrings(prose, scrub);
  return clean === prose ? tool : { ...tool, ...clean };
}

export function scrubCatalog(catalog: Catalog, { prose, error }: Scrubbers): Catalog {
  return {
    ...catalog,
    tools: catalog.tools.map((tool) => scrubTool(tool, prose)),
    extensions: catalog.extensions.map((extension) => ({
      ...extension,
      error: extension.error && error(extension.error),
    })),
  };
}
