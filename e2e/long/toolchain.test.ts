import { chmodSync } from "node:fs";
import { createSandbox, REPO, runNode } from "@toolscope/testkit";
import { expect, test } from "vitest";

test("a system-wide install is announced before apt runs", async () => {
  await using box = await createSandbox({ "bin/apt-get": '#!/bin/sh\necho "ran apt-get $*"\n' });
  chmodSync(box.path("bin/apt-get"), 0o755);
  const script = `
    process.getuid = () => 0;
    const { ensureChromium } = await import(${JSON.stringify(`${REPO}/scripts/toolchain.mjs`)});
    ensureChromium(() => true);`;
  const { stderr } = await runNode(box, ["--input-type=module", "-e", script], { PATH: box.path("bin") });
  expect(stderr).toMatch(/^About to install system-wide, with apt-get: chromium .*ran apt-get install .* chromium\n/s);
});
