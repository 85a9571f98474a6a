// The resolver's input for a set of files, made without Pi or the probe, so that the rules are tested on their own.
import { createMcpToolName } from "@earendil-works/pi-mcp";
import {
  type Catalog,
  type CatalogTool,
  FILE_IDS,
  type Files,
  type Input,
  parseConfig,
  parseObject,
  placeholderTool,
} from "../../packages/resolver/src/index.ts";
import { fileText } from "./sandbox.ts";

function addExtension(catalog: Catalog, path: string, source: string) {
  const extension = { path, source: "auto", origin: "top-level", scope: path.includes("/.pi/") ? "project" : "user" };
  const registerTool = (tool) =>
    catalog.tools.push({
      ...placeholderTool(tool.name, path),
      exposure: tool.exposure ?? "direct",
      defaultActive: tool.defaultActive ?? true,
      tokens: 30,
    });
  try {
    new Function(source.replace("export default", "return"))()({ registerTool, on() {} });
    catalog.extensions.push(extension);
  } catch (error) {
    catalog.extensions.push({ ...extension, error: `Failed to load extension: ${(error as Error).message}` });
  }
}

function addServer(catalog: Catalog, name: string, [, ...args]: string[]) {
  const failed = args.includes("--exit");
  catalog.servers.push({
    name,
    state: failed ? "failed" : "connected",
    resources: !failed && args.includes("--resources"),
  });
  const many = Number(args.find((arg) => arg.startsWith("--many="))?.slice(7) ?? 0);
  const tools = failed
    ? []
    : [...args.filter((arg) => !arg.startsWith("--")), ...Array.from({ length: many }, (_, index) => `tool_${index}`)];
  const plain = Map.groupBy(tools, (tool) => createMcpToolName(name, tool));
  for (const tool of tools) {
    const named = placeholderTool(
      createMcpToolName(name, tool, (one) => (plain.get(one)?.length ?? 0) > 1),
      "builtin:mcp",
    );
    catalog.tools.push({
      ...named,
      mcp: { server: name, tool },
      undeclarable: tool === "odd_param",
      tokens: 30,
    } satisfies CatalogTool);
  }
}

export function inputFor(
  given: Record<string, unknown>,
  { args = [] as string[], version = "1.11.0", cwd = "project", root = "/sandbox" } = {},
): Input {
  const texts = new Map(Object.entries(given).map(([name, content]) => [`${root}/${name}`, fileText(content, root)]));
  const [agentDir, project] = [`${root}/agent`, `${root}/${cwd}`];
  const paths = [
    `${agentDir}/settings.json`,
    `${project}/.pi/settings.json`,
    `${agentDir}/mcp.json`,
    `${project}/.pi/mcp.json`,
    `${agentDir}/extensions/pi-disable-tools/config.json`,
    `${agentDir}/trust.json`,
  ];
  const files = Object.fromEntries(
    FILE_IDS.map((id, index) => [id, parseConfig(id, paths[index], texts.get(paths[index]))]),
  ) as Files;

  const catalog: Catalog = { known: true, tools: [], extensions: [], servers: [], changes: [], missingPackages: [] };
  const extensions = [`${project}/.pi`, agentDir].flatMap((folder) =>
    [...texts.keys()].filter((path) => path.startsWith(`${folder}/extensions/`) && /\.[jt]s$/.test(path)).sort(),
  );
  for (const path of extensions) addExtension(catalog, path, texts.get(path) ?? "");
  const servers = Object.assign(
    {},
    ...[paths[3], paths[2]].map((path) => parseObject(texts.get(path) ?? "")?.mcpServers),
  );
  for (const [name, entry] of Object.entries<{ args?: string[] }>(servers))
    if (entry.args) addServer(catalog, name, entry.args);

  const hasProjectResources = extensions.some((path) => path.startsWith(project));
  const setup = {
    project,
    agentDir,
    home: `${root}/home`,
    platform: "linux",
    files,
    hasProjectResources,
    companion: "absent" as const,
    lastRules: {},
  };
  return { setup, version, args, catalog };
}
