// The page with hot reload, in front of a real server that restarts when its code or the extensions' changes.
import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createServer } from "vite";

const root = join(import.meta.dirname, "..");
const [PAGE_PORT, SERVER_PORT] = [7469, 7470];

let server: ChildProcess | undefined;

function start(): void {
  const args = [join(root, "dist/cli.js"), "--no-open", "--port", String(SERVER_PORT), ...process.argv.slice(2)];
  server = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "inherit"] });
  server.stdout?.on("data", (text) => process.stdout.write(String(text).replace(`:${SERVER_PORT}`, `:${PAGE_PORT}`)));
}

async function stop(): Promise<void> {
  if (server?.exitCode === null && server.kill()) await once(server, "exit");
}

const page = await createServer({
  root: join(root, "apps/web"),
  server: {
    host: "127.0.0.1",
    port: PAGE_PORT,
    strictPort: true,
    proxy: { "/api": { target: `http://127.0.0.1:${SERVER_PORT}`, ws: true } },
  },
});
await page.listen();
start();

let restarts = Promise.resolve();
page.watcher.add([join(root, "apps/server"), join(root, "packages")]).on("change", (path) => {
  if (path.startsWith(join(root, "apps/web")) || path.endsWith(".test.ts")) return;
  restarts = restarts.then(stop).then(() => {
    spawnSync(process.execPath, [join(root, "scripts/build.ts")], { stdio: "inherit" });
    start();
  });
});

process.on("exit", () => server?.kill());
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(0));
