// The demo's MCP servers, over standard input and output. The argument says which one this is.
import { createInterface } from "node:readline";
import { NOTHING_DONE, schemaOf } from "./describe.js";

const READS = { readOnlyHint: true };
const REPO = { repo: "The repository, as owner/name" };
const SERVERS = {
  github: [
    ["search_code", "Search the code of a repository.", { ...REPO, query: "Words or a symbol to find" }, READS],
    [
      "create_issue",
      "Open an issue in a repository.",
      { ...REPO, title: "The issue's title", body: "Its text, in Markdown" },
    ],
    [
      "delete_branch",
      "Delete a branch, merged or not.",
      { ...REPO, branch: "The branch's name" },
      { destructiveHint: true },
    ],
  ],
  database: [
    ["list_tables", "List the tables of a schema, with their columns.", { schema: "The schema's name" }, READS],
    ["run_sql", "Run one SQL statement and return its rows.", { sql: "The statement" }],
  ],
};

const name = process.argv[2];
const tools = SERVERS[name].map(([tool, description, parameters, annotations]) => ({
  name: tool,
  description,
  inputSchema: schemaOf(parameters),
  annotations,
}));

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  const results = {
    initialize: {
      protocolVersion: params?.protocolVersion,
      serverInfo: { name, version: "1" },
      capabilities: { tools: {} },
    },
    "tools/list": { tools },
    "tools/call": NOTHING_DONE,
  };
  const answer = results[method] ? { result: results[method] } : { error: { code: -32601, message: "No such method" } };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, ...answer }));
}
