import type { Locator, Page } from "@playwright/test";
import { docsServer, server } from "@toolscope/testkit";
import { expect, test } from "./dashboard.ts";

const INSIDE_AND_BESIDE = { inside: true, beside: true, usable: true };

/** Where the open popover of this button is. */
function placeOf(button: Locator) {
  return button.evaluate((element) => {
    const anchor = element.getBoundingClientRect();
    const panel = element.popoverTargetElement;
    const { left, right, top, bottom, height } = panel.getBoundingClientRect();
    const gap = Math.max(top - anchor.bottom, anchor.top - bottom);
    return {
      inside: left >= 0 && top >= 0 && right <= document.documentElement.clientWidth && bottom <= innerHeight,
      beside: gap >= 0 && gap <= 8 && left < anchor.right && right > anchor.left,
      usable: height >= 60 && getComputedStyle(panel).opacity === "1",
    };
  });
}

const openPopover = (page: Page) => page.locator(":popover-open");

for (const [shape, viewport] of Object.entries({
  narrow: { width: 320, height: 640 },
  short: { width: 1280, height: 300 },
})) {
  test(`every popover is inside a ${shape} window and beside its button`, async ({ page, open, ui }) => {
    await page.setViewportSize(viewport);
    await open(docsServer());
    await ui.confirmed();
    const buttons = await page.locator("button[popovertarget]:visible").all();
    expect(buttons.length).toBeGreaterThan(10);
    for (const button of buttons) {
      await button.click();
      await expect.poll(() => placeOf(button), { message: await button.innerText() }).toEqual(INSIDE_AND_BESIDE);
      await page.keyboard.press("Escape");
      await expect(openPopover(page)).toHaveCount(0);
      await expect(button).toBeFocused();
    }
  });
}

test("a popover follows its button, and closes once that is scrolled away", async ({ page, open, ui }) => {
  await open({ "agent/mcp.json": { mcpServers: { big: server(["--many=200"]) } } });
  await ui.confirmed();
  await ui.button("MCP · big").click();
  const button = ui.row("read").locator("[popovertarget]");
  await button.click();
  await expect.poll(() => placeOf(button)).toEqual(INSIDE_AND_BESIDE);
  await page.evaluate(() => scrollBy(0, 100));
  await expect.poll(() => placeOf(button)).toEqual(INSIDE_AND_BESIDE);
  await page.setViewportSize({ width: 1200, height: 500 });
  await expect.poll(() => placeOf(button)).toEqual(INSIDE_AND_BESIDE);
  await page.evaluate(() => scrollBy(0, 3000));
  await expect(openPopover(page)).toHaveCount(0);

  await page.evaluate(() => scrollTo(0, 0));
  await button.click();
  await expect.poll(() => placeOf(button)).toEqual(INSIDE_AND_BESIDE);
});
