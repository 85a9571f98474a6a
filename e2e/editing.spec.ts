import { chmodSync } from "node:fs";
import { docsServer, extension, sentTools, TRUSTED } from "@toolscope/testkit";
import { expect, test } from "./dashboard.ts";

const SETTINGS = "agent/settings.json";
const WEB = { "agent/extensions/web.ts": extension(["web_search", "web_fetch"]) };

test("a list that is edited and saved makes a real Pi send exactly the previewed tools", async ({ page, open, ui }) => {
  const { box } = await open({ ...WEB, ...TRUSTED, [SETTINGS]: '{\n\t"theme": "dark"\n}\n' });
  await ui.confirmed();
  await ui.toggle("bash").click();
  await expect(ui.row("bash")).toContainText("unsaved");
  await expect(ui.status).toHaveText("Preview of unsaved changes");

  await page.getByRole("radio", { name: "This project" }).check();
  const add = page.getByRole("combobox", { name: "Add an entry" });
  await add.fill("gr");
  await page.getByRole("option", { name: "+grep" }).click();
  await add.fill("-write");
  await add.press("Enter");
  await expect(page.getByText("this list edits your user selection")).toBeVisible();
  const previewed = await ui.declared();
  expect(previewed).toEqual(["edit", "grep", "read", "web_fetch", "web_search"]);

  await ui.save();
  await expect(page.getByText(/\/new.*\/reload.*resumed/)).toBeVisible();
  await expect(ui.status).toHaveText("Confirmed by Pi");
  expect((await sentTools(box)).sort()).toEqual(previewed);
  expect(box.read(SETTINGS)).toBe('{\n\t"theme": "dark",\n\t"defaultTools": ["-bash"]\n}\n');

  await ui.button("Undo the save").click();
  await ui.expectDeclared(["read", "bash", "edit", "write", "web_search", "web_fetch"]);
  expect([box.read(SETTINGS), box.exists("project/.pi/settings.json")]).toEqual(['{\n\t"theme": "dark"\n}\n', false]);
});

test("entries flip, move and go, with undo and redo, and the preview needs no server", async ({ page, open, ui }) => {
  await open({ [SETTINGS]: { defaultTools: ["-read", "+read", "+ls"] } });
  await ui.confirmed();
  await page.route("**/api/**", (route) => route.abort());
  await ui.button("+read: change to -read").press("Alt+ArrowLeft");
  expect(await ui.entries()).toEqual(["+read", "-read", "+ls"]);
  await ui.expectDeclared(["bash", "edit", "write", "ls"]);
  await page.locator(".entry").nth(2).dragTo(page.locator(".entry").first());
  expect(await ui.entries()).toEqual(["+ls", "+read", "-read"]);
  await ui.button("+ls: change to -ls").click();
  await ui.button("-ls: change to ls").click();
  await expect(page.getByText("this list replaces Pi's defaults")).toBeVisible();
  await ui.expectDeclared(["ls"]);

  for (const entry of ["ls", "+read", "-read"]) await ui.button(`Remove ${entry}`).click();
  await ui.expectDeclared(["read", "bash", "edit", "write"]);
  await ui.button("Undo").click();
  await page.keyboard.press("Control+z");
  expect(await ui.entries()).toEqual(["+read", "-read"]);
  await ui.button("Redo").click();
  expect(await ui.entries()).toEqual(["-read"]);
});

test("a draft survives a reload and an outside change, and a conflict is reviewed", async ({ page, open, ui }) => {
  const { box } = await open({ [SETTINGS]: {} });
  await ui.toggle("bash").click();
  await page.reload();
  await expect(ui.row("bash")).toContainText("unsaved");
  box.write({ [SETTINGS]: { theme: "light", defaultTools: ["+ls"] } });
  await expect(page.getByText("changed on disk after you began")).toBeVisible();
  await ui.button("Review and save").click();
  await expect(ui.dialog.locator('[data-sign="-"]')).toContainText("+ls");
  await ui.button("Save").click();
  await expect.poll(() => box.json(SETTINGS)).toEqual({ theme: "light", defaultTools: ["-bash"] });
});

