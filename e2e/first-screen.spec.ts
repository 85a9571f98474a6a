import { docsServer, extension, server, skill, TRUSTED } from "@toolscope/testkit";
import { expect, openProject, test } from "./dashboard.ts";

const nested = {
  type: "object",
  properties: { edits: { type: "array", items: { type: "object", properties: { deepKey: { type: "string" } } } } },
};
const LARGE = {
  ...TRUSTED,
  "agent/extensions/cheap.ts": extension([{ name: "cheap_a", parameters: nested }, "cheap_b"]),
  "agent/extensions/dear.ts": extension([{ name: "dear_a", description: "d".repeat(20_000) }]),
  "agent/mcp.json": { mcpServers: { files: server(["--many=14"], { exposure: "direct" }) } },
  "project/AGENTS.md": "Rhyme.",
  ...skill("agent/skills", "mine"),
};

test.use({ viewport: { width: 1280, height: 720 } });

test("a large set-up starts folded and dearest first, and no edit moves a row", async ({ page, open, ui }) => {
  await open(LARGE);
  await ui.confirmed();
  const groups = page.locator(".group-name");
  await expect(groups).toHaveText(["Built in", "dear.ts", "files", "cheap.ts", "Instructions", "Skills", "Pi's text"]);
  await expect(groups.last()).toBeInViewport();
  await page
    .getByRole("group", { name: "Parts of the request" })
    .getByRole("button", { name: /^MCP · files/ })
    .click();
  await expect(ui.row("mcp__files__tool_0")).toBeInViewport();

  const places = () =>
    page
      .locator("[data-index]")
      .evaluateAll((rows) =>
        rows.map((row) => `${row.dataset.tool ?? row.dataset.group} ${row.getBoundingClientRect().top + scrollY}`),
      );
  const before = await places();
  for (const name of ["write", "All of dear.ts", "All of MCP · files"]) {
    await ui.toggle(name).click();
    await expect(ui.toggle(name)).not.toBeChecked();
    expect(await places()).toEqual(before);
  }

  await ui.button("Discard").click();
  await page.getByRole("searchbox").fill("deepKey");
  await ui.expectDeclared(["cheap_a"]);
  await expect(page.locator('[data-group="cheap.ts"] .cell-tokens')).toHaveText(
    await ui.row("cheap_a").locator(".cell-tokens").innerText(),
  );

  await page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
  for (const control of [ui.button("History"), ui.status, ui.button("More")])
    await expect(control).toBeInViewport({ ratio: 1 });
});

test("an address for another project offers it, and runs nothing there", async ({ page, context, open, ui }) => {
  const { box } = await open({
    "other/a.txt": "",
    "agent/extensions/a.ts": extension([], 'fs.appendFileSync("$ROOT/log", process.cwd() + "\\n");'),
  });
  await ui.confirmed();
  await openProject(page, "~/other");
  await expect(page).toHaveURL(/project=%7E%2Fother/);
  box.write({ "third/a.txt": "" });
  const second = await context.newPage();
  await second.goto(page.url().replace("other", "third"));
  await expect(second.getByText("This address is for ~/third")).toBeVisible();
  expect(box.lines("log")).not.toContain(box.path("third"));
  await second.getByRole("button", { name: "Open that project" }).click();
  await expect(second.getByRole("banner").locator(".project-path")).toHaveText("~/third");
  await expect(second.getByText("This address is for")).toBeHidden();
});

test("the Tools view waits behind another as it was left, and takes no key there", async ({ page, open, ui }) => {
  await open({ "agent/settings.json": {} });
  await ui.confirmed();
  await ui.toggle("bash").click();
  const adding = ui.scope("User").getByRole("combobox", { name: "Add an entry" });
  await adding.fill("+gr");
  await ui.button("History").click();
  await expect(page.getByRole("grid")).toBeHidden();
  await ui.expectAccessible();
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Control+s");
  await ui.button("Tools").click();
  await expect(ui.dialog).toBeHidden();
  await expect(adding).toHaveValue("+gr");
  await ui.expectDeclared(["read", "edit", "write"]);

  await ui.button("Presets and profiles").click();
  await ui.button(/^Save as a profile/).click();
  await expect(ui.dialog).toBeVisible();
  await page.goBack();
  await ui.button("Compare").click();
  await expect(ui.heading).toHaveText(/^1 tool differs/);
});

test("Request and Compare list the first of many tools, and all on request", async ({ page, open, ui }) => {
  const names = Array.from({ length: 120 }, (_, at) => `tool_${at}`);
  await open({ "agent/settings.json": {}, "agent/extensions/many.ts": extension(names) });
  await ui.confirmed();
  await ui.button("Request").click();
  const declarations = page.getByRole("region", { name: "Declarations" }).getByRole("listitem");
  await expect(declarations).toHaveCount(50);
  await ui.button("Show all 124").click();
  await expect(declarations).toHaveCount(124);

  await ui.button("Compare").click();
  await ui.button("Two flag sets").click();
  const rows = page.getByRole("table").getByRole("rowheader");
  await expect(rows).toHaveCount(100);
  await ui.button("Show all 126").click();
  await expect(rows).toHaveCount(126);
});

