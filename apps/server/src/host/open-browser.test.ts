import { chmodSync } from "node:fs";
import { createSandbox, until } from "@toolscope/testkit";
import { expect, onTestFinished, test, vi } from "vitest";
import { openBrowser } from "./open-browser.ts";

test("on macOS the address is on no command line", async () => {
  await using box = await createSandbox({ "bin/osascript": '#!/bin/sh\necho "$# $(cat)" > $ROOT/opened\n' });
  chmodSync(box.path("bin/osascript"), 0o755);
  using _platform = vi.spyOn(process, "platform", "get").mockReturnValue("darwin");
  vi.stubEnv("PATH", box.env.PATH);
  onTestFinished(() => void vi.unstubAllEnvs());
  await openBrowser("http://127.0.0.1:1/#code=a", () => {});
  expect(await until(() => box.lines("opened")[0])).toBe('0 open location "http://127.0.0.1:1/#code=a"');
});