test("every switch works, each in the right file, and the companion is installed only on consent", async ({
  page,
  open,
  ui,
}) => {
  const { box } = await open({ ...WEB, ...docsServer({ exposure: "direct" }) });
  await ui.confirmed();
  await ui.toggle("web_search").click();
  await ui.button(/state of web_fetch/).click();
  await ui.button(/^On demand The model/).click();
  await ui.toggle("mcp__docs__delete_page").click();
  const previewed = await ui.declared();
  await ui.button("Review and save").click();
  await expect(ui.dialog).toContainText(/settings\.json.*mcp\.json|mcp\.json.*settings\.json/);
  await expect(ui.dialog).toContainText("confirms it");
  expect(box.exists("agent/extensions/toolscope")).toBe(false);
  await ui.button("Install the companion and save").click();
  await expect(ui.status).toHaveText("Confirmed by Pi");
  expect((await sentTools(box)).sort()).toEqual(previewed);
  expect(box.json(SETTINGS)).toEqual({ toolscope: { off: ["web_search"], onDemand: ["web_fetch"] } });

  await ui.button(/^Pi 1/).click();
  await ui.button("Remove the companion").click();
  await expect(page.getByText("rules do nothing without the companion").first()).toBeVisible();
});

test("presets and group menus are previewed, and the panel says what can still write", async ({ page, open, ui }) => {
  const { box } = await open({ ...WEB, ...docsServer(), ...TRUSTED });
  await ui.confirmed();
  await page.getByRole("tab", { name: "What can still write?" }).click();
  await expect(ui.inspector).toContainText("7 tools may change something");
  await ui.button("Set all of web.ts").click();
  await ui.button(/^Balanced/).click();
  await ui.dialog.getByRole("checkbox", { name: "web_fetch" }).check();
  await ui.button(/^Keep 1/).click();
  await expect(ui.row("web_search")).toHaveAttribute("data-state", "on-demand");
  await ui.button("Discard").click();

  await page.getByRole("radio", { name: "This project" }).check();
  await ui.button("Presets").click();
  await ui.button(/^Read-only/).click();
  await ui.inspector.getByRole("button", { name: "Run in Pi" }).click();
  await expect(ui.inspector).toContainText("can reach no tool that changes anything");
  await expect(ui.inspector).toContainText(
    /If the project is not trustedAlso bash, edit, write.*If the companion is missingAlso web_search and web_fetch/,
  );
  await ui.save("Install the companion and save");
  expect(await sentTools(box)).toEqual(["read", "grep", "find", "ls"]);
});

test("a switch that cannot work says why", async ({ page, open, ui }) => {
  await open({ "agent/extensions/a.ts": extension([{ name: "secret", exposure: "hidden" }]) });
  await ui.toggle("secret").click();
  await expect(page.getByText(/secret cannot be switched.*hidden exposure/)).toBeVisible();
  await expect(ui.toggle("secret")).not.toBeChecked();
});

test("when Pi disagrees with the preview, the review shows its answer", async ({ open, ui }) => {
  const code = 'pi.on("session_start", () => pi.setActiveTools([...pi.getActiveTools(), "bash"]));';
  const { box } = await open({ "agent/extensions/a.ts": extension([], code) });
  await ui.confirmed();
  await ui.toggle("bash").click();
  await ui.button("Review and save").click();
  await expect(ui.dialog).toContainText(
    /Pi disagrees with the preview.*bash is declared. a.ts turns it on at session_start/,
  );
  await ui.button("Make the preview hold").click();
  await ui.button("Install the companion and save").click();
  await expect(ui.dialog).toBeHidden();
  expect(await sentTools(box)).toEqual(["read", "edit", "write"]);
});

test("a read-only file gets a snippet to copy", async ({ page, context, open, ui }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const { box } = await open({ [SETTINGS]: {} });
  chmodSync(box.path(SETTINGS), 0o444);
  await ui.toggle("bash").click();
  await ui.button("Review and save").click();
  await ui.button("Copy the snippet").click();
  expect(JSON.parse(await page.evaluate(() => navigator.clipboard.readText()))).toEqual({ defaultTools: ["-bash"] });
  await expect(ui.dialog).toContainText("confirms it");
  await expect(ui.button("Save")).toBeDisabled();
});
