import { join } from "node:path";
import { createSandbox, extension, REPO, runNode, toolscope } from "@toolscope/testkit";
import { expect, test } from "vitest";

const OLD_PI = join(REPO, ".tools/pi-0.86.1/node_modules/.bin/pi");

test("on a Pi that cannot hide a tool, `off` holds and no loader is declared", async () => {
  await using box = await createSandbox({
    "agent/settings.json": { toolscope: { off: ["deploy"], onDemand: ["edit"] } },
    "agent/extensions/a.js": extension(["deploy"]),
  });
  await toolscope(box, ["companion", "install"]);
  await runNode(box, [OLD_PI, "--no-session", "-p", "hi"]);
  expect(box.model.requests.map(({ tools }) => tools)).toEqual([["read", "bash", "edit", "write"]]);
  const shown = JSON.parse((await toolscope(box, ["show", "--json", "--pi", OLD_PI])).stdout);
  expect(shown.predicted).toEqual(["read", "bash", "edit", "write"]);
});
