import { docsServer, extension, server, TRUSTED } from "@toolscope/testkit";
import { expect, test } from "./dashboard.ts";

const SETTINGS = "agent/settings.json";
const SEARCH = {
  name: "web_search",
  description: "<img src=x onerror=alert(1)> **Search**",
  parameters: {
    type: "object",
    required: ["query"],
    properties: { query: { type: "string", description: "What to find" } },
  },
  promptSnippet: "Search the web",
  promptGuidelines: ["Cite your sources."],
  annotations: { readOnlyHint: true },
};
const WEB = { "agent/extensions/web.ts": extension([SEARCH, "bash"]) };

test("the page paints from the files first, shows progress, and then says that Pi confirmed it", async ({
  page,
  open,
  ui,
}) => {
  await open({
    [SETTINGS]: { defaultTools: ["read"] },
    "agent/mcp.json": { mcpServers: { slow: server(["find", "--delay=3000"], { exposure: "direct" }) } },
  });
  await expect(ui.status).toHaveText("Preview · Pi is starting its servers…");
  await expect(ui.heading).toHaveText(/^(At least )?1 tool/);
  await ui.confirmed();
  await expect(ui.heading).toHaveText(/^2 tools,/);
  await ui.button("More").click();
  await expect(page.getByRole("banner")).toContainText("Pi 1.11.0The one embedded");
  await page.keyboard.press("Escape");
});

test("a mark says why, and the details stay text", async ({ page, open, ui }) => {
  await open({ ...WEB, [SETTINGS]: { defaultTools: ["-web_search"] } });
  await ui.button("User: web_search has no effect").click();
  await expect(ui.inspector.locator('li[aria-current="true"]')).toContainText(/This has no effect.*settings\.json:3/);
  for (const text of [
    SEARCH.description,
    "queryrequiredstringWhat to find",
    "Cite your sources.",
    "Read-onlyYes",
    "DestructiveNot declared",
    "unverified",
    "Scopeuser",
  ]) {
    await expect(ui.inspector).toContainText(text);
  }
  await expect(page.locator("img")).toHaveCount(0);
  await ui.button("Turn it off for real").click();
  await expect(ui.toggle("web_search")).not.toBeChecked();
  await ui.button("bash").click();
  await expect(ui.inspector).toContainText(/web\.ts wins, over the built-in tool/);
});

test("search, filters and sorting combine, and live in the address", async ({ page, open, ui }) => {
  await open({ ...WEB, ...docsServer() });
  await ui.confirmed();
  await page.keyboard.press("/");
  await page.keyboard.type("SEARCH");
  await ui.choose(/^Filter/, "Activity", "Inactive");
  await ui.choose(/^Filter/, "Sort", "By name");
  await expect(page).toHaveURL(/words=SEARCH.*activity=inactive.*sort=name/);
  await page.reload();
  await expect(page.locator(".tool-name")).toHaveText(["find", "grep", "mcp__docs__search", "tool_search"]);
  await expect(page.getByText("14 registered · 6 active · 6 declared · 4 shown")).toBeVisible();
  expect(page.url()).not.toContain("token");
});

test("flags are previewed as they are typed, and Pi runs models and variables", async ({ page, open, ui }) => {
  const code = `pi.on("session_start", (_event, { model }) => pi.setActiveTools(pi.getActiveTools().filter((name) =>
    !(name === "edit" && model.id === "gpt-other") && !(name === "write" && process.env.PI_TEST_MODE))));`;
  await open({ "agent/extensions/a.ts": extension([], code) });
  await ui.confirmed();
  await ui.command.fill("pi --tools +grep,-bash hi");
  await ui.expectDeclared(["read", "edit", "write", "grep"]);
  await expect(ui.button("Flags: grep turned on")).toBeVisible();
  await expect(ui.status).toHaveText("Preview with these flags");
  await ui.choose(/^Launch/, "Pi version", "1.0.4");
  await ui.expectDeclared([]);
  await expect(ui.status).toHaveText("Prediction for Pi 1.0.4");
  await ui.choose(/^Launch/, "Pi version", "");
  await ui.command.fill("pi -t read,+ls");
  await expect(page.getByText("Error: -t: tool names cannot be mixed with +name or -name entries")).toBeVisible();

  await ui.command.fill("PI_TEST_MODE=on pi");
  await ui.choose(/^Launch/, "Model", "local/gpt-other");
  await ui.button("Run in Pi").click();
  await ui.confirmed();
  await ui.expectDeclared(["read", "bash"]);
  await ui.button("Share").click();
  await ui.button(/^Copy as a command/).click();
  await expect(ui.dialog.locator("pre")).toHaveText("PI_TEST_MODE=on pi --model local/gpt-other --tools read,bash");
  await page.getByRole("radio", { name: "Markdown table" }).check();
  await expect(ui.dialog.locator("pre")).toContainText("| `edit` | Off | builtin |");
});

