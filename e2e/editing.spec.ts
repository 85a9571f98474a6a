import { chmodSync, rmSync } from "node:fs";
import { docsServer, extension, sentTools, TRUSTED } from "@toolscope/testkit";
import { expect, test } from "./dashboard.ts";

const SETTINGS = "agent/settings.json";
const PROJECT = "project/.pi/settings.json";
const WEB = { "agent/extensions/web.ts": extension(["web_search", "web_fetch"]) };

test("a list that is edited and saved makes a real Pi send exactly the previewed tools", async ({ page, open, ui }) => {
  const { box } = await open({ ...WEB, ...TRUSTED, [SETTINGS]: '{\n\t"theme": "dark"\n}\n' });
  await ui.confirmed();
  await ui.toggle("bash").click();
  await expect(ui.row("bash")).toContainText("unsaved");
  await expect(ui.status).toHaveText("Preview of unsaved changes");

  await page.getByRole("radio", { name: "This project" }).check();
  const add = ui.scope("This project").getByRole("combobox", { name: "Add an entry" });
  await add.fill("gr");
  await page.getByRole("option", { name: "+grep" }).click();
  await add.fill("-write");
  await add.press("Enter");
  await expect(page.getByText("edits your user selection")).toBeVisible();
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
  await expect(page.getByText("replaces Pi's defaults")).toBeVisible();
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
  box.write({ [SETTINGS]: { theme: "light", defaultTools: ["+bash"] } });
  await expect(page.getByText("changed on disk after you began")).toBeVisible();
  await ui.button("Review and save").click();
  await expect(ui.dialog.locator('[data-sign="-"]')).toContainText("+bash");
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
  await ui.saveReviewed("Install the companion and save");
  await expect(ui.status).toHaveText("Confirmed by Pi");
  expect((await sentTools(box)).sort()).toEqual(previewed);
  expect(box.json(SETTINGS)).toEqual({ toolscope: { off: ["web_search"], onDemand: ["web_fetch"] } });

  await ui.button("More").click();
  await ui.button("Remove the companion").click();
  await expect(page.getByText("rules do nothing without the companion").first()).toBeVisible();
});

