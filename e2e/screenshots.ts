// Makes the pictures in the README and the docs from the demo.
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { createSandbox, LAUNCH, REPO, startDashboard } from "@toolscope/testkit";
import { partsOf } from "./dashboard.ts";

await using box = await createSandbox();
const server = await startDashboard(box, ["demo"]);
const { tour } = (await server.listen()).now;
await using browser = await chromium.launch(LAUNCH);
const page = await browser.newPage({
  viewport: { width: 1440, height: 900 },
  deviceScaleFactor: 1.5,
  reducedMotion: "reduce",
});
const ui = partsOf(page);
const shoot = (name: string) => page.screenshot({ path: join(REPO, "docs", "images", `${name}.png`) });

async function goTo(title: string) {
  const index = tour.findIndex((stop) => stop.title.includes(title));
  await page.goto(`${server.url}&stop=${index}`);
  await ui.button("Reset").click();
  const { tool } = tour[index].view;
  if (tool) await ui.inspector.getByRole("heading", { name: tool }).waitFor();
  await ui.confirmed();
}

await goTo("loader-only");
await page.locator(".tour-figures", { hasNotText: "…" }).waitFor();
await shoot("tour");

await goTo("Make it yours");
await page.locator(".tour").evaluate((tour) => {
  document.documentElement.removeAttribute("data-tour");
  tour.style.display = "none";
});
await ui.toggle("ls").click();
await ui.button("web_search").click();
await ui.inspector.getByRole("heading", { name: "Description" }).waitFor();
await page.mouse.move(0, 0);
await page.setViewportSize({ width: 1440, height: 1000 });
await page.evaluate(() => scrollTo(0, 0));
await shoot("dashboard");
await page.emulateMedia({ colorScheme: "dark" });
await shoot("dashboard-dark");
