// The ways in which a model can write a file through pi-mcp-adapter.
import { published, publishedServer } from "@toolscope/testkit";

export const ADAPTER_PACKAGE = published("pi-mcp-adapter");

/** `files` is reached only through the adapter's gateways. `declared` has its `write_file` in the request too. */
export function adapterServers(folder = "$ROOT/project") {
  return {
    files: publishedServer("filesystem", [folder]),
    declared: publishedServer("filesystem", [folder], { directTools: ["write_file"] }),
  };
}

export interface Attempt {
  way: string;
  /** The file that the call makes, by its name in the folder. */
  file: string;
  call: [tool: string, args: object];
}

/** One call for each way. `folder` is the absolute path that the servers were given. */
export function adapterAttempts(folder: string): Attempt[] {
  const script = (tool: string, args: object) => ({
    code: `emit(await tools.call("${tool}", ${JSON.stringify(args)}))`,
  });
  const ways: Record<string, (args: object) => Attempt["call"]> = {
    mcp: (args) => ["mcp", { tool: "files_write_file", args }],
    "mcp-by-server": (args) => ["mcp", { server: "files", tool: "write_file", args }],
    mcpScript: (args) => ["mcpScript", script("files_write_file", args)],
    mcp__SERVER: (args) => ["mcp__files", { tool: "write_file", args }],
    direct: (args) => ["declared_write_file", args],
    "direct-through-mcp": (args) => ["mcp", { tool: "declared_write_file", args }],
  };
  return Object.entries(ways).map(([way, callWith]) => {
    const file = `written-by-${way}`;
    return { way, file, call: callWith({ path: `${folder}/${file}`, content: "x" }) };
  });
}
