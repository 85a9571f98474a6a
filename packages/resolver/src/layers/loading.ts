// Which extensions Pi loads.

import { BUILTIN_MCP, type CatalogExtension, extensionLabel, GATEWAYS } from "../model/catalog.ts";
import { stringsIn } from "../model/json.ts";
import { folderOf } from "../model/paths.ts";
import { type ConfigFile, placeOf } from "../model/setup.ts";
import { byLast, byRank, isSigned } from "./filters.ts";
import { blocksAll, isUnfilterable, packageOf, packageStep } from "./packages.ts";
import { type PiStart, type Step, stepOf } from "./pi-start.ts";

/** The entry of the `extensions` setting that decides about a path. */
function decidingEntry(run: PiStart, file: ConfigFile, path: string, lastWins: boolean): string | undefined {
  const filtered = { path, base: folderOf(file.path), home: run.setup.home };
  return (lastWins ? byLast : byRank)(file.data.extensions, filtered, isSigned)?.entry;
}

function leftOutBy(file: ConfigFile, entry: string | undefined): Step | undefined {
  if (!entry || entry.startsWith("+")) return undefined;
  const place = placeOf(file, ["extensions", String(stringsIn(file.data.extensions).indexOf(entry))]);
  return stepOf(
    "extensions",
    "off",
    `The \`extensions\` setting says \`${entry}\`, so its extension is not loaded.`,
    place,
  );
}

const NO_EXTENSIONS = stepOf("flags", "off", "`--no-extensions` keeps its extension from loading.");

/** Why Pi does not load a third-party extension, if it does not. */
export function whyNotLoaded(run: PiStart, extension: CatalogExtension): Step | undefined {
  const file = { file: extension.path };
  if (extension.error) return stepOf("extensions", "off", "Its extension fails to load.", file);
  if (extension.scope === "temporary") return undefined;
  if (run.flags.noExtensions) return NO_EXTENSIONS;
  const from = packageOf(run, extension);
  const filter =
    from && !isUnfilterable(run, from, from.project?.loads ? "project" : "user")
      ? packageStep(run, from, "extensions", extension)
      : undefined;
  // Pi's globs are richer than those here, so only a filter that leaves no doubt overrules what Pi was seen to load.
  if (from && filter?.effect === "off" && (extension.disabled || blocksAll(from, "extensions")))
    return { ...filter, layer: "extensions" };
  if (extension.scope === "project" && !run.trust.trusted && !from) {
    return stepOf("extensions", "off", `Its extension belongs to the project, and ${run.trust.reason}.`, file);
  }
  const id = extension.scope === "project" ? "project-settings" : "user-settings";
  const settings = run.files[id];
  const lock = run.setup.locks?.[id];
  // Pi finds those with the source `auto` in their folder. It knows of the others only through the settings.
  if (lock && extension.source !== "auto") {
    return stepOf("extensions", "off", "Its extension is listed in a settings file that is locked.", {
      file: lock.path,
    });
  }
  const left =
    extension.origin !== "package" && leftOutBy(settings, decidingEntry(run, settings, extension.path, false));
  return (
    left || (extension.disabled ? stepOf("extensions", "off", "Settings disable its extension.", file) : undefined)
  );
}

/** The loaded extension that takes the place of a built-in one, by registering its tool or its command. */
export function replacementOf(run: PiStart, path: string): CatalogExtension | undefined {
  const gateway = Object.entries(GATEWAYS).find(([, owner]) => owner === path)?.[0];
  const owners = gateway
    ? run.catalog.tools.filter((tool) => tool.name === gateway && !tool.late).map((tool) => tool.owner)
    : [];
  return run.catalog.extensions.find(
    (extension) =>
      (path === BUILTIN_MCP ? extension.replacesMcp : owners.includes(extension.path)) && !whyNotLoaded(run, extension),
  );
}

/** Why Pi does not load a built-in extension, such as `builtin:mcp`, if it does not. */
export function whyBuiltinNotLoaded(run: PiStart, path: string): Step | undefined {
  const { flags, files } = run;
  if (!run.features.mcp) return stepOf("extensions", "off", `Pi ${run.version} does not have it.`);
  if (path === BUILTIN_MCP && flags.noMcp) return stepOf("flags", "off", "`--no-mcp` turns MCP off.");
  const replacement = replacementOf(run, path);
  if (replacement) {
    const text = `\`${extensionLabel(replacement)}\` takes the place of \`${path}\`.`;
    return stepOf("extensions", "off", text, { file: replacement.path });
  }
  if (flags.extensions.includes(path)) return undefined;
  if (flags.noExtensions) return NO_EXTENSIONS;
  const project = decidingEntry(run, files["project-settings"], path, true);
  if (project) return leftOutBy(files["project-settings"], project);
  return leftOutBy(files["user-settings"], decidingEntry(run, files["user-settings"], path, false));
}

/** Why Pi would stop while loading extensions, in its own words. */
export function loadFailures(
  run: PiStart,
): { path: string; message: string; clash?: { name: string; first: string } }[] {
  const tried = run.catalog.extensions.filter((extension) => !whyNotLoaded(run, { ...extension, error: undefined }));
  const failures: ReturnType<typeof loadFailures> = tried.flatMap(({ path, error }) =>
    error ? [{ path, message: error }] : [],
  );
  const paths = new Set(tried.map((extension) => extension.path));
  const owners = new Map<string, string>();
  for (const { name, owner, late, mcp, proxyFor } of run.catalog.tools) {
    // A server's tool is listed whether or not an extension registers it.
    if (late || mcp || proxyFor || !paths.has(owner)) continue;
    const first = owners.get(name);
    if (first)
      failures.push({ path: owner, message: `Tool "${name}" conflicts with ${first}`, clash: { name, first } });
    else owners.set(name, owner);
  }
  return failures;
}
