// Text from Pi, its extensions and its servers can echo the user's secrets. It passes through here.
import {
  type Catalog,
  type CatalogTool,
  mapStrings,
  parseObject,
  SCOPES,
  secretsIn,
  splitFlags,
  stringsUnder,
} from "@toolscope/resolver";
import type { Disk } from "../files/disk.ts";
import type { Context } from "../host/context.ts";

export type Scrub = (text: string) => string;

/** Shorter values are words and numbers, and masking them would garble everything. */
const SHORTEST = 8;

function scrubberOf(values: string[], harmless: string): Scrub {
  const secrets = [...new Set(values)].filter((value) => value.length >= SHORTEST && !harmless.includes(value));
  secrets.sort((a, b) => b.length - a.length);
  return (text) => secrets.reduce((clean, secret) => clean.replaceAll(secret, "[hidden]"), text);
}

export interface Scrubbers {
  /** For descriptions and prompts: what `mcp.json` holds. */
  prose: Scrub;
  /** For errors: private settings too. */
  error: Scrub;
}

export function scrubbersFor({ env, args }: Context, { setup, reads }: Disk, tools: CatalogTool[]): Scrubbers {
  const whole = (id: keyof typeof reads) => parseObject(reads[id].text ?? "") ?? {};
  const configured = SCOPES.flatMap((scope) => secretsIn(whole(`${scope}-mcp`)));
  const expanded = configured.flatMap((value) =>
    Array.from(value.matchAll(/\$\{?(\w+)/g), ([, name = ""]) => env[name] ?? ""),
  );
  const keys = splitFlags(args).flatMap(({ name, words }) => (name === "--api-key" ? words.slice(1) : []));
  const settings = SCOPES.flatMap((scope) => {
    const shown = setup.files[`${scope}-settings`].data;
    return Object.entries(whole(`${scope}-settings`)).flatMap(([key, value]) =>
      key in shown ? [] : stringsUnder(value),
    );
  });
  // A server's arguments often include the project's path or its tools' names, which the page shows anyway.
  const harmless = [setup.project, setup.agentDir, ...tools.map((tool) => `${tool.name} ${tool.mcp?.tool}`)].join("\n");
  const secrets = [...configured, ...expanded, ...keys];
  return { prose: scrubberOf(secrets, harmless), error: scrubberOf([...secrets, ...settings], harmless) };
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