test("two clicks on a switch leave no draft, and arrows stay in an open menu", async ({ page, open, ui }) => {
  await open({ ...TRUSTED, "project/.pi/settings.json": { defaultTools: ["+grep", "+find"] } });
  await ui.confirmed();
  for (const isDraft of [true, false, true, false]) {
    await ui.toggle("grep").click();
    await expect(ui.button("Review and save")).toBeEnabled({ enabled: isDraft });
  }
  await ui.button("Declared: change the state of bash").click();
  await page.keyboard.press("ArrowUp");
  await expect(ui.button(/^Off The model cannot/)).toBeFocused();
  await page.keyboard.press("ArrowDown");
  await expect(ui.button(/^Declared In every/)).toBeFocused();
});

test("a third click on a switch says again what else it changes", async ({ open, ui }) => {
  await open(docsServer());
  await ui.confirmed();
  for (const isSaid of [true, false, true]) {
    await ui.toggle("codemode").click();
    await expect(ui.toast.filter({ hasText: "now off too" })).toBeVisible({ visible: isSaid });
  }
});

test("the table holds still while Pi is asked again about a failed server", async ({ page, open, ui }) => {
  await open({ "agent/mcp.json": { mcpServers: { broken: { command: "false" } } } });
  await expect(page.getByText("The model may get more than is shown")).toBeVisible();
  const place = await ui.row("bash").boundingBox();
  await ui.button("Ask Pi again").click();
  await expect(ui.status).toHaveAttribute("data-tone", "busy");
  expect(await ui.row("bash").boundingBox()).toEqual(place);
});

test("each preset says beforehand what the headline then says", async ({ page, open, ui }) => {
  await open(LARGE);
  await ui.confirmed();
  for (const [name, tools] of [
    ["Read-only", "4 tools"],
    ["Pi's defaults", "21 tools"],
    ["Loader only", "1 tool"],
  ]) {
    await ui.button("Presets and profiles").click();
    const preset = ui.button(new RegExp(`^${name} ${tools}, `));
    const promised = await preset.locator(".aside").textContent();
    await expect(ui.button(/^Loader only/)).toBeInViewport();
    await preset.click();
    await expect(ui.heading).toHaveText(`${promised} before you type`);
  }
  await page.locator('[data-tool="read"] .cell-result button').click();
  await expect(page.locator('.menu-item[aria-current="true"]')).toContainText("On demand");
});

test("Tools is where it was left, and Compare asks Pi only once it is shown", async ({ page, open, ui }) => {
  const asked = [];
  page.on("request", (request) => request.url().includes("/api/ask") && asked.push(request.postDataJSON().scenario));
  await open({ ...LARGE, "project/.pi/settings.json": { defaultTools: ["+ls"] } });
  await ui.confirmed();
  await ui.button("MCP · files").click();
  await page.mouse.wheel(0, 150);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(150);
  await expect(page.locator(".sides")).toBeAttached();
  expect(asked).toEqual([]);
  // Playwright's own click would scroll first.
  await ui.button("Compare").dispatchEvent("click");
  await expect(ui.heading).toContainText("1 tool differs");
  await expect.poll(() => asked.map(({ trust }) => trust)).toContain("untrusted");
  await ui
    .button(/^Launch: /)
    .first()
    .click();
  await page.goBack();
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(150);
  await expect(page.locator(":popover-open")).toHaveCount(0);
});

test("Pi is asked what an extension does with the tools that a saved rule kept off", async ({ page, open, ui }) => {
  const holding =
    'pi.on("session_start", () => pi.setActiveTools(pi.getActiveTools().filter((name) => name !== "b")));';
  await open({ "agent/extensions/web.ts": extension(["a", "b"], holding) });
  await ui.confirmed();
  await ui.toggle("All of web.ts").click();
  await ui.save("Install the companion and save");
  await expect(ui.status).toHaveText("Confirmed by Pi");
  await ui.command.fill("pi -xt ls");
  const asked = page.waitForRequest("**/api/ask*");
  await ui.toggle("All of web.ts").click();
  expect((await asked).postDataJSON().scenario.args).toEqual([]);
  await ui.command.fill("");
  await expect(ui.status).toHaveText("Confirmed by Pi · unsaved");
  await ui.expectDeclared(["read", "bash", "edit", "write", "a"]);
  await expect(ui.row("b")).toContainText("Held back");
});