test("the request view shows the declarations and each tool's part of the prompt", async ({ page, open, ui }) => {
  await open(WEB);
  await ui.button("Request").click();
  await ui.button(/^web_search/).click();
  await expect(page.getByRole("region", { name: "Declarations" })).toContainText('"function": { "name": "web_search"');
  await expect(page.locator('mark[data-tool="web_search"]')).toHaveText([
    "- web_search: Search the web",
    "- Cite your sources.",
  ]);
  await ui.expectAccessible();
});

test("two set-ups are compared, and Pi runs in a project only once it is opened", async ({ page, open, ui }) => {
  const { box } = await open({
    "agent/trust.json": '{ "$ROOT/project": true, "$ROOT/other": true }',
    "agent/extensions/a.ts": extension([], 'fs.appendFileSync("$ROOT/log", process.cwd() + "\\n");'),
    "project/.pi/settings.json": { defaultTools: ["-bash"] },
    "other/.pi/settings.json": { defaultTools: ["-bash", "+ls"] },
  });
  await ui.confirmed();
  await ui.button("Compare").click();
  await expect(page.getByRole("row", { name: /^bash/ })).toContainText(/Off.*Project.*Declared.*\+\d+/);
  await ui.expectAccessible();
  const right = page.getByRole("region", { name: "Right" });
  await right.getByRole("button", { name: /^Project/ }).click();
  await expect(ui.button("~/other")).toBeVisible();
  expect(box.lines("log")).not.toContain(box.path("other"));
  await ui.button("~/other").click();
  await expect(page.getByRole("rowheader")).toHaveText(["ls"]);
  await expect(right).toContainText("Confirmed by Pi");
  await expect(page).toHaveURL(/sides=.*other/);
  await page.reload();
  await expect(page.getByRole("rowheader")).toHaveText(["ls"]);
  await ui.button("Two projects").click();
  await expect(right).toContainText("Choose the project");
  await expect(page.getByRole("rowheader")).toHaveCount(0);

  await ui.button("Tools").click();
  await page.getByRole("banner").getByRole("button", { name: "Project: ~/project" }).click();
  await page.getByRole("textbox", { name: "Path of a project" }).fill("~/other");
  await ui.button("Open").click();
  await ui.expectDeclared(["read", "edit", "write", "ls"]);
});

for (const colorScheme of ["light", "dark"] as const) {
  for (const width of [400, 1440]) {
    const tag = (colorScheme === "light") === (width === 400) ? [] : ["@long"];
    test(`${colorScheme} at ${width} px has no axe violation and no sideways scroll`, { tag }, async ({
      page,
      open,
      ui,
    }) => {
      await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      await page.setViewportSize({ width, height: 900 });
      await open({ ...WEB, ...docsServer(), ...TRUSTED, [SETTINGS]: { defaultTools: ["-web_search", "+nope"] } });
      await ui.confirmed();
      await ui.expectAccessible();
      await ui.toggle("web_search").click();
      await ui.button("web_search").click();
      await ui.expectAccessible();
      await ui.button(/^Overview/).click();
      await ui.button("Review and save").click();
      await expect(ui.dialog).toContainText("confirms it");
      await ui.expectAccessible();
      await page.keyboard.press("Escape");
      for (const view of ["Request", "Sessions", "Compare", "Tools"]) {
        await ui.button(view).click();
        await ui.expectAccessible();
        expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), view).toBe(true);
      }
    });
  }
}

test("the keyboard alone reaches any of 600 rows, switches it and saves", async ({ page, open, ui }) => {
  const { box } = await open({
    "agent/mcp.json": { mcpServers: { big: server(["--many=600"], { exposure: "direct" }) } },
  });
  await ui.confirmed();
  await page.goto(`${page.url().split("#")[0]}#opened=mcp:big`);
  await expect(ui.row("mcp__big__tool_0")).toBeVisible();
  expect(await page.getByRole("row").count()).toBeLessThan(60);
  await ui.button(/^Launch/).focus();
  for (const key of ["Tab", "End"]) await page.keyboard.press(key);
  await expect(ui.button("Pi's text")).toBeFocused();
  for (const key of ["ArrowUp", "ArrowUp", "Space"]) await page.keyboard.press(key);
  await expect(ui.toggle("mcp__big__tool_598")).not.toBeChecked();
  for (const key of ["ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(ui.inspector).toContainText("toolExposure maps tool_598 to hidden");
  await page.keyboard.press("Control+s");
  await expect(ui.dialog).toContainText("confirms it");
  await ui.button("Save").press("Enter");
  await expect.poll(() => box.json("agent/mcp.json").mcpServers.big.toolExposure).toEqual({ tool_598: "hidden" });
});
