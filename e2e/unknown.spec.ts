// Unknown is never green.
import { extension, server } from "@toolscope/testkit";
import { expect, test } from "./dashboard.ts";

const READING = { "agent/settings.json": { defaultTools: ["read", "grep"] } };
const files = (entry: object) => ({ ...READING, "agent/mcp.json": { mcpServers: { files: entry } } });
const DISABLED = files(server(["write_file"], { enabled: false, exposure: "direct" }));
const green = (within) => within.locator('.note[data-tone="success"]');

test("what can still write follows the draft's own answer", async ({ open, ui }) => {
  await open(DISABLED);
  await ui.showWriters();
  await expect(green(ui.inspector)).toContainText("can reach no tool");
  await ui.button("Set all of MCP · files").click();
  await ui.button("Turn all on").click();
  await expect(ui.inspector).toContainText("It is not known whether anything can write");
  await expect(green(ui.inspector)).toHaveCount(0);
  await ui.inspector.getByRole("button", { name: "Run in Pi" }).click();
  await expect(ui.inspector.getByRole("button", { name: "mcp__files__write_file" })).toBeVisible();
  await ui.toggle("grep").click();
  await expect(ui.row("mcp__files__write_file")).toHaveAttribute("data-state", "declared");
});

for (const [what, setUp, args, cause] of [
  ["a server", files(server(["--exit"])), [], "The server failed"],
  ["Pi", READING, ["--pi", "/nowhere/pi"], "Pi gave no answer"],
]) {
  test(`nothing is green once ${what} has failed`, async ({ page, open, ui }) => {
    await open(setUp, args);
    await ui.showWriters();
    await expect(ui.inspector).toContainText(new RegExp(`not known whether anything can write.*${cause}`));
    await expect(page.locator('[data-tone="success"]')).toHaveCount(0);
    await ui.toggle("ls").click();
    await ui.button("Review and save").click();
    await expect(ui.dialog.getByRole("button", { name: /^Save/ })).toBeEnabled();
    await expect(page.locator('[data-tone="success"]')).toHaveCount(0);
  });
}

test("Compare asks Pi about a draft", async ({ page, open, ui }) => {
  await open(DISABLED);
  await ui.confirmed();
  await ui.button("Set all of MCP · files").click();
  await ui.button("Turn all on").click();
  await ui.button("Compare").click();
  await expect(green(page)).toHaveCount(0);
  await expect(ui.heading).toHaveText("1 tool differs");
  await expect(page.getByRole("rowheader")).toHaveText(["mcp__files__write_file"]);
});

test("Compare does not know a side that was never run as trusted", async ({ page, open, ui }) => {
  await open({ "project/.pi/extensions/a.js": extension(["deploy"]) }, ["--in-folder"]);
  await ui.confirmed();
  await ui.button("Compare").click();
  await expect(ui.heading).toHaveText("It is not known whether a tool differs");
  await expect(page.getByRole("region", { name: "Left" })).toContainText("never grants trust");
  await expect(green(page)).toHaveCount(0);
});

test("a line that is refused, or only partly used, is not confirmed", async ({ open, ui }) => {
  await open();
  await ui.confirmed();
  await ui.command.fill("pi --tools 'read");
  await expect(ui.status).toHaveText("Preview without this line");
  await ui.command.fill("pi -e mine.ts");
  await expect(ui.status).toHaveText("Partial · command line not seen");
});
