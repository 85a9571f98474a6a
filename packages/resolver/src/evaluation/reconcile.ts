import { LOADER } from "../config/rules.ts";
import { compose } from "../layers/compose.ts";
import type { Input } from "../layers/input.ts";
import { readMcpConfig } from "../layers/mcp-servers.ts";
import { beginPiStart } from "../layers/pi-start.ts";
import { SLOW_SERVER } from "../layers/runtime.ts";
import { withoutProject } from "../layers/without-project.ts";
import { type Catalog, placeholderTool, type SeenChange } from "../model/catalog.ts";

/** What a request held. */
export interface Sent {
  tools: { name: string; sentAs?: string; tokens: number }[];
}

const UNKNOWN = { path: "unknown", source: "unknown", scope: "temporary", origin: "top-level" };

/**
 * Gives Pi the last word. With the catalog that this returns, the same input resolves to exactly what was sent:
 * whatever the rules and the seen changes do not explain becomes an unattributed change.
 * A Pi that ran in an empty folder read none of the project's files, so its request is not held against them.
 */
export function reconcileWithRequest(input: Input, sent: Sent, inEmptyFolder = false): Catalog {
  if (inEmptyFolder) return { ...reconcileWithRequest(withoutProject(input), sent), adapter: input.catalog.adapter };
  const expected = compose(input);
  const sizes = new Map(sent.tools.map(({ name, tokens }) => [name, tokens]));
  const aliases = new Map(sent.tools.map(({ name, sentAs }) => [name, sentAs]));
  const size = expected.run.active.has("codemode") ? "scriptTokens" : "tokens";
  const tools = input.catalog.tools.map((tool) => {
    const winner = expected.tools.get(tool.name)?.registration.tool.owner === tool.owner;
    return winner && sizes.has(tool.name)
      ? { ...tool, [size]: sizes.get(tool.name), sentAs: aliases.get(tool.name) }
      : tool;
  });
  // A request can hold a tool that nothing registered, such as one that an extension wrote into the payload.
  const strangers = sent.tools.filter(({ name }) => !expected.tools.has(name));
  const writerOf = (name: string): string | undefined =>
    input.catalog.changes.find(({ via, added }) => via === "request" && added.includes(name))?.extension;
  for (const { name, tokens, sentAs } of strangers) {
    tools.push({ ...placeholderTool(name, writerOf(name) ?? UNKNOWN.path), tokens, sentAs, injected: true });
  }
  const unowned = new Set(strangers.map(({ name }) => name).filter((name) => !writerOf(name)));

  const missing = expected.declared.filter((name) => !sizes.has(name));
  const isSlow = (name: string): boolean =>
    name !== LOADER && expected.tools.get(name)?.registration.tool.tooLate === true;
  const extra = [...sizes.keys()].filter(
    (name) => unowned.has(name) || (expected.tools.has(name) && expected.tools.get(name)?.state !== "declared"),
  );
  const rest: SeenChange[] = [
    { event: SLOW_SERVER, via: "selection", added: [], removed: missing.filter(isSlow) },
    { event: "request", via: "request", added: extra, removed: missing.filter((name) => !isSlow(name)) },
  ];
  return {
    ...input.catalog,
    tools,
    extensions: [...input.catalog.extensions, ...(unowned.size > 0 ? [UNKNOWN] : [])],
    changes: [...input.catalog.changes, ...rest.filter(({ added, removed }) => added.length + removed.length > 0)],
  };
}

/** The names that the rules and the catalog give alone, with nothing replayed. */
export function predict(input: Input): string[] {
  return compose({ ...input, catalog: { ...input.catalog, changes: [] } }).declared;
}

/** The tools on which Pi's request differs from what the rules and the seen changes give. */
export function unexplained(catalog: Catalog): string[] {
  return catalog.changes.flatMap(({ extension, event, added, removed }) =>
    extension === undefined && event !== SLOW_SERVER ? [...added, ...removed] : [],
  );
}

/** A disabled server lists nothing. Its tools from an earlier answer stay as rows, so that one of them can be switched on. */
export function withRowsOfStoppedServers(input: Input, earlier: Catalog): Catalog {
  const { catalog } = input;
  const { servers } = readMcpConfig(beginPiStart(input));
  const listed = new Set(catalog.tools.map(({ name }) => name));
  const rows = earlier.tools.filter(
    ({ name, mcp }) => mcp && servers.get(mcp.server)?.enabled === false && !listed.has(name),
  );
  return rows.length > 0 ? { ...catalog, tools: [...catalog.tools, ...rows] } : catalog;
}
