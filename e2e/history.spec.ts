import { TRUSTED, toolscope } from "@toolscope/testkit";
import { expect, openProject, test } from "./dashboard.ts";

const SETTINGS = "agent/settings.json";
const PROJECT = "project/.pi/settings.json";

test("an earlier save is listed and reverted, and a later one is kept", async ({ page, open, ui }) => {
  const { box } = await open({ [SETTINGS]: {} });
  await ui.toggle("bash").click();
  await ui.save();
  await toolscope(box, ["set", "ls", "on", "--scope", "user"]);
  await ui.button("History").click();
  await expect(ui.heading).toHaveText("2 saves");
  const first = page.getByRole("listitem").last();
  await expect(first).toContainText(/On the page, for every project.*not set.*\["-bash"\].*Now offbash/);
  await ui.expectAccessible();
  await first.getByRole("button", { name: "Revert" }).click();
  await ui.button("Save").click();
  await expect(first).toContainText("Taken back");
  expect(box.json(SETTINGS)).toEqual({ defaultTools: ["+ls"] });
});

test("a revert that is edited away is not recorded as one", async ({ page, open, ui }) => {
  await open({ [SETTINGS]: {} });
  await ui.toggle("bash").click();
  await ui.save();
  await ui.button("History").click();
  await ui.button(/^Revert/).click();
  await ui.button("Keep editing").click();
  await ui.button("Tools").click();
  await ui.toggle("ls").click();
  await ui.toggle("bash").click();
  await ui.save();
  await ui.button("History").click();
  await expect(ui.heading).toHaveText("2 saves");
  await expect(page.getByText("Taken back")).toHaveCount(0);
});

test("a revert names what it leaves out: a conflict, and another project's files", async ({ page, open, ui }) => {
  const { box } = await open({ ...TRUSTED, [SETTINGS]: {}, "other/README.md": "" });
  await ui.toggle("bash").click();
  await page.getByRole("radio", { name: "This project" }).check();
  await ui.toggle("ls").click();
  await ui.save();
  box.write({ [PROJECT]: { defaultTools: ["read"] } });
  await expect.poll(ui.entries).toEqual(["-bash", "read"]);
  await ui.button("History").click();
  await ui.button(/^Revert/).click();
  await expect(ui.dialog).toContainText(/defaultTools in .*project\/\.pi\/settings\.json changed again/);
  await expect(ui.dialog.locator(".diff")).toHaveCount(1);
  await ui.button("Keep editing").click();
  await ui.button("Tools").click();
  await ui.button("Discard").click();

  await openProject(page, box.path("other"));
  await ui.button("History").click();
  await ui.button(/^Revert/).click();
  await expect(ui.dialog).toContainText("Only its edits to your user files are reverted here");
  await ui.button("Save").click();
  await expect(ui.heading).toHaveText("2 saves");
  expect([box.json(SETTINGS), box.json(PROJECT)]).toEqual([{}, { defaultTools: ["read"] }]);
});
