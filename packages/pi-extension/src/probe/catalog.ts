import { dirname } from "node:path";
import type { Extension, LoadExtensionsResult } from "@earendil-works/pi-coding-agent";
import { manifestIn } from "@toolscope/config-files";
import { BUILTIN, type Catalog, type CatalogExtension, type CatalogTool, getIn, NO_CATALOG } from "@toolscope/resolver";
import { type Described, describeExtension, describeTool } from "../describe/describe-tool.ts";
import { isCompanion } from "./changes.ts";
import { addScriptTokens, builtinDefinitions, gatewayDefinitions } from "./definitions.ts";
import { isBuiltin } from "./handlers.ts";

/** What the probe has learnt about an extension by watching it. */
export interface Notes {
  late: Map<string, Pick<CatalogTool, "late" | "tooLate">>;
  stalled: Set<string>;
  providers: string[];
  swallowsInput?: boolean;
}

/** Pi takes these registrations off its list as soon as the extensions have loaded. */
export function providersOf({ runtime }: LoadExtensionsResult, { path }: Extension): string[] {
  const named = [
    ...runtime.pendingProviderRegistrations,
    ...(runtime.pendingNativeProviderRegistrations ?? []).map(({ provider, extensionPath }) => ({
      name: provider.id,
      extensionPath,
    })),
  ];
  return [...new Set(named.flatMap(({ name, extensionPath }) => (extensionPath === path ? [name] : [])))];
}

export function roleOf(path: string, loaded?: Extension): CatalogExtension["role"] {
  if (loaded ? isCompanion(loaded) : /[\\/](toolscope|pi-toolscope[\\/]dist[\\/]companion)[\\/]index\.js$/.test(path))
    return "companion";
  return /[\\/]pi-disable-tools([\\/@.]|$)/.test(path) ? "disable-tools" : undefined;
}

/** Every registration, the losing ones too, in the order in which Pi loaded them. */
export function catalogOf({ extensions, errors }: LoadExtensionsResult, notes: Map<Extension, Notes>): Catalog {
  const tools: [CatalogTool, Described][] = builtinDefinitions(process.cwd()).map((one) => [
    describeTool(one, BUILTIN),
    one,
  ]);
  for (const extension of extensions) {
    if (isCompanion(extension)) continue;
    for (const [name, { definition }] of extension.tools) {
      tools.push([
        { ...describeTool(definition, extension.path), ...notes.get(extension)?.late.get(name) },
        definition,
      ]);
    }
  }
  const gateways = gatewayDefinitions();
  for (const [owner, definition] of gateways) {
    if (definition && !extensions.some(({ path }) => path === owner))
      tools.push([describeTool(definition, owner), definition]);
  }
  addScriptTokens(gateways[0]?.[1], tools);

  // The first is the probe itself.
  const loaded = extensions
    .slice(1)
    .filter((extension) => !isBuiltin(extension) && !extension.path.startsWith("<"))
    .map((extension): CatalogExtension => {
      const stalled = [...(notes.get(extension)?.stalled ?? [])];
      return {
        ...describeExtension(extension.path, extension.sourceInfo),
        role: roleOf(extension.path, extension),
        rulesFormat: isCompanion(extension)
          ? Number(getIn(manifestIn(dirname(extension.resolvedPath)), ["toolscope", "rulesFormat"]) ?? 1)
          : undefined,
        commands: [...extension.commands.keys()],
        flags: [...extension.flags].map(([name, { type }]) => ({ name: `--${name}`, type })),
        providers: notes.get(extension)?.providers,
        replacesMcp: extension.commands.has("mcp") || undefined,
        swallowsInput: notes.get(extension)?.swallowsInput,
        stalled: stalled.length > 0 ? stalled : undefined,
      };
    });
  const failed = errors
    .filter(({ path }) => !extensions.some((extension) => extension.path === path))
    .map(({ path, error }) => ({
      path,
      source: "auto",
      scope: "user",
      origin: "top-level",
      error: error.split("\n")[0],
    }));
  return { ...NO_CATALOG, known: true, tools: tools.map(([tool]) => tool), extensions: [...loaded, ...failed] };
}
