// The type checker knows neither the age of a web API nor what the bundled libraries call.
import { docsServer } from "@toolscope/testkit";
import { expect, test } from "./dashboard.ts";

/** Runs in the page. Removes what at least one of Chrome 123, Firefox 128 and Safari 17.5 lacks. */
function removeNewerBuiltIns() {
  const newer = [
    [Iterator.prototype, "map filter take drop flatMap reduce toArray forEach some every find"],
    [Promise, "try"],
    [RegExp, "escape"],
    [Error, "isError"],
    [Map.prototype, "getOrInsert getOrInsertComputed"],
    [Uint8Array, "fromBase64 fromHex"],
    [Uint8Array.prototype, "toBase64 toHex"],
    [URL, "parse"],
    [Response.prototype, "bytes"],
    [Blob.prototype, "bytes"],
    [ReadableStream.prototype, "values"],
    [Document.prototype, "startViewTransition"],
    [Element.prototype, "moveBefore scrollIntoViewIfNeeded"],
    [HTMLDialogElement.prototype, "requestClose"],
    [window, "Iterator Temporal Float16Array URLPattern requestIdleCallback scheduler navigation cookieStore"],
  ];
  for (const [owner, names] of newer) {
    for (const name of names.split(" ")) delete owner[name];
  }
  delete ReadableStream.prototype[Symbol.asyncIterator];
}

test("the page works without the built-ins that the oldest supported browsers lack", async ({ page, open, ui }) => {
  await page.addInitScript(removeNewerBuiltIns);
  const remote = { url: "http://127.0.0.1/mcp", enabled: false };
  const { mcpServers } = docsServer()["agent/mcp.json"];
  const { box } = await open({ "agent/mcp.json": { mcpServers: { ...mcpServers, remote } } });
  await ui.confirmed();
  expect(await page.evaluate(() => [typeof URL.parse, typeof [].values().map])).toEqual(["undefined", "undefined"]);

  await ui.toggle("grep").click();
  await ui.row("read").locator("[popovertarget]").click();
  await page.getByRole("button", { name: "The model cannot reach it" }).click();
  await expect(ui.toggle("read")).not.toBeChecked();
  await ui.save();
  expect(box.read("agent/settings.json")).toContain("grep");

  for (const [view, heading] of [
    ["Request", "The request"],
    ["Sessions", "0 sessions"],
    ["Compare", "differ"],
  ]) {
    await ui.button(view).click();
    await expect(ui.heading).toContainText(heading);
  }
});
