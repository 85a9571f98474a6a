// Generated configs in pi-mcp-adapter's dialect.
import * as fc from "fast-check";
import { DOCS, server } from "./fixtures.ts";

/** The arguments of the two test servers. */
export const ADAPTER_OFFERED = { docs: [...DOCS, "--resources"], "kb-mcp": ["find-note", "note.add", "kb_list"] };
const FILES = [
  "home/.config/mcp/mcp.json",
  "home/.agents/mcp.json",
  "home/.agents/mcp/mcp.json",
  "agent/mcp.json",
  "project/.mcp.json",
  "project/.pi/mcp.json",
];
const SELECTORS = [
  "search",
  "docs_get_page",
  "*_page",
  "mcp__docs_s?arch",
  "read_a",
  "find-note",
  "kb_note_add",
  "kb_*",
];
const partial = (model) => fc.record(model, { requiredKeys: [] });
const prefix = fc.constantFrom("server", "short", "mcp", "none");
const direct = fc.oneof(fc.constantFrom(true, false, "search"), fc.subarray(["search", "find-note", "read_a"]));
const keys = partial({
  disabled: fc.constantFrom(true, false, false, false),
  includeTools: fc.oneof(fc.constant([]), fc.subarray(SELECTORS, { minLength: 3 })),
  excludeTools: fc.subarray(SELECTORS, { maxLength: 2 }),
  directTools: direct,
  toolPrefix: prefix,
  lifecycle: fc.constantFrom("lazy", "eager"),
  enabled: fc.constant(false),
});
const layer = fc.record({
  mcpServers: partial({ docs: keys, "kb-mcp": keys }),
  settings: partial({ directTools: fc.boolean(), toolPrefix: prefix, scriptMode: fc.boolean() }),
});
const setups = fc.record({
  names: fc.subarray(FILES, { minLength: 1, maxLength: 3 }),
  layers: fc.tuple(layer, layer, layer),
  commented: fc.boolean(),
  warm: fc.boolean(),
});

/** The first file defines both servers, and the others override them. With `warm`, a Pi is to fill the cache first. */
export async function sampleAdapterSetups(seed: number, numRuns: number) {
  return Array.from(await fc.sample(setups, { seed, numRuns }), ({ names, layers, commented, warm }, index) => {
    const files = names.map((name, index) => {
      const { mcpServers, settings } = layers[index];
      const defined = Object.entries(ADAPTER_OFFERED).map(([one, tools]) => [one, server(tools, mcpServers[one])]);
      const text = JSON.stringify({ settings, mcpServers: index === 0 ? Object.fromEntries(defined) : mcpServers });
      return [name, commented ? `/* mine */ ${text.slice(0, -1)},}` : text];
    });
    return { index, warm, files: Object.fromEntries(files) };
  });
}
