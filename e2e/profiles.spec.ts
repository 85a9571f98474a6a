import { extension, openPi, sentTools } from "@toolscope/testkit";
import { expect, test } from "./dashboard.ts";

const SETTINGS = "agent/settings.json";

test("a profile is saved from the screen, edited, renamed, used in an open Pi and removed", async ({
  page,
  open,
  ui,
}) => {
  const { box } = await open({ [SETTINGS]: {}, "agent/extensions/web.ts": extension(["web_search", "web_fetch"]) });
  await ui.confirmed();
  for (const name of ["bash", "write", "grep"]) await ui.toggle(name).click();
  await ui.button("Presets and profiles").click();
  await ui.button(/^Save as a profile/).click();
  await page.getByRole("textbox", { name: "Name of the profile" }).fill("review");
  await page.keyboard.press("Enter");
  await expect(ui.dialog).toContainText("confirms it: 5 tools");
  await ui.saveReviewed("Install the companion and save");
  await ui.confirmed();
  expect(box.json(SETTINGS)).toEqual({
    toolscope: { profiles: { review: { tools: ["read", "edit", "grep", "source:web.ts"] } } },
  });

  await ui.toggle("web_fetch").click();
  await ui.toggle("edit").click();
  await ui.button("Rename…").click();
  await page.getByRole("textbox", { name: "Name of the profile" }).fill("look");
  await ui.button("Rename").click();
  await ui.expectAccessible();
  await ui.save();
  expect((await sentTools(box, ["--tool-profile", "look"])).sort()).toEqual(["grep", "read", "web_search"]);

  await ui.button("Compare").click();
  await ui.button("Default and profile").click();
  await expect(ui.heading).toHaveText("5 tools differ");
  await ui.button("Sessions").click();
  const pi = await openPi(box);
  expect((await pi.prompt())[0].tools).toContain("bash");
  await page.getByRole("combobox", { name: "Profile of this session" }).selectOption("look");
  await expect(ui.toggle("bash in this session")).not.toBeChecked();
  expect((await pi.prompt())[0].tools.sort()).toEqual(["grep", "read", "web_search"]);

  await ui.button("Tools").click();
  await ui.button("Remove").click();
  await ui.save();
  expect(box.json(SETTINGS)).toEqual({});
});
