import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { readCommand } from "@toolscope/resolver";
import { createSandbox, docsServer, extension, runPi, toolscope } from "@toolscope/testkit";
import { expect, test } from "./dashboard.ts";

const D = "read bash edit write";
const TRACKER = "create comment move assign link sprint"
  .split(" ")
  .map((name) => `tracker_${name}`)
  .join(" ");
const STOPS = [
  D,
  `${D} grep find ls`,
  "read powershell",
  "read edit write",
  `${D} codemode`,
  "read edit grep find ls",
  `${D} grep find ls`,
  "read grep",
  "read edit write grep find ls codemode",
  "",
  `${D} codemode tool_search`,
  "read codemode",
  "read codemode",
  `${D} web_search fetch_page`,
  `${D} fetch_page`,
  `${D} tracker_load tracker_search tracker_read`,
  `${D} tracker_load`,
  `${D} tracker_load tracker_search tracker_read ${TRACKER}`,
  "read edit write",
  `${D} web_search fetch_page`,
  "read grep find ls",
  "read edit write grep web_search fetch_page tool_search",
];

test("the whole tour agrees with Pi at every step, and leaves nothing behind", { tag: "@long" }, async ({
  page,
  open,
  ui,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  const { box, server } = await open({ "agent/settings.json": { defaultTools: ["ls"] } }, ["demo"]);
  const before = box.list();
  const tab = await server.listen();
  const { tour, setup } = tab.now;
  expect(tour).toHaveLength(STOPS.length);
  await ui.present();

  for (const [index, expected] of STOPS.entries()) {
    const { title, view, contrast } = tour[index];
    if (index > 0) await page.keyboard.press("ArrowRight");
    await expect(page.getByRole("region", { name: "Tour" })).toContainText(title);
    await expect(ui.status).toContainText(view.version ? "Prediction for Pi 1.0.4" : "Confirmed by Pi");
    const subject = page.locator('[role="row"][aria-selected="true"]');
    const isAboveText = async () => {
      const [row, text] = [await subject.boundingBox(), await page.getByRole("region", { name: "Tour" }).boundingBox()];
      return row.y > 0 && row.y + row.height <= text.y && text.y + text.height <= 720;
    };
    if (view.tool ?? view.row) await expect.poll(isAboveText, title).toBe(true);
    if (view.folded) await ui.button("Built in").click();
    await ui.expectDeclared(expected.split(" ").filter(Boolean));
    const { args, env } = readCommand(view.command ?? "");
    const answer = await tab.ask({ args, env });
    if (!view.version) expect(answer.declared.join(" ")).toBe(expected);
    if (contrast) await expect(page.locator(".tour-figures")).toHaveText(/^(\D+[\d,]+ tokens){3}$/);
    if (view.tool === "mcp__github__delete_branch")
      await expect(ui.row(view.tool)).toHaveAttribute("data-state", "on-demand");
    await expect(page.locator("body")).not.toContainText(setup.home);
  }
  // The keys work after a click in a field, and Back takes the files along.
  await ui.command.click();
  for (const key of ["ArrowLeft", "PageUp", "PageUp", "PageUp"]) await page.keyboard.press(key);
  await expect(page.getByRole("region", { name: "Tour" })).toContainText("all-active");
  await page.goBack();
  await ui.expectDeclared(["read", "edit", "write"]);
  await expect(page.getByRole("status", { name: "What Pi did" })).toHaveText(
    /Failed: Tool bash not found.*Nothing ran/,
  );
  await page.emulateMedia({ reducedMotion: "reduce" });
  await ui.expectAccessible();
  expect(await page.evaluate(() => getComputedStyle(document.querySelector(".track .mark")).animationName)).toBe(
    "none",
  );

  // The presenter is free to edit: with bash back, the same model's command does run.
  await ui.toggle("bash").click();
  await ui.save();
  await page.reload();
  await ui.button("Ask again").click();
  await expect(page.getByRole("status", { name: "What Pi did" })).toContainText("The command ran");
  await ui.button("Reset").click();
  await ui.expectDeclared(["read", "edit", "write"]);

  expect((await server.post("/api/open", { path: box.cwd })).status).toBe(422);
  server.child.kill("SIGINT");
  await once(server.child, "exit");
  expect([existsSync(setup.home), box.list()]).toEqual([false, before]);
});

test("a first run with no settings offers the demo", async ({ page, open, ui }) => {
  await open();
  await ui.button("Try the demo").click();
  await expect(page.getByRole("region", { name: "Tour" })).toContainText("Four tools by default");
  await ui.confirmed();
});

test("an export opens from disk, previews, and holds nothing private", async ({ page, ui }) => {
  const description = "</script><script>document.title = 'run'</script><!-- $& in $ROOT/notes";
  await using box = await createSandbox({
    ...docsServer(),
    "agent/extensions/a.ts": extension([{ name: "web_search", description }]),
    "agent/trust.json": '{ "/private/client": true }',
    "project/AGENTS.md": "PRIVATE instructions",
  });
  await runPi(box, []);
  expect((await toolscope(box, ["export", "out.html"], { HOME: box.root })).status).toBe(0);
  const session = box.list("agent/sessions").at(-1)?.slice(-20, -6) ?? "";
  for (const text of [box.root, "PRIVATE", "/private/client", session])
    expect(box.read("project/out.html")).not.toContain(text);

  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(pathToFileURL(box.path("project/out.html")).href);
  await ui.button("web_search").click();
  await expect(ui.inspector).toContainText(description.replace("$ROOT", "~"));
  await ui.toggle("bash").click();
  await ui.expectDeclared(["read", "edit", "write", "web_search", "codemode"]);
  await expect(ui.button("Review and save")).toBeDisabled();
  await ui.command.fill("pi --tools read,ls");
  await page.getByRole("searchbox").fill("directory");
  await ui.expectDeclared(["ls"]);
  await ui.expectAccessible();
  expect([await page.title(), requests.filter((url) => !/^(file|data):/.test(url))]).toEqual(["Toolscope", []]);
});

test("the Share menu downloads the same export", async ({ page, open, ui }) => {
  await open({ "agent/extensions/a.ts": extension(["web_search"]) });
  await ui.confirmed();
  await ui.button("Share").click();
  const [download] = await Promise.all([page.waitForEvent("download"), ui.button(/^Export as one HTML file/).click()]);
  expect(readFileSync(await download.path(), "utf8")).toMatch(/id="snapshot">.*web_search/);
});
