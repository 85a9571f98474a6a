// Which extensions Pi loads.
import { BUILTIN_MCP, type CatalogExtension, extensionLabel, GATEWAYS } from "../model/catalog.ts";
import { stringsIn } from "../model/json.ts";
import { matchesPattern } from "../model/patterns.ts";
import { type ConfigFile, placeOf } from "../model/setup.ts";
import { baseName } from "../model/words.ts";
import { type PiStart, type Step, stepOf } from "./pi-start.ts";

/** Whether an entry of the `extensions` setting covers a path: `+` and `-` exactly, `!` as a glob. */
function covers(entry: string, path: string, file: ConfigFile): boolean {
  const slashed = (text: string): string => text.replaceAll("\\", "/");
  const [full, folder] = [slashed(path), slashed(file.path).replace(/[^/]*$/, "")];
  const relative = full.startsWith(folder) ? full.slice(folder.length) : full;
  const target = slashed(entry.slice(1)).replace(/^\.\//, "");
  if (entry[0] !== "!") return /^[+-]/.test(entry) && (target === relative || target === full);
  const depth = (text: string): number => text.split("/").length;
  return [relative, baseName(full), full].some(
    (form) =>
      (target.includes("**") || depth(target) === depth(form)) && matchesPattern(target.replaceAll("**/", "*"), form),
  );
}

/** The entry that decides, in a list where `-` beats `+` and `+` beats `!`, or else where the last one wins. */
function decidingEntry(file: ConfigFile, path: string, lastWins: boolean): string | undefined {
  const entries = stringsIn(file.data.extensions).filter((entry) => covers(entry, path, file));
  return (lastWins ? entries : entries.sort((a, b) => "!+-".indexOf(a[0] ?? "") - "!+-".indexOf(b[0] ?? ""))).at(-1);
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
  if (extension.scope === "project" && !run.trust.trusted) {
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
  const left = extension.origin !== "package" && leftOutBy(settings, decidingEntry(settings, extension.path, false));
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
  const project = decidingEntry(files["project-settings"], path, true);
  if (project) return leftOutBy(files["project-settings"], project);
  return leftOutBy(files["user-settings"], decidingEntry(files["user-settings"], path, false));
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
