import { once } from "node:events";
import { chromium } from "@playwright/test";
import { createSandbox, LAUNCH, PUBLISHED, runPi, startDashboard } from "@toolscope/testkit";
import { inTurns, report, timed } from "./measure.ts";
import { freePort } from "./peer.ts";

/** From the command to a table with every source, in a browser that is open already. The warm-up is the first launch. */
export async function relaunch() {
  await using box = await createSandbox(PUBLISHED);
  // With a profile on disk, as a user's browser has.
  await using context = await chromium.launchPersistentContext("", {
    ...LAUNCH,
    viewport: { width: 1280, height: 720 },
  });
  const port = String(await freePort());
  const launch = async () => {
    await using page = await context.newPage();
    const began = performance.now();
    const { url, child } = await startDashboard(box, ["--port", port]);
    await page.goto(url, { waitUntil: "commit" });
    await page.waitForFunction(() =>
      document.querySelector('[data-group="mcp:filesystem"]')?.textContent.includes("14 of 14"),
    );
    const time = performance.now() - began;
    await page.getByRole("banner").getByText("Confirmed by Pi").waitFor();
    child.kill();
    await once(child, "exit");
    return time;
  };
  const [own, pi] = await inTurns(7, launch, () => timed(() => runPi(box)));
  report("Second launch to the full table, published set-up", own, "ms", { beside: ["`pi -p`", pi, 0.33] });
}
