import { once } from "node:events";
import { extension, sentTools, server, startDashboard } from "@toolscope/testkit";
import { expect, partsOf, test } from "./dashboard.ts";

const SETTINGS = "agent/settings.json";

test("broken JSON is placed, and repaired only after a review", async ({ page, open, ui }) => {
  const { box } = await open({ [SETTINGS]: '{\n  // no shell\n  "defaultTools": ["-bash"],\n}\n' });
  await expect(page.getByText(/line 2, column 3: JSON has no comments/).first()).toBeVisible();
  await ui.toggle("write").click();
  await expect(page.getByText("must be repaired first")).toBeVisible();
  await ui.button("Repair the file").first().click();
  await ui.expectDeclared(["read", "edit", "write"]);
  await ui.save();
  expect(await sentTools(box)).toEqual(["read", "edit", "write"]);
});

test("with no Pi, the page names the cause, previews, and can still save", async ({ page, open, ui }) => {
  const { box } = await open({ [SETTINGS]: {} }, ["--pi", "/nowhere/pi"]);
  await expect(page.getByText(/Cannot start Pi at \/nowhere\/pi/).first()).toBeVisible();
  await expect(ui.status).toHaveText("Pi gave no answer · preview");
  await ui.toggle("bash").click();
  await ui.button("Review and save").click();
  await ui.button("Save without Pi's check").click();
  await expect.poll(() => box.json(SETTINGS)).toEqual({ defaultTools: ["-bash"] });
});

test("a name clash and a failed server are named, and the page recovers when they are mended", async ({
  page,
  open,
  ui,
}) => {
  const { box } = await open({
    "agent/extensions/a.ts": extension(["twin"]),
    "agent/extensions/b.ts": extension(["twin"]),
    "agent/mcp.json": { mcpServers: { docs: server(["--exit"]) } },
  });
  await expect(ui.heading).toHaveText("Pi will not start like this");
  await expect(page.getByText(/a\.ts and .*b\.ts both register twin/).first()).toBeVisible();
  await ui.row("twin").getByText("twin", { exact: true }).click();
  await expect(ui.inspector).toContainText("none of them wins");
  box.write({ "agent/extensions/b.ts": extension(["other"]) });
  await expect(ui.status).toHaveText("Partial · mcp:docs not seen");
  await expect(page.locator('[data-group="mcp:docs"]')).toContainText("Tools unknown. The server failed");
});

test("the page says when the server is gone, and recovers with its draft", async ({ page, context, open, ui }) => {
  const { box, server: first } = await open({ [SETTINGS]: {} });
  await ui.confirmed();
  await ui.toggle("bash").click();
  first.child.kill("SIGKILL");
  await once(first.child, "exit");
  await expect(page.getByRole("alert")).toContainText("server is gone");
  await expect(ui.status).toContainText("Preview");
  await ui.toggle("ls").click();

  // A new launch has a new secret, which the tab that it opens hands to the old one.
  const second = await startDashboard(box, ["--port", new URL(first.origin).port]);
  await expect(page.getByRole("alert")).toContainText("needs the secret");
  await (await context.newPage()).goto(second.url);
  await expect(page.getByRole("alert")).toBeHidden();
  await ui.save();
  expect(box.json(SETTINGS)).toEqual({ defaultTools: ["-bash", "+ls"] });
});

test("an untrusted project is labelled approximate until Pi is run in it", async ({ open, ui }) => {
  await open({ "project/.pi/settings.json": { defaultTools: ["read"] } });
  await expect(ui.status).toHaveText("Partial · Pi ran in an empty folder");
  await ui.button("Run Pi here, still untrusted").click();
  await expect(ui.status).toHaveText("Confirmed by Pi");
  await ui.expectDeclared(["read", "bash", "edit", "write"]);
});

test("twenty tabs all follow the files, and the first can still review and save", { tag: "@long" }, async ({
  page,
  context,
  open,
  ui,
}) => {
  const { box, server } = await open({ [SETTINGS]: {} });
  const others = [];
  for (let tab = 1; tab < 20; tab++) {
    const other = await context.newPage();
    await other.goto(server.url);
    others.push(partsOf(other));
  }
  await page.bringToFront();
  await ui.toggle("bash").click();
  await ui.save();
  expect(box.json(SETTINGS)).toEqual({ defaultTools: ["-bash"] });
  for (const other of others) await expect(other.status).toHaveText("Confirmed by Pi");
});

test("a view that cannot load says so, and the others go on working", async ({ page, open, ui }) => {
  await page.route("**/later-views-*.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: "export {}" }),
  );
  await open();
  await ui.button("Compare").click();
  await expect(page.getByRole("grid")).toBeHidden();
  await expect(page.getByRole("alert")).toContainText("This view cannot be shown");
  await ui.button("Tools").click();
  await ui.expectDeclared(["read", "bash", "edit", "write"]);
});
