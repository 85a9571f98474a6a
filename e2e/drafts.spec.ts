import { renameSync } from "node:fs";
import { TRUSTED } from "@toolscope/testkit";
import { expect, openProject, test } from "./dashboard.ts";

const SETTINGS = "agent/settings.json";

test("a draft merges with an outside edit, in Compare too", async ({ page, open, ui }) => {
  const { box } = await open({ [SETTINGS]: {} });
  await ui.toggle("edit").click();
  box.write({ [SETTINGS]: { defaultTools: ["-bash"] } });
  await expect.poll(ui.entries).toEqual(["-bash", "-edit"]);
  await ui.button("Compare").click();
  await expect(ui.heading).toHaveText("1 tool differs");
  await page.goBack();
  await ui.save();
  expect(box.json(SETTINGS)).toEqual({ defaultTools: ["-bash", "-edit"] });
});

test("projects share the draft of the user's files, and keep their own", async ({ page, open, ui }) => {
  const { box } = await open({ ...TRUSTED, [SETTINGS]: {}, "other/README.md": "" });
  await ui.toggle("edit").click();
  await page.getByRole("radio", { name: "This project" }).check();
  await ui.toggle("ls").click();
  await openProject(page, box.path("other"));
  await expect.poll(ui.entries).toEqual(["-edit"]);
  await ui.toggle("bash").click();
  await ui.save();
  expect(box.json(SETTINGS)).toEqual({ defaultTools: ["-edit", "-bash"] });
  await openProject(page, box.path("project"));
  await expect(page.getByRole("radio", { name: "This project" })).toBeChecked();
  await expect(ui.row("ls")).toContainText("unsaved");
  await expect(ui.row("edit")).not.toContainText("unsaved");
});

test("a draft waits for a file that is away, while other edits are made", async ({ page, open, ui }) => {
  const { box } = await open({ ...TRUSTED, [SETTINGS]: { defaultTools: ["-bash"] } });
  await ui.button("Remove -bash").click();
  renameSync(box.path(SETTINGS), box.path("away.json"));
  await expect(ui.button("Review and save")).toBeDisabled();
  await page.getByRole("radio", { name: "This project" }).check();
  await ui.toggle("ls").click();
  renameSync(box.path("away.json"), box.path(SETTINGS));
  await expect(ui.row("bash")).toContainText("unsaved");
  expect(await ui.entries()).toEqual(["+ls"]);
});

test("a stored draft with both scopes under its project opens, and is then shared", async ({ page, open, ui }) => {
  const { box } = await open({ ...TRUSTED, [SETTINGS]: {}, "other/README.md": "" });
  await ui.confirmed();
  const value = `{"state":{"drafts":{"${box.path("project")}":{"edits":[{"file":"user-settings","path":["defaultTools"],"value":["-bash"]},{"file":"project-settings","path":["defaultTools"],"value":["+ls"]}],"repairs":[],"installCompanion":false}},"scope":"project"},"version":1}`;
  await page.evaluate((text) => localStorage.setItem("toolscope:drafts", text), value);
  await page.reload();
  await expect.poll(ui.entries).toEqual(["-bash", "+ls"]);
  await openProject(page, box.path("other"));
  await expect.poll(ui.entries).toEqual(["-bash"]);
});
