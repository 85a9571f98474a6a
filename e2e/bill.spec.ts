import { extension, runPi, skill, TRUSTED } from "@toolscope/testkit";
import { expect, test } from "./dashboard.ts";

const dear = (name: string) => ({ name, description: "d".repeat(2000) });
const SET_UP = {
  ...TRUSTED,
  "agent/settings.json": { packages: ["../kit"] },
  "kit/package.json": { name: "kit", pi: { extensions: ["index.js"], skills: ["skills"] } },
  "kit/index.js": extension(
    [dear("kit_run"), dear("kit_stop")],
    'pi.registerCommand("kit", { handler: async () => {} });',
  ),
  ...skill("kit/skills", "kit-help"),
  ...skill("agent/skills", "mine"),
  "project/AGENTS.md": "Always rhyme.\n",
};

test("a row opens at its place in the request, and a skill is switched like a tool", async ({ page, open, ui }) => {
  const { box } = await open(SET_UP);
  await ui.confirmed();
  await page.getByRole("searchbox", { name: "Search tools" }).fill("agents.md");
  await ui.button("AGENTS.md").click();
  await expect(ui.inspector).toContainText("never edits it");
  await ui.expectAccessible();
  await ui.button("Show it in the request").click();
  await expect(page.locator('mark[aria-current="true"]')).toContainText("Always rhyme.");
  await expect(page.locator('mark[aria-current="true"]')).toBeInViewport();

  await ui.button("Tools").click();
  await page.getByRole("searchbox", { name: "Search tools" }).fill("skill:");
  await ui.toggle("skill:mine").click();
  await expect(page.getByText(/\d+ tokens fewer than saved/)).toBeVisible();
  await ui.save();
  expect((await runPi(box)).requests[0].system).not.toContain("<name>mine</name>");
  await ui.button("History").click();
  await expect(page.getByRole("list", { name: "Saves, newest first" })).toContainText("skill:mine");
});

test("the review of an unloaded package lists what goes with it, and it can be loaded again", async ({ open, ui }) => {
  const { box } = await open(SET_UP);
  await ui.confirmed();
  await ui.button("Set all of kit").click();
  await ui.button(/^Don't load it/).click();
  await ui.button("Review and save").click();
  await expect(ui.dialog).toContainText("confirms it: 4 tools");
  await expect(ui.dialog).toContainText("With it go the command /kit; the skill kit-help.");
  await ui.saveReviewed();
  await ui.confirmed();
  await ui.button("Set all of kit").click();
  await ui.button("Load it again").click();
  await ui.save();
  expect(box.json("agent/settings.json")).toEqual(SET_UP["agent/settings.json"]);
});

test("the suggestion is one draft that saves what it says", async ({ page, open, ui }) => {
  const { box } = await open(SET_UP);
  await ui.confirmed();
  const suggestion = page.getByRole("region", { name: "Suggestion" });
  const [figure] = /[\d,]+ tokens/.exec(await suggestion.getByRole("heading").innerText());
  await suggestion.getByRole("button", { name: "Preview" }).click();
  await expect(page.getByText(`${figure} fewer than saved`)).toBeVisible();
  await expect(suggestion).toBeHidden();
  await ui.save("Install the companion and save");
  expect((await runPi(box)).requests[0].tools).toEqual(["read", "bash", "edit", "write", "toolscope_load"]);
});
