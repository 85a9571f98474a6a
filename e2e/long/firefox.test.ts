import { createSandbox, docsServer, startDashboard } from "@toolscope/testkit";
import { expect, test } from "vitest";
import { startFirefox } from "./firefox.ts";

test("the dashboard works in Firefox, with no error on the page", { timeout: 240_000 }, async ({ annotate }) => {
  await using box = await createSandbox(docsServer({ exposure: "direct" }));
  const dashboard = await startDashboard(box);
  const firefox = await startFirefox(box);
  await annotate(`Firefox ${firefox.version}`);
  const shows = (selector: string, text: string) =>
    expect
      .poll(async () => ({ errors: firefox.errors, text: await firefox.text(selector) }), { timeout: 30_000 })
      .toEqual({ errors: [], text: expect.stringContaining(text) });

  await firefox.goto(dashboard.url);
  await shows('[aria-label="Status"]', "Confirmed by Pi");

  await firefox.click('[data-tool="grep"] [role="switch"]');
  await shows('[data-tool="grep"][data-state="declared"]', "unsaved");

  await firefox.click('[data-tool="read"] .cell-result button');
  await shows(':popover-open[data-placed="true"]', "The model cannot reach it");
  await firefox.click(":popover-open button", "Off");
  await shows('[data-tool="read"][data-state="off"]', "unsaved");

  await firefox.click(".group-name", "docs");
  await shows('.group-name[aria-expanded="false"]', "docs");

  await firefox.click("header button", "Share");
  await shows(':popover-open[data-placed="true"]', "Copy as a command");

  for (const [view, heading] of [
    ["Request", "The request"],
    ["Sessions", "0 sessions"],
    ["Compare", "differ"],
    ["Tools", "before you type"],
  ]) {
    await firefox.click("nav button", view);
    await shows("h1", heading);
  }
});
