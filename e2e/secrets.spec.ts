import { chmodSync } from "node:fs";
import { CLI, createSandbox, startNode, until } from "@toolscope/testkit";
import { expect, test } from "./dashboard.ts";

test("a pasted key stays in the field, and a reload still names its flag", async ({ page, open, ui }) => {
  await open();
  await ui.confirmed();
  const sent: string[] = [];
  page.on("request", (request) => sent.push(`${request.url()} ${request.postData()}`));
  const line = "MY_KEY=MARKER pi --api-key MARKER --tools read 'MARKER prompt'";
  await ui.command.fill(line);
  await ui.button("Run in Pi").click();
  await expect(page).toHaveURL(/api-key/);
  await expect(ui.status).toHaveText("Partial · command line not seen");
  await expect(ui.command).toHaveValue(line);
  const kept = await page.evaluate(() => JSON.stringify([location.href, localStorage, sessionStorage]));
  expect(`${kept} ${sent}`).not.toContain("MARKER");

  await page.reload();
  await expect(ui.command).toHaveValue("MY_KEY=… pi --api-key … --tools read");
  await expect(ui.status).toHaveText("Partial · command line not seen");
});

test("the browser is given a code that works once, and never the secret", async ({ page, browser, ui }) => {
  await using box = await createSandbox({ "bin/browser": '#!/bin/sh\necho "$@" > $ROOT/opened\n' });
  chmodSync(box.path("bin/browser"), 0o755);
  let printed = "";
  startNode(box, [CLI, "--port", "0"], { BROWSER: box.path("bin/browser") }).stdout.on("data", (text) => {
    printed += text;
  });
  const address = await until(() => box.lines("opened")[0]);
  const secret = await until(() => /#token=(\S+)/.exec(printed)?.[1]);
  expect(address).not.toContain(secret);

  await page.goto(address);
  await ui.confirmed();
  expect([...new URLSearchParams(new URL(page.url()).hash.slice(1)).keys()]).toEqual(["project"]);
  await page.goto("about:blank");
  await page.goto(address);
  await ui.confirmed();

  const other = await browser.newPage();
  await other.goto(address);
  await expect(other.getByRole("alert")).toContainText("Open the address that it printed");
  await other.close();
});
