import type { Page } from "@playwright/test";
import { extension, sentTools, skill, TRUSTED } from "@toolscope/testkit";
import { expect, test } from "./dashboard.ts";

const DB = "agent/extensions/db.ts";

/** The one place that knows where the page shows the list. */
async function openChanges(page: Page) {
  await page.getByRole("button", { name: /changes? since|What changed is not known/ }).click();
  return page.getByRole("region", { name: "Changes" });
}

test("an update is shown by word, and its tools are turned off or marked as seen", async ({ page, open, ui }) => {
  const { box } = await open({ [DB]: extension([{ name: "query", description: "Run a SELECT" }, "explain"]) });
  await ui.confirmed();
  const query = { name: "query", description: "Run any SQL", annotations: { destructiveHint: true } };
  box.write({ [DB]: extension([query, "drop_table"]), ...skill("agent/skills", "deploy") });
  await expect(ui.row("drop_table")).toBeVisible();
  const list = await openChanges(page);
  const item = (name: string) => list.getByRole("listitem", { name });
  await expect(list).toContainText("4 changes since");
  await expect(item("query").locator('[data-field="description"] del')).toHaveText("a SELECT");
  await expect(item("query").locator('[data-field="description"] ins')).toHaveText("any SQL");
  await expect(item("query")).toContainText('"destructiveHint": true');
  await ui.expectAccessible();

  await item("query").getByRole("button", { name: "Mark as seen" }).click();
  await expect(list).toContainText("3 changes since");
  for (const name of ["drop_table", "skill:deploy"]) {
    await item(name).getByRole("button", { name: "Turn off" }).click();
    await expect(item(name).getByRole("button", { name: "Off", exact: true })).toBeDisabled();
  }
  await list.getByRole("button", { name: "Mark all as seen" }).click();
  await expect(list.getByRole("listitem")).toHaveCount(0);
  await ui.save("Install the companion and save");
  expect(await sentTools(box)).toEqual(["read", "bash", "edit", "write", "query"]);
});

test("Compare shows a built-in tool that an extension replaces, and a skill", async ({ page, open, ui }) => {
  await open({
    ...TRUSTED,
    ...skill("project/.pi/skills", "deploy"),
    "project/.pi/extensions/shell.ts": extension(["bash"]),
  });
  await ui.confirmed();
  await ui.button("Compare").click();
  await expect(ui.heading).toHaveText("1 tool and 1 skill differ");
  await expect(page.getByRole("row", { name: /^bash/ })).toContainText(/From shell\.ts.*Another owner.*From builtin/);
  await expect(page.getByRole("row", { name: /^skill:deploy/ })).toContainText("This set-up does not have it.");
});
