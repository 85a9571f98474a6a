import { createSandbox, extension, server, TRUSTED } from "@toolscope/testkit";

const WORDS =
  "find list create update remove the a of each project file record page issue by name with its given and return".split(
    " ",
  );

/** The same words for the same number, and no two descriptions alike. */
const prose = (seed: number, length: number): string =>
  Array.from({ length }, (_, at) => WORDS[(seed * 7 + at * at + (seed >> 3) * at) % WORDS.length]).join(" ");

function toolOf(index: number) {
  const properties = Object.fromEntries(
    ["path", "query", "limit"].map((key, at) => [key, { type: "string", description: prose(index + at, 10) }]),
  );
  return {
    name: `${WORDS[index % 5]}_${WORDS[9 + (index % 5)]}_${index}`,
    description: prose(index, 40),
    parameters: { type: "object", properties },
  };
}

/** Pi's ten tools, and then half from extensions of 25 and half from three servers, one for each exposure. */
export function filesFor(size: number): Record<string, unknown> {
  const more = size - 10;
  const tools = Array.from({ length: Math.ceil(more / 2) }, (_, index) => toolOf(index));
  const extensions = [...Map.groupBy(tools, (_tool, index) => Math.floor(index / 25))].map(([at, own]) => [
    `agent/extensions/pack${at}.js`,
    extension(own),
  ]);
  const servers = (more > 0 ? ["direct", "codemode", "deferred"] : []).map((exposure, at) => [
    `s${at}`,
    server([`--many=${Math.round(more / 6)}`], { exposure }),
  ]);
  return {
    ...TRUSTED,
    ...Object.fromEntries(extensions),
    "agent/settings.json": { theme: "dark", defaultTools: ["+grep"] },
    "agent/mcp.json": { mcpServers: Object.fromEntries(servers) },
  };
}

export const sandboxFor = (size: number) => createSandbox(filesFor(size));