test("presets and group menus are previewed, and the panel says what can still write", async ({ page, open, ui }) => {
  const { box } = await open({ ...WEB, ...docsServer(), ...TRUSTED });
  await ui.confirmed();
  await ui.showWriters();
  await expect(ui.inspector).toContainText("7 tools may change something");
  await ui.button("Set all of web.ts").click();
  await ui.button("Set all on demand").click();
  await expect(ui.row("web_search")).toHaveAttribute("data-state", "on-demand");
  await ui.button("Discard").click();

  await page.getByRole("radio", { name: "This project" }).check();
  await ui.button("Presets and profiles").click();
  await ui.button(/^Read-only/).click();
  await ui.inspector.getByRole("button", { name: "Run in Pi" }).click();
  await expect(ui.inspector).toContainText("can reach no tool that changes anything");
  await expect(ui.inspector).toContainText(
    /If the project is not trustedAlso bash, edit, write.*In a clone, without your companionAlso web_search, web_fetch, mcp__docs__search/,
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

test("a read-only file gets steps to follow, and the draft's other files can be saved", async ({
  page,
  context,
  open,
  ui,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const { box } = await open({ ...TRUSTED, [SETTINGS]: { defaultTools: ["-bash"] } });
  chmodSync(box.path(SETTINGS), 0o444);
  await ui.button("Remove -bash").click();
  await ui.button("Review and save").click();
  await ui.button("Copy the steps").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('Remove "defaultTools"');
  await expect(ui.dialog).toContainText("confirms it");
  await expect(ui.button("Save")).toBeDisabled();
  await ui.button("Keep editing").click();

  await page.getByRole("radio", { name: "This project" }).check();
  await ui.toggle("ls").click();
  await ui.save("Save the other files");
  expect(box.json(PROJECT)).toEqual({ defaultTools: ["+ls"] });
  await expect(ui.toast).toContainText(/Saved in part.*stay in the draft/);
  await expect(ui.row("bash")).toContainText("unsaved");
});

test("both scopes show their lists, rules and MCP overrides, and each entry can be removed", async ({
  page,
  open,
  ui,
}) => {
  const { box } = await open({
    ...WEB,
    ...TRUSTED,
    ...docsServer({ toolExposure: { "delete_*": "hidden", search: "direct" } }),
    [SETTINGS]: { defaultTools: ["+ls"], toolscope: { off: ["web_search", "web_fetch"] } },
    [PROJECT]: { defaultTools: ["+grep"], toolscope: { only: ["read"] } },
    "project/.pi/mcp.json": { mcpServers: { docs: { enabled: false } } },
  });
  await expect(page.getByRole("radio", { name: "This project" })).toBeChecked();
  expect(await ui.entries()).toEqual(["+ls", "+grep"]);
  await ui.scope("User").getByText("Also here: 2 rules, 2 MCP overrides").click();
  await ui.scope("This project").getByText("Also here: 1 rule, 1 MCP override").click();
  await ui.expectAccessible();
  await ui.button("Remove web_search from Off").click();
  await expect(ui.toast).toBeHidden({ timeout: 1000 });
  for (const entry of ["search: direct from docs", "read from Only", "enabled: false from docs"])
    await ui.button(`Remove ${entry}`).click();
  await ui.button("Review and save").click();
  await expect(ui.dialog).toContainText("reaches every project");
  await ui.button("Save").click();
  await expect(ui.dialog).toBeHidden();
  expect(box.json(SETTINGS).toolscope).toEqual({ off: ["web_fetch"] });
  expect(box.json("agent/mcp.json").mcpServers.docs.toolExposure).toEqual({ "delete_*": "hidden" });
  expect([box.json(PROJECT), box.json("project/.pi/mcp.json")]).toEqual([{ defaultTools: ["+grep"] }, {}]);
});

test("the editor grows without moving the table, on a narrow screen too", async ({ page, open, ui }) => {
  await page.setViewportSize({ width: 400, height: 800 });
  await open({ [SETTINGS]: {} });
  await ui.confirmed();
  const gap = async () => {
    const [headline, row] = [await page.locator(".headline").boundingBox(), await ui.row("read").boundingBox()];
    return headline && row && Math.round(row.y - headline.y - headline.height);
  };
  const before = await gap();
  await ui.toggle("bash").click();
  await expect(ui.button("Review and save")).toBeInViewport();
  expect(await gap()).toBe(before);
  await ui.expectAccessible();
});

test("Balanced starts from the saved choice", async ({ page, open, ui }) => {
  await open(WEB);
  await ui.confirmed();
  const choose = async () => {
    await ui.button("Presets and profiles").click();
    await ui.button(/^Balanced/).click();
  };
  const box = (name: string) => ui.dialog.getByRole("checkbox", { name });
  await choose();
  await box("web_fetch").check();
  await box("write").uncheck();
  await ui.button(/^Keep 4/).click();
  await ui.save("Install the companion and save");
  await page.reload();
  await ui.confirmed();
  await choose();
  await expect(box("web_fetch")).toBeChecked();
  for (const name of ["write", "web_search"]) await expect(box(name)).not.toBeChecked();
});

test("the list takes shortcuts from Add, ignores dropped text, and says what a removal turns on", async ({
  page,
  open,
  ui,
}) => {
  await open({ [SETTINGS]: { defaultTools: ["read"] } });
  await ui.confirmed();
  const add = ui.scope("User").getByRole("combobox");
  await add.fill("ls");
  await add.press("Enter");
  await page.locator(".entry").nth(1).dispatchEvent("drop");
  await add.fill("gr");
  await add.press("Control+z");
  expect(await ui.entries()).toEqual(["read", "ls"]);
  await add.press("Control+s");
  await ui.button("Keep editing").click();
  await add.fill("");
  await add.press("Control+z");
  expect(await ui.entries()).toEqual(["read"]);
  await ui.button("Remove read").click();
  await expect(ui.toast).toContainText("bash, edit and write are now declared too");
});

test("the review names a typo and is not green, and its button holds still", async ({ page, open, ui }) => {
  await open({ [SETTINGS]: {} });
  await ui.confirmed();
  const { promise: released, resolve: release } = Promise.withResolvers<void>();
  await page.route("**/api/ask*", (route) => released.then(() => route.continue()));
  await ui.scope("User").getByRole("combobox").fill("+gre");
  await page.keyboard.press("Enter");
  await ui.button("Review and save").click();
  await expect(ui.dialog).toContainText("is checking the draft");
  const place = await ui.button("Save").boundingBox();
  release();
  await expect(ui.dialog).toContainText("confirms it");
  expect(await ui.button("Save").boundingBox()).toEqual(place);
  await expect(ui.dialog.locator('.note:is([data-tone="warning"], [data-tone="error"])')).toContainText("gre");
  await expect(ui.dialog.locator('[data-tone="success"]')).toHaveCount(0);
});

test("a save in an untrusted project says so, until something changes", async ({ page, open, ui }) => {
  const { box } = await open({ [PROJECT]: {} });
  for (const change of [() => ui.button("Remove -bash").click(), () => box.write(TRUSTED)]) {
    await ui.scope("This project").getByRole("combobox").fill("-bash");
    await page.keyboard.press("Enter");
    await ui.button("Review and save").click();
    await expect(ui.dialog).toContainText("inactive until you trust");
    await ui.button("Save").click();
    await expect(ui.toast).toContainText(/Saved.*inactive until you trust/);
    await expect(ui.toast).toHaveAttribute("data-tone", "warning");
    await expect(ui.button("Remove -bash")).toBeVisible();
    await change();
    await expect(ui.toast).toBeHidden();
    box.write({ [PROJECT]: {} });
    await expect(ui.button("Review and save")).toBeDisabled();
    await expect(ui.button("Remove -bash")).toBeHidden();
  }
});

test("the review of a project edit says where it does not hold, and mends what it can", async ({ page, open, ui }) => {
  const { box } = await open({ ...WEB, ...TRUSTED, "project/.git/HEAD": "", "project/src/.keep": "" });
  await ui.confirmed();
  await page.getByRole("radio", { name: "This project" }).check();
  await ui.toggle("bash").click();
  await ui.toggle("web_fetch").click();
  await ui.button("Review and save").click();
  const gaps = page.getByRole("list", { name: "Where this does not hold" }).getByRole("listitem");
  await expect(gaps).toHaveText([
    "If the project is not trusted, bash and web_fetch are back.",
    /^If Pi starts in a subfolder, bash is back/,
    /^In a clone, without your companion, web_fetch is back/,
  ]);
  await ui.button("Add a rule that holds there").click();
  await ui.button("Put the companion in the project").click();
  await expect(gaps).toHaveCount(1);
  await ui.button("Install the companion and save").click();
  await expect(page.getByText(/^Saved/)).toBeVisible();

  const policy = ["read", "edit", "write", "web_search"];
  expect(await sentTools({ ...box, cwd: box.path("project/src") })).toEqual(policy);
  rmSync(box.path("agent/extensions/toolscope"), { recursive: true });
  expect(await sentTools(box)).toEqual(policy);
});

test("the header fits a 1280 px window while there is a draft", async ({ page, open, ui }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  const folder = "a-project-with-a-rather-long-name";
  await open({ "agent/trust.json": '{ "$ROOT": true }', [`${folder}/.pi/settings.json`]: {} }, [
    "--project",
    `../${folder}`,
  ]);
  await ui.confirmed();
  await ui.toggle("bash").click();
  await expect(ui.status).toHaveText("Preview of unsaved changes");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(1280);
});
