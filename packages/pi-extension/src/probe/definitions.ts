// The definitions of Pi's own tools, which flags and settings can keep out of the session.
import * as pi from "@earendil-works/pi-coding-agent";
import { type CatalogTool, GATEWAYS } from "@toolscope/resolver";
import { type Described, declarationTokens } from "../describe/describe-tool.ts";

export function builtinDefinitions(cwd: string): Described[] {
  const factories = [
    pi.createReadToolDefinition,
    pi.createBashToolDefinition,
    pi.createPowerShellToolDefinition,
    pi.createEditToolDefinition,
    pi.createWriteToolDefinition,
    pi.createGrepToolDefinition,
    pi.createFindToolDefinition,
    pi.createLsToolDefinition,
  ];
  return factories.flatMap((create) => (create ? [create(cwd) as Described] : []));
}

/** What a built-in extension registers, from running it against an API that only listens. */
function registeredBy(factory: pi.ExtensionFactory | undefined): Described | undefined {
  let definition: Described | undefined;
  const registerTool = (tool: Described): void => {
    definition = tool;
  };
  void factory?.(
    new Proxy({}, { get: (_api, key) => (key === "registerTool" ? registerTool : () => []) }) as pi.ExtensionAPI,
  );
  return definition;
}

export function gatewayDefinitions(): [owner: string, definition: Described | undefined][] {
  return [
    [GATEWAYS.codemode, registeredBy(pi.createCodemodeExtension?.({ mode: "on" }))],
    [GATEWAYS.tool_search, registeredBy(pi.createToolSearchExtension?.())],
  ];
}

/** Asks `codemode` how it would describe each tool, so that a preview can count that before it is active. */
export function addScriptTokens(codemode: Described | undefined, tools: [CatalogTool, Described][]): void {
  const direct = tools.filter(([tool]) => tool.exposure !== "model-only");
  const definitions = direct.map(([, definition]) => definition);
  const loadout = {
    declared: definitions,
    callable: definitions,
    registered: definitions,
    getExposure: () => "direct",
    getNamespace: () => undefined,
    getPromptGuidelines: () => [],
  };
  const descriptions = codemode?.prepareLoadout?.(loadout as unknown as pi.ToolLoadout)?.descriptions ?? {};
  for (const [tool, definition] of direct) {
    const description = descriptions[tool.name];
    if (typeof description === "string") tool.scriptTokens = declarationTokens({ ...definition, description });
  }
}
