// Pieces of a set-up, for a sandbox's files.
export const TRUSTED = { "agent/trust.json": '{ "$ROOT/project": true }' };

type ToolSpec = string | ({ name: string } & Record<string, unknown>);

/** Code that registers a tool. A call to it leaves a line in the sandbox's `calls.log`. */
export function register(spec: ToolSpec): string {
  const { name, ...rest } = typeof spec === "string" ? { name: spec } : spec;
  const tool = {
    name,
    label: name,
    description: `Test tool ${name}.`,
    parameters: { type: "object", properties: {} },
    ...rest,
  };
  const log = `process.getBuiltinModule("fs").appendFileSync("$ROOT/calls.log", ${JSON.stringify(`${name}\n`)})`;
  return `pi.registerTool({ ...${JSON.stringify(tool)}, execute: async () => { ${log}; return { content: [{ type: "text", text: "done" }] }; } });`;
}

/** An extension's source. `fs` is in scope of `code`. */
export function extension(tools: ToolSpec[], code = ""): string {
  return `export default function (pi) {\n  const fs = process.getBuiltinModule("fs");\n  ${[...tools.map(register), code].join("\n  ")}\n}\n`;
}

/** An entry of `mcp.json` for the test server. */
export function server(args: string[], more: object = {}): object {
  return { command: process.execPath, args: ["$FIXTURES/mcp-server.mjs", ...args], ...more };
}

export const DOCS = ["get_page", "search", "delete_page"];

export function docsServer(more: object = {}, top: object = {}): Record<string, object> {
  return { "agent/mcp.json": { mcpServers: { docs: server(DOCS, more) }, ...top } };
}

export function skill(folder: string, name: string, more = ""): Record<string, string> {
  return {
    [`${folder}/${name}/SKILL.md`]: `---\nname: ${name}\ndescription: Use this for ${name} work.\n${more}---\nSteps.\n`,
  };
}
