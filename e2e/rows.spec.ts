import type { Page } from "@playwright/test";
import { server } from "@toolscope/testkit";
import { expect, test } from "./dashboard.ts";

const MANY = { "agent/mcp.json": { mcpServers: { big: server(["--many=600"], { exposure: "direct" }) } } };

/** Whether few rows are drawn, they fill the window, and the table is as high as all its rows. */
function layoutOf(page: Page) {
  return page.getByRole("grid").evaluate((grid) => {
    const rows = [...grid.querySelectorAll("[data-index]")].map((row) => row.getBoundingClientRect());
    const height = (Number(grid.ariaRowCount) - 1) * rows[0].height;
    return {
      few: rows.length < 60,
      filled: rows[0].top <= 0 && rows.at(-1).bottom >= innerHeight,
      fullHeight: Math.abs(grid.lastElementChild.getBoundingClientRect().height - height) < 2,
    };
  });
}

test("the drawn rows fill the window at every row height", async ({ page, open, ui }) => {
  await open(MANY);
  await ui.confirmed();
  await ui.button("MCP · big").click();
  const heights = new Set();
  for (const change of [
    () => page.setViewportSize({ width: 420, height: 800 }),
    () => page.setViewportSize({ width: 1920, height: 1080 }),
    () => ui.present(),
  ]) {
    await change();
    await page.evaluate(() => scrollTo(0, 9000));
    await expect.poll(() => layoutOf(page)).toEqual({ few: true, filled: true, fullHeight: true });
    heights.add(await page.evaluate(() => document.querySelector("[data-index]").clientHeight));
  }
  expect(heights.size).toBe(3);
});

test("keys move the focus to rows that are not drawn, and keep it in view", async ({ page, open, ui }) => {
  await open(MANY);
  await ui.confirmed();
  await ui.button("MCP · big").click();
  await ui.button("Built in").focus();
  for (const key of ["Shift+Tab", "Tab"]) await page.keyboard.press(key);
  const last = Number(await page.getByRole("grid").getAttribute("aria-rowcount")) - 2;
  const moves = [
    ...[10, 20, 30, 40, 50].map((index) => ["PageDown", index]),
    ["End", last],
    ...Array.from({ length: 35 }, (_, step) => ["ArrowUp", last - 1 - step]),
    ["Home", 0],
  ];
  for (const [key, index] of moves) {
    await page.keyboard.press(key);
    await expect(page.locator(`[data-index="${index}"] :focus`)).toBeInViewport();
  }
});

test("a search from far down the table shows its matches, and clearing it brings the rest back", async ({
  page,
  open,
  ui,
}) => {
  await open(MANY);
  await ui.confirmed();
  await ui.button("MCP · big").click();
  await page.evaluate(() => scrollTo(0, 9000));
  await page.getByRole("searchbox").fill("tool_599");
  await expect(ui.row("mcp__big__tool_599")).toBeInViewport();
  await page.getByRole("searchbox").fill("no such tool anywhere");
  await ui.button("Clear the search and filters").click();
  await expect(ui.row("read")).toBeInViewport();
});
