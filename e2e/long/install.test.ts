// The three ways to install, each in an empty folder outside the checkout and with no other Pi.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { pathToFileURL } from "node:url";
import { createSandbox, PI, REPO, runNode, sentTools, startNode } from "@toolscope/testkit";
import { expect, test } from "vitest";

/** npm keeps the user's own configuration, which may name a registry. */
const npm = (cwd: string, ...args: string[]) =>
  execFileSync("npm", args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "pipe"] }).trim();

function pack(box): string {
  return box.path(npm(REPO, "pack", "--ignore-scripts", "--silent", "--pack-destination", box.root));
}

test.for(["npm pack", "git"])("installed from %s, the command serves the dashboard and answers", async (source) => {
  await using box = await createSandbox({ "app/package.json": {} });
  npm(box.path("app"), "install", "--no-audit", source === "git" ? `git+${pathToFileURL(REPO)}` : pack(box));
  const bin = box.path("app/node_modules/.bin/pi-toolscope");

  const { declared, pi } = JSON.parse((await runNode(box, [bin, "show", "--json"])).stdout);
  expect([declared, pi.source, pi.path.startsWith(box.root)]).toEqual([
    ["read", "bash", "edit", "write"],
    "embedded",
    true,
  ]);
  const [line] = await once(startNode(box, [bin, "demo", "--no-open", "--port", "0"]).stdout, "data");
  const page = new URL(/http\S+/.exec(String(line))?.[0] ?? "");
  const [script] = /\/assets\/[^"]+\.js/.exec(await (await fetch(page)).text());
  expect((await fetch(new URL(script, page))).status).toBe(200);

  // The installed companion outlives the package, as it must when an npx cache is cleared.
  await runNode(box, [bin, "set", "bash", "on-demand", "--scope", "user", "--install-companion"]);
  execFileSync("rm", ["-r", box.path("app")]);
  expect(await sentTools(box)).toEqual(["read", "edit", "write", "toolscope_load"]);
});

test("`pi install` of the package loads the companion", async () => {
  await using box = await createSandbox({ "agent/settings.json": { toolscope: { off: ["bash"] } } });
  const env = { ...process.env, PI_CODING_AGENT_DIR: box.path("agent") };
  execFileSync(process.execPath, [PI, "install", `npm:pi-toolscope@file:${pack(box)}`], {
    cwd: box.cwd,
    env,
    stdio: "pipe",
  });
  expect(await sentTools(box)).toEqual(["read", "edit", "write"]);
});
