// Bundles everything into `dist`, so that the published package has no dependency but Pi.
import { hash } from "node:crypto";
import { chmodSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { RULES_FORMAT } from "../packages/resolver/src/index.ts";

const root = join(import.meta.dirname, "..");
const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const dist = join(root, "dist");

const PROJECT_BANNER = `/*!
 * The Toolscope companion. It keeps Pi to the "toolscope" rules in .pi/settings.json, and only ever takes tools away.
 * Do not edit it. To update it, run: pi-toolscope companion install --scope project
 */`;

/** With a banner, the bundle is meant to be read, and keeps its comments. */
async function bundle(
  entry: string,
  folder: string,
  name: string,
  format: "es" | "cjs",
  banner?: string,
): Promise<void> {
  await build({
    root,
    configFile: false,
    logLevel: "warn",
    ssr: { noExternal: true },
    plugins: [
      {
        // Its API reference is nearly half of it, and would end up in every project's copy.
        name: "drop-minisearch-docs",
        transform: (code, id) =>
          /[\\/]minisearch[\\/]/.test(id) ? code.replace(/^ *\/\*\*[\s\S]*?\*\/\n/gm, "") : null,
      },
    ],
    build: {
      ssr: entry,
      outDir: join(dist, folder),
      emptyOutDir: false,
      target: "node22",
      // The server keeps its source in memory, and reads it at each start. Extensions stay readable.
      minify: format === "cjs",
      license: { fileName: "LICENSES.md" },
      rolldownOptions: {
        // Pi gives its own modules to extensions.
        external: [/^@earendil-works\//],
        output: {
          format,
          entryFileNames: name,
          chunkFileNames: "[name]-[hash].js",
          banner,
          comments: banner !== undefined,
        },
      },
    },
  });
}

/**
 * Without `"type": "module"`, Pi's loader resolves an extension's imports to the running Pi's own modules.
 * With it, Node would load a second copy of Pi from disk.
 */
function markAsExtension(folder: string, name: string): void {
  const code = readdirSync(join(dist, folder))
    .sort()
    .map((file) => readFileSync(join(dist, folder, file), "utf8"));
  const manifest = {
    name,
    private: true,
    version,
    toolscope: { build: hash("sha256", code.join("")).slice(0, 16), rulesFormat: RULES_FORMAT },
  };
  writeFileSync(join(dist, folder, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
}

rmSync(dist, { recursive: true, force: true });
await Promise.all([
  // As CommonJS it starts sooner: importing one of Node's modules also loads all that the module loads lazily.
  bundle("apps/server/src/cli.ts", "", "cli.js", "cjs"),
  bundle("packages/pi-extension/src/probe/index.ts", "probe", "index.js", "es"),
  bundle("packages/pi-extension/src/probe/early.ts", "early", "index.js", "cjs"),
  bundle("packages/pi-extension/src/companion/index.ts", "companion", "index.js", "es"),
  bundle("packages/pi-extension/src/companion/project.ts", "project-companion", "index.js", "es", PROJECT_BANNER),
  ...["production", "export"].map((mode) => build({ root: join(root, "apps/web"), mode, logLevel: "warn" })),
]);
writeFileSync(join(dist, "package.json"), '{ "type": "commonjs" }\n');
markAsExtension("probe", "toolscope-probe");
markAsExtension("companion", "toolscope-companion");
markAsExtension("project-companion", "toolscope-companion");
cpSync(join(root, "apps/server/demo-packages"), join(dist, "demo"), { recursive: true });
for (const font of ["inter", "jetbrains-mono"]) {
  cpSync(
    join(root, "apps/web/node_modules/@fontsource-variable", font, "LICENSE"),
    join(dist, "web", `LICENSE-${font}.txt`),
  );
}
chmodSync(join(dist, "cli.js"), 0o755);
