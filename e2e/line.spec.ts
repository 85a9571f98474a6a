import { docsServer, extension, runPi, sentTools, showJson, skill, toolscope } from "@toolscope/testkit";
import { expect, test } from "./dashboard.ts";

const PLAN = {
  "agent/extensions/plan.ts": extension(
    [],
    `pi.registerFlag("plan", { type: "boolean" });
    pi.registerFlag("preset", { type: "string" });
    pi.on("session_start", () => {
      if (pi.getFlag("plan")) pi.setActiveTools(pi.getFlag("preset") === "research" ? ["read", "grep"] : ["read"]);
    });`,
  ),
};

test("a paste of several lines is previewed as the shell would run it", async ({ page, context, open, ui }) => {
  const { box } = await open();
  await ui.confirmed();
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const text = `# don't write\ncd ${box.cwd}\ngit diff | pi \\\n  --provider local --model gpt-other \\\n  --tools read,grep # no bash\n`;
  await page.evaluate((pasted) => navigator.clipboard.writeText(pasted), text);
  await ui.command.press("ControlOrMeta+v");
  await expect(ui.command).toHaveValue(
    `cd ${box.cwd}; git diff | pi --provider local --model gpt-other --tools read,grep`,
  );
  await ui.confirmed();
  await ui.expectDeclared(["read", "grep"]);
  await expect(page.getByText("Pi runs in print mode here")).toBeVisible();

  await ui.command.fill("cd ../other && pi --tools read");
  await expect(ui.status).toHaveText("Preview without this line");
  await ui.command.fill("pi --tools $TOOLS");
  await expect(ui.status).toHaveText("Partial · command line not seen");
  await ui.command.fill("pi --tools $TOOLS --no-mcp");
  await expect(ui.status).toHaveText("Preview with these flags · partial");
});

test("an extension's flags reach Pi, and others are refused in Pi's words", async ({ page, open, ui }) => {
  const { box, server } = await open(PLAN);
  await ui.confirmed();
  await ui.command.fill("pi --plan --preset research");
  await ui.button("Run in Pi").click();
  await ui.confirmed();
  await ui.expectDeclared(["read", "grep"]);

  for (const flags of ["--tool read", "--preset", "-ne --plan", "--provider local"]) {
    await ui.command.fill(`pi ${flags}`);
    await expect(ui.status).toHaveText("Pi refuses these flags");
    const { stderr } = await runPi(box, flags.split(" "));
    await expect(page.getByText(`Pi stops with: ${stderr.trim().split("\n")[0]}`)).toBeVisible();
  }
  const tab = await server.listen();
  for (const args of [["--tool"], ["--preset", "./a.json"]]) await expect(tab.ask({ args })).rejects.toThrow();
  expect((await toolscope(box, ["show", "--", "--plan"])).stdout).toMatch(/offered 1 tool.*Confirmed.*--plan/s);
});

test("the rows say which flag leaves out skills and context files", async ({ page, open, ui }) => {
  const { box } = await open({ ...skill("agent/skills", "review"), "project/AGENTS.md": "Be brief." });
  await ui.confirmed();
  await ui.command.fill("pi --no-skills --no-context-files");
  await ui.button("Run in Pi").click();
  await ui.confirmed();
  await page
    .getByRole("button", { name: /AGENTS\.md$/ })
    .first()
    .click();
  await expect(ui.inspector).toContainText("--no-context-files leaves it out");
  await ui.button("review").click();
  await expect(ui.inspector).toContainText("--no-skills keeps it from loading");
  const { context } = await showJson(box, ["-ns", "-nc"]);
  expect(context.filter(({ kind, tokens }) => kind !== "pi" && tokens > 0)).toEqual([]);
});

test("a copied command keeps the gateway that a search hides", async ({ page, open, ui }) => {
  const { box } = await open(docsServer({ exposure: "deferred" }));
  await ui.confirmed();
  await page.getByRole("searchbox").fill("get_page");
  await ui.button("Share").click();
  await ui.button(/^Copy as a command/).click();
  await expect(ui.dialog).toContainText("It keeps tool_search");
  const [, ...args] = (await ui.dialog.locator("pre").innerText()).split(" ");
  expect(await sentTools(box, args)).toEqual(["tool_search"]);
});
